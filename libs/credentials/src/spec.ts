import {
  duration,
  immutable,
  milliseconds,
  reject,
  withRules,
  type KubeObject,
  type NamespacedMetadata,
} from '@windlass/runtime';
import { z } from 'zod';
import type { Schedule } from './rotation.ts';
import { shortRequest } from './stored-rotation.ts';
import { secretTemplate } from './template.ts';

const rotateAnnotation = 'windlass.dev/rotate';
const shortestInterval = 1000;

/** What becomes of the external object when its resource is deleted. */
export type DeletionPolicy = 'Retain' | 'Delete';

/** The spec fields that `credentialFields` declares. */
export interface CredentialSpec<Policy = DeletionPolicy> {
  secretName?: string | undefined;
  secretTemplate?: Record<string, string> | undefined;
  rotation: { every?: string | undefined; overlap: string };
  deletionPolicy: Policy;
}

/** A resource that yields a password. */
export interface CredentialResource<Policy = DeletionPolicy> extends KubeObject<NamespacedMetadata> {
  spec: CredentialSpec<Policy>;
}

/** A `CredentialResource`, whether or not it offers `deletionPolicy: Orphan`. */
export type AnyCredentialResource = CredentialResource<DeletionPolicy | 'Orphan'>;

/** What differs between operators in the shared fields. */
export interface FieldDefaults {
  /** The default as `kubectl explain` is to show it, such as `<name>-secret`. */
  secretName: string;
  /**
   * The status field that holds the Secret's name. With it, users can set the immutable `secretName` later, to the name
   * in use. Default: `secretName` cannot be set later.
   */
  secretNameInStatus?: string;
  /** The keys that the Secret always has besides `password`. A template for one is refused at `kubectl apply`. */
  standardKeys: string[];
  deletionPolicy: { default: DeletionPolicy; description: string };
}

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
export const rotationSchema: z.ZodType<
  CredentialSpec['rotation'],
  Partial<CredentialSpec['rotation']>
> = z.object({
  every: withRules(duration, { rule: longEnough, message: 'must be at least 1s' })
    .optional()
    .describe('How often to rotate, such as 720h or 30d. Default: only on request.'),
  overlap: duration.default('10m').describe('How long the previous password keeps working.'),
});

const rotation = rotationSchema
  .prefault({})
  .describe(`When the password is replaced. A new value of the annotation ${rotateAnnotation} also does it.`);

/** The schemas of a `CredentialSpec`'s fields. */
export interface CredentialFields<Policy = DeletionPolicy> {
  secretName: z.ZodOptional<z.ZodString>;
  secretTemplate: z.ZodOptional<z.ZodType<Record<string, string>>>;
  rotation: z.ZodType<CredentialSpec['rotation']>;
  deletionPolicy: z.ZodType<Policy>;
}

/** The spec fields of every resource that yields a password. Spread them into its `z.object`. */
export function credentialFields(defaults: FieldDefaults): CredentialFields;
/** With `offerOrphan`, `deletionPolicy` can also be `Orphan`. Give every dependent `retain: isOrphan` then. */
export function credentialFields(
  defaults: FieldDefaults & { offerOrphan: true },
): CredentialFields<DeletionPolicy | 'Orphan'>;
export function credentialFields(
  defaults: FieldDefaults & { offerOrphan?: true },
): CredentialFields<DeletionPolicy | 'Orphan'> {
  return {
    secretName: immutable(
      secretName.optional().describe(`The Secret to create. Default: ${defaults.secretName}. Immutable.`),
      { inUse: defaults.secretNameInStatus },
    ),
    secretTemplate: secretTemplate(defaults.standardKeys),
    rotation,
    deletionPolicy: z
      .enum(defaults.offerOrphan ? ['Retain', 'Delete', 'Orphan'] : ['Retain', 'Delete'])
      .default(defaults.deletionPolicy.default)
      .describe(defaults.deletionPolicy.description),
  };
}

/** Whether deleting the resource is to leave its account, Secret and claim as they are, and working. */
export function isOrphan({ spec }: { spec: { deletionPolicy?: string | undefined } }): boolean {
  return spec.deletionPolicy === 'Orphan';
}

export function scheduleOf({ metadata, spec }: AnyCredentialResource, rotation = spec.rotation): Schedule {
  const durations = durationsOf(rotation);
  if (durations.every < shortestInterval) reject('InvalidSpec', 'spec.rotation.every: must be at least 1s');
  return { ...durations, request: shortRequest(metadata.annotations?.[rotateAnnotation]) };
}

export function durationsOf({ every, overlap }: CredentialSpec['rotation']): Omit<Schedule, 'request'> {
  return { every: every === undefined ? Infinity : milliseconds(every), overlap: milliseconds(overlap) };
}
