import { defineKind, type Kind, type KubeObject, type NamespacedMetadata } from '@windlass/runtime';
import type { z } from 'zod';
import { Lamp, type oldSpec } from '../fixtures/versions-and-hooks.ts';

interface OldLamp extends KubeObject<NamespacedMetadata> {
  spec: z.input<typeof oldSpec>;
}

/** The Lamp as clients of its converted version see it. */
export const OldLamp: Kind<OldLamp> = defineKind({ group: Lamp.group, kind: Lamp.kind, version: 'v1alpha1' });
