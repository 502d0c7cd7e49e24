import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { reject, secretText, type KubeObject, type Secret } from '@windlass/runtime';
import type { Rotation } from './rotation.ts';

// These names are stored in users' clusters. Annotations are not secret, so passwords go only in keys.
const phaseAnnotation = 'windlass.dev/rotation-phase';
const sinceAnnotation = 'windlass.dev/rotated-at';
const requestAnnotation = 'windlass.dev/rotated-for';
const overlapAnnotation = 'windlass.dev/overlap-supported';
/** `<time> <digest>` of the last password that was generated outside a rotation, such as the first. */
const generatedAnnotation = 'windlass.dev/generated';
export const serverIdAnnotation = 'windlass.dev/server-id';
export const installationAnnotation = 'windlass.dev/installation';
export const sealKeyAnnotation = 'windlass.dev/seal-key';
/** What was decided when the account was new. */
export const traitsAnnotation = 'windlass.dev/traits';
const oldKey = 'old-password';
const newKey = 'new-password';

const longestRequest = 256;

/** The keys that a Secret has only during a rotation. */
export const rotationKeys = [oldKey, newKey];

/** Returns `undefined` if there is no Secret, or no password in it. */
export function readRotation(secret: Secret | undefined): Rotation | undefined {
  const { password, [oldKey]: oldPassword, [newKey]: newPassword } = secretText(secret);
  if (!secret || password === undefined) return undefined;

  const { annotations = {} } = secret.metadata;
  const {
    [phaseAnnotation]: phase,
    [requestAnnotation]: request,
    [overlapAnnotation]: overlap,
  } = annotations;
  const common = {
    password,
    since: rotatedAt(secret) ?? firstPasswordAt(secret),
    request: shortRequest(request),
    overlapSupported: overlap === undefined ? undefined : overlap === 'true',
  };
  return (phase === 'staged' || phase === 'overlap') && oldPassword && newPassword
    ? { ...common, phase, oldPassword, newPassword }
    : { ...common, phase: 'steady' };
}

/** The parts of a Secret that hold the state, besides its `password`. */
export function writeRotation(
  state: Rotation,
  current: Secret | undefined,
): Record<'annotations' | 'keys', Record<string, string>> {
  const rotated = current && !hasFirstPassword(state, current);
  return {
    annotations: {
      [phaseAnnotation]: state.phase,
      ...(rotated && { [sinceAnnotation]: new Date(state.since).toISOString() }),
      ...(state.request !== undefined && { [requestAnnotation]: state.request }),
      ...(state.overlapSupported !== undefined && { [overlapAnnotation]: String(state.overlapSupported) }),
    },
    keys: state.phase === 'steady' ? {} : { [oldKey]: state.oldPassword, [newKey]: state.newPassword },
  };
}

/** Earlier releases keyed the seals with the Secret's UID. The annotation keeps that key through a restore. */
export function sealKeyOf({ metadata }: Secret): string {
  return metadata.annotations?.[sealKeyAnnotation] ?? metadata.uid;
}

/** Users can edit the annotation, and claims store its words. */
export function traitsOf({ metadata }: Secret): string[] {
  const words = metadata.annotations?.[traitsAnnotation]?.split(',') ?? [];
  return [...new Set(words.filter((word) => /^[a-z0-9-]{1,32}$/.test(word)))].slice(0, 8);
}

/** False for a Secret that a user made, to bring a password. */
export function wasWrittenByOperator({ metadata }: Secret): boolean {
  return metadata.annotations?.[phaseAnnotation] !== undefined;
}

/** The annotation that records a newly generated password, or else the one that the Secret has. */
export function recordGenerated(
  generated: Rotation | undefined,
  current: Secret | undefined,
  owner: KubeObject,
): Record<string, string> {
  const value = generated
    ? `${new Date(generated.since).toISOString()} ${digestOf(generated.password, owner)}`
    : current?.metadata.annotations?.[generatedAnnotation];
  return value === undefined ? {} : { [generatedAnnotation]: value };
}

/** Whether the Secret's password was generated for this very resource, and not edited, brought or restored. */
export function wasGenerated(secret: Secret, owner: KubeObject): boolean {
  const [, digest] = secret.metadata.annotations?.[generatedAnnotation]?.split(' ') ?? [];
  return digest === digestOf(secretText(secret).password ?? '', owner);
}

/** Only generated passwords get a digest. They are too random to be guessed from it. */
function digestOf(password: string, { metadata }: KubeObject): string {
  return hash('sha256', `${metadata.uid} ${password}`).slice(0, 12);
}

/** When the Secret's password was last replaced. Returns `undefined` while it has its first. */
export function rotatedAt({ metadata }: Secret): number | undefined {
  return Date.parse(metadata.annotations?.[sinceAnnotation] ?? '') || undefined;
}

/** The value of `windlass.dev/rotate` as the Secret records it. A long value is hashed, to fit in the annotations. */
export function shortRequest(request: string | undefined): string | undefined {
  return request && request.length > longestRequest ? `sha256:${hash('sha256', request)}` : request;
}

/** Rejects unless every password of the state may be sent to a server. Users can edit each of them. */
export function assertUsable(state: Rotation, secret: Secret, maxBytes?: number): void {
  const problem = whyUnusable(state, secret, maxBytes);
  if (problem) reject('InvalidSpec', problem);
}

/** Returns `undefined` if there is no Secret, or `assertUsable` would reject it. */
export function usableRotation(secret: Secret | undefined, maxBytes?: number): Rotation | undefined {
  const state = readRotation(secret);
  return secret && state && !whyUnusable(state, secret, maxBytes) ? state : undefined;
}

function whyUnusable(state: Rotation, { metadata, data }: Secret, maxBytes = 1024): string | undefined {
  for (const key of state.phase === 'steady' ? ['password'] : ['password', ...rotationKeys]) {
    const problem = problemWith(Buffer.from(data?.[key] ?? '', 'base64'), maxBytes);
    const advice =
      key === 'password'
        ? 'Set another, or remove the key to get a generated one'
        : 'Remove the key to end the rotation';
    if (problem) return `The ${key} in Secret ${metadata.name} is ${problem}. ${advice}`;
  }
  return undefined;
}

function problemWith(password: Buffer, maxBytes: number): string | undefined {
  if (password.length === 0) return 'empty';
  if (password.length > maxBytes) return `over ${maxBytes} bytes`;
  return isUtf8(password) && !password.includes(0) ? undefined : 'not UTF-8 text';
}

/**
 * Whether the state still has the Secret's first password. Comparing times is not enough, because a later pass can
 * start in the same millisecond as the Secret's creation time.
 */
function hasFirstPassword({ password, since }: Rotation, current: Secret): boolean {
  return (
    since === firstPasswordAt(current) &&
    since !== rotatedAt(current) &&
    password === secretText(current).password
  );
}

/** A password that the operator has no record of generating is taken to be as old as its Secret. */
function firstPasswordAt({ metadata }: Secret): number {
  const [generatedAt = ''] = metadata.annotations?.[generatedAnnotation]?.split(' ') ?? [];
  return Date.parse(generatedAt) || Date.parse(metadata.creationTimestamp);
}
