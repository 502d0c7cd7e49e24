/**
 * The generated passwords that a server's policy has refused. `PasswordSync` learns of a refusal, and the Secret
 * replaces that password in the next pass. Memory is enough: after a restart, the server refuses it again.
 */
import type { Secret } from '@windlass/runtime';
import { LRUCache } from 'lru-cache';

/** If a policy refuses this many in a row, more random tries will not help. It may need a longer password. */
const maxReplacements = 10;
/** We are not told when a Secret is deleted, so the least recently used entry goes beyond this size. */
const maxSecrets = 10_000;

const refusals = new LRUCache<string, { password: string; count: number }>({ max: maxSecrets });

/** Returns whether the password will be replaced. */
export function recordRefusal(secret: Secret, password: string): boolean {
  const { uid } = secret.metadata;
  const earlier = refusals.get(uid);
  if (earlier?.password !== password) refusals.set(uid, { password, count: (earlier?.count ?? 0) + 1 });
  return passwordToReplace(secret) === password;
}

export function passwordToReplace({ metadata }: Secret): string | undefined {
  const refusal = refusals.get(metadata.uid);
  return refusal && refusal.count <= maxReplacements ? refusal.password : undefined;
}

export function forgetRefusals({ metadata }: Secret): void {
  refusals.delete(metadata.uid);
}
