/**
 * Whose something on a server is. A claim names its owner as `<installation>/<namespace>/<name>`, and notes the UID of
 * that namespace. So a resource that is created again gets its account back, but a second cluster with the same names,
 * or a new namespace with an old name, does not:
 *
 *     the claim has          the resource gets it
 *     another owner          only by a hand-over
 *     our UID                at once
 *     another UID            with a Secret that has the main account's password, unless our UID was displaced
 *     no UID                 with such a Secret, or if no account that it guards is in use
 *
 * DDL is not transactional, so creating takes three steps: a `pending` claim, the thing with a mark, and an `active`
 * claim. Dropping takes them in reverse. Under a pending claim, only a marked thing is ours.
 */
import type { Found, FoundAccount } from '../driver/verbs.ts';
import { hasFlag, namespaceOf, noted } from './notes.ts';

export interface Claimant {
  owner: string;
  namespaceUid: string;
}

/** Whether the claim is this resource's. The thing need not be: see `isOurs`. */
export function hasOurClaim(thing: Found, { owner, namespaceUid }: Claimant): boolean {
  return thing.claim?.owner === owner && namespaceOf(thing) === namespaceUid;
}

/** Whether the thing is the one that its claim was made for, if it exists. */
export function isUnderItsClaim({ claim, exists, isMarked }: Found): boolean {
  return !exists || claim?.state === 'active' || (!!claim && isMarked);
}

/** Whether the thing may be changed or dropped. */
export function isOurs(thing: Found, claimant: Claimant): boolean {
  return hasOurClaim(thing, claimant) && isUnderItsClaim(thing);
}

/** Whether somebody could log in to it. */
export function isInUse({ exists, hashes, isMarked }: FoundAccount): boolean {
  return exists && hashes.length > 0 && !isMarked;
}

/** Whether no operator has managed it yet. A claim that a person wrote has no UID, and the password has no seal. */
export function isMovingIn(account: FoundAccount): boolean {
  if (hasFlag(account, 'moving-in')) return true;
  const { claim, hashes } = account;
  const isUnsealed = claim?.seals.length === 0 && !hashes.some(({ isQuick }) => isQuick);
  return isUnsealed && claim.state === 'active' && !namespaceOf(account) && isInUse(account);
}

/**
 * Returns the things whose claims name this owner, and may now get this namespace's UID. The main account is last, so
 * that its proof still holds after a crash halfway. `hasItsPassword` is asked only if it matters.
 */
export async function claimsToTakeOver(
  claimant: Claimant,
  { data, accounts }: { data: Found | undefined; accounts: [main: FoundAccount, ...others: FoundAccount[]] },
  hasItsPassword: () => Promise<boolean>,
): Promise<{ things: Found[]; isProven: boolean }> {
  const [main, ...others] = accounts;
  const isStranger = (thing: Found): boolean =>
    thing.claim?.owner === claimant.owner && !hasOurClaim(thing, claimant);
  const strangers = [...others, ...(data ? [data] : []), main].filter(isStranger);
  const none = { things: [], isProven: false };
  if (
    strangers.length === 0 ||
    strangers.some((thing) => noted(thing, 'displaced').includes(claimant.namespaceUid))
  )
    return none;

  if (isStranger(main) && (await hasItsPassword())) {
    const isAlike = (thing: Found): boolean => [undefined, namespaceOf(main)].includes(namespaceOf(thing));
    return { things: strangers.filter(isAlike), isProven: true };
  }
  const isGuarded = accounts.some(
    (account) => isStranger(account) && isUnderItsClaim(account) && isInUse(account) && !isMovingIn(account),
  );
  return isGuarded ? none : { things: strangers.filter((thing) => !namespaceOf(thing)), isProven: false };
}
