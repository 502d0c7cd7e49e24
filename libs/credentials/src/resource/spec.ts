import {
  duration,
  immutable,
  milliseconds,
  reject,
  withRules,
  type KubeObject,
  type NamespacedMetadata,
  type Pass,
  type Salvaged,
} from '@windlass/runtime';
import { z } from 'zod';
import type { Schedule } from '../secret/rotation.ts';
import { shortRequest } from '../secret/stored-rotation.ts';
import { secretTemplate } from '../secret/template.ts';

const rotateAnnotation = 'windlass.dev/rotate';
const shortestInterval = 1000;

const deletionPolicies = ['Retain', 'Delete', 'Orphan'] as const;

/** The spec fields that `accountFields` declares. */
export interface AccountSpec {
  secretName?: string | undefined;
  secretTemplate?: Record<string, string> | undefined;
  rotation: { every?: string | undefined; overlap: string };
  deletionPolicy: (typeof deletionPolicies)[number];
}

/** A resource whose spec has `accountFields`, and whose status has `accountStatusFields`. */
export interface AccountResource extends KubeObject<NamespacedMetadata> {
  spec: AccountSpec;
}

/** A pass that reconciles or cleans up. During cleanup, a spec field that no longer parses is left out. */
export type AnyPass = Pass<Salvaged<AccountResource>>;

const secretName = z
  .string()
  .max(253)
  .regex(
    /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/,
    'must be lower-case letters, digits, dashes and dots',
  );

// CEL's durations have no days or weeks. What this lets through, such as 0d5ms, is left to `scheduleOf`.
const longEnough = "self.matches('[dw]') ? self.matches('[1-9]') : duration(self) >= duration('1s')";

/** The schema of `spec.rotation` without its default, for a further Secret that can have a rotation of its own. */
export const rotationSchema: z.ZodType<AccountSpec['rotation'], Partial<AccountSpec['rotation']>> = z.object({
  every: withRules(duration, { rule: longEnough, message: 'must be at least 1s' })
    .optional()
    .describe('How often to rotate, such as 720h or 30d. Default: only on request.'),
  overlap: duration.default('10m').describe('How long the previous password keeps working.'),
});

const rotation = rotationSchema
  .prefault({})
  .describe(`When the password is replaced. A new value of the annotation ${rotateAnnotation} also does it.`);

/** The spec fields of every resource that has accounts. Spread them into its `z.object`. */
export function accountFields(texts: {
  /** The default as `kubectl explain` is to show it, such as `<name>-secret`. */
  secretName: string;
  /** The keys that the Secret always has besides `password`. A template for one is refused at `kubectl apply`. */
  standardKeys: string[];
  /** Describes what `Retain`, `Delete` and `Orphan` do on this server. */
  deletionPolicy: string;
}): {
  secretName: z.ZodOptional<z.ZodString>;
  secretTemplate: z.ZodOptional<z.ZodType<Record<string, string>>>;
  rotation: z.ZodType<AccountSpec['rotation']>;
  deletionPolicy: z.ZodType<AccountSpec['deletionPolicy']>;
} {
  return {
    secretName: immutable(
      secretName.optional().describe(`The Secret to create. Default: ${texts.secretName}. Immutable.`),
      { inUse: 'secretName' },
    ),
    secretTemplate: secretTemplate(texts.standardKeys),
    rotation,
    deletionPolicy: z.enum(deletionPolicies).default('Retain').describe(texts.deletionPolicy),
  };
}

/** Whether deleting the resource is to leave its account, Secret and claim as they are, and working. */
export function isOrphan({ spec }: { spec: { deletionPolicy?: string | undefined } }): boolean {
  return spec.deletionPolicy === 'Orphan';
}

export function scheduleOf(
  { metadata }: KubeObject,
  rotation: AccountSpec['rotation'],
  { checked = true } = {},
): Schedule {
  const durations = durationsOf(rotation);
  if (checked && durations.every < shortestInterval)
    reject('InvalidSpec', 'spec.rotation.every: must be at least 1s');
  return { ...durations, request: shortRequest(metadata.annotations?.[rotateAnnotation]) };
}

export function durationsOf({ every, overlap }: AccountSpec['rotation']): Omit<Schedule, 'request'> {
  return { every: every === undefined ? Infinity : milliseconds(every), overlap: milliseconds(overlap) };
}
