import type { Condition, KubeObject, Secret } from '@windlass/runtime';
import { z } from 'zod';
import type { Rotation } from '../secret/rotation.ts';
import { durationsOf, type AccountSpec } from './spec.ts';
import { readRotation } from '../secret/stored-rotation.ts';

/** What status says about one Secret's rotation. */
export interface RotationStatus {
  lastRotationTime?: string | undefined;
  nextRotationTime?: string | undefined;
  overlapEndTime?: string | undefined;
  overlapSupported?: boolean | undefined;
}

/** The schemas of a `RotationStatus`. Spread them into the status of each of `spec.users`. */
export const rotationStatusFields: {
  [Field in keyof RotationStatus]-?: z.ZodOptional<z.ZodType<NonNullable<RotationStatus[Field]>>>;
} = {
  lastRotationTime: z.iso
    .datetime()
    .optional()
    .describe('When the Secret got its password: at the last rotation, or else at first.'),
  nextRotationTime: z.iso.datetime().optional().describe('When rotation.every next replaces the password.'),
  overlapEndTime: z.iso.datetime().optional().describe('Until when the previous password still works.'),
  overlapSupported: z
    .boolean()
    .optional()
    .describe('False if the server took only one password at the last rotation, so there was no overlap.'),
};

const ownFields = {
  secretName: z.string().describe('The Secret that holds the credentials.'),
  serverId: z
    .string()
    .optional()
    .describe('The id of the server, which a replica or a full dump of it has too.'),
  owner: z
    .object({
      installation: z.string().describe("The operator's --installation."),
      uid: z.string().describe('The UID of the resource.'),
    })
    .describe('Who wrote this status, and for which object.'),
  missing: z
    .record(z.string(), z.string())
    .optional()
    .describe('What has vanished from the server, with the value that windlass.dev/retry had then.'),
};

/** The status fields of every resource that has accounts. Spread them into its `z.object`. */
export const accountStatusFields: typeof ownFields & typeof rotationStatusFields = {
  ...ownFields,
  ...rotationStatusFields,
};

type AccountStatus = RotationStatus &
  Partial<z.output<z.ZodObject<typeof ownFields>>> & {
    conditions?: Condition[];
    users?: (RotationStatus & { name: string })[];
  };

export function statusOf({ primary }: { primary: KubeObject }): AccountStatus {
  return (primary as { status?: AccountStatus }).status ?? {};
}

export function rotationIn(status: RotationStatus): RotationStatus {
  const { lastRotationTime, nextRotationTime, overlapEndTime, overlapSupported } = status;
  return { lastRotationTime, nextRotationTime, overlapEndTime, overlapSupported };
}

/**
 * Returns a Secret's rotation times for status. Store them only once the server has the password, because later
 * passes take the stored `lastRotationTime` as proof that the server has accepted the password.
 */
export function rotationStatus(secret: Secret, rotation: AccountSpec['rotation']): RotationStatus {
  const state = readRotation(secret);
  if (!state) return {};
  const { every, overlap } = durationsOf(rotation);
  const after = (delay: number): string => timestamp(state.since + delay);
  const isOverlap = state.phase === 'overlap';
  return {
    lastRotationTime: after(0),
    nextRotationTime: every === Infinity ? undefined : after(Math.max(every, isOverlap ? overlap : 0)),
    overlapEndTime: isOverlap ? after(overlap) : undefined,
    overlapSupported: state.overlapSupported,
  };
}

/** A long duration, or an edited annotation, can give a time that the API server would refuse. */
function timestamp(time: number): string {
  return new Date(Math.min(Math.max(time, 0), Date.parse('9999-12-31T23:59:59Z'))).toISOString();
}

/**
 * Whether status shows that the server has accepted the Secret's password. It stays true if a user edits the password.
 */
export function hasWorked({ since }: Rotation, status: RotationStatus | undefined): boolean {
  return Date.parse(status?.lastRotationTime ?? '') === since;
}
