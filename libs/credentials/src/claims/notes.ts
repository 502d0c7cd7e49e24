/** The library's words in a claim's `notes`. Servers store them, so they cannot change. */
import type { Claim, Found } from '../driver/verbs.ts';

/**
 * - `namespace`: the UID of the owner's namespace. A claim without one is from an earlier release, or was made by hand.
 * - `displaced`: the UID of each namespace that has lost the claim.
 * - `trait`: each of the traits that the account got when it was new.
 */
type Key = 'namespace' | 'displaced' | 'trait';

/**
 * - `locked`: the account's lock is ours.
 * - `moving-in`: no operator has managed it yet.
 * - `old-sessions`: it has lost a right that its open sessions may still have.
 */
export type Flag = 'locked' | 'moving-in' | 'old-sessions';

/** Stands in place of an account's seals once it is locked out. */
export const shutOutSeal = 'shut-out';

export function noted({ claim }: Pick<Found, 'claim'>, key: Key): string[] {
  return claim?.notes.flatMap((note) => (note.startsWith(`${key}=`) ? note.slice(key.length + 1) : [])) ?? [];
}

/** Returns `undefined` if the claim names none. */
export function namespaceOf(thing: Pick<Found, 'claim'>): string | undefined {
  return noted(thing, 'namespace').join() || undefined;
}

export function hasFlag({ claim }: Pick<Found, 'claim'>, flag: Flag): boolean {
  return claim?.notes.includes(flag) ?? false;
}

export function withNoted(claim: Claim, key: Key, values: string[]): Claim {
  const others = claim.notes.filter((note) => !note.startsWith(`${key}=`));
  return { ...claim, notes: [...others, ...values.map((value) => `${key}=${value}`)].sort() };
}

export function withFlag(claim: Claim, flag: Flag, isSet = true): Claim {
  const others = claim.notes.filter((note) => note !== flag);
  return { ...claim, notes: (isSet ? [...others, flag] : others).sort() };
}

/** Gives a claim to a namespace. The one that had it cannot take it back by itself, so two clones never take turns. */
export function inNamespace(claim: Claim, uid: string): Claim {
  const earlier = new Set([...noted({ claim }, 'displaced'), ...noted({ claim }, 'namespace')]);
  earlier.delete(uid);
  return withNoted(withNoted(claim, 'displaced', [...earlier]), 'namespace', [uid]);
}
