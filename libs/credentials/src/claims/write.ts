/** The changes to claims. Each leaves the new claim on the object that `find` returned, for the rest of the pass. */
import { isDeepStrictEqual } from 'node:util';
import type { Claim, Found, FoundAccount, Verbs } from '../driver/verbs.ts';
import type { Site } from '../server/site.ts';
import { inNamespace, namespaceOf, shutOutSeal, withFlag, withNoted } from './notes.ts';
import { isMovingIn } from './rules.ts';

export function isAccount(thing: Found): thing is FoundAccount {
  return 'hashes' in thing;
}

export function verbsFor({ driver }: Site, thing: Found): Verbs<Found, unknown> {
  return (isAccount(thing) ? undefined : driver.data) ?? driver.accounts;
}

export async function writeClaim(site: Site, thing: Found, claim: Claim | undefined): Promise<void> {
  if (isDeepStrictEqual(claim, thing.claim)) return;
  await site.pass.effect(`${claim ? 'Update' : 'Give up'} the claim on ${thing.title}`, () =>
    verbsFor(site, thing).writeClaim(thing, claim),
  );
  thing.claim = claim;
}

export async function editClaim(site: Site, thing: Found, edit: (claim: Claim) => Claim): Promise<void> {
  if (thing.claim) await writeClaim(site, thing, edit(thing.claim));
}

export function newClaim({ owner, namespaceUid }: Site): Claim {
  return inNamespace({ owner, state: 'pending', seals: [], notes: [] }, namespaceUid);
}

/**
 * Returns a claim as this resource's. Earlier releases did not note their locks: one is theirs if the account is shut
 * out, or `wasRetained`.
 */
export function takenOver(site: Site, thing: Found, claim: Claim, wasRetained: boolean): Claim {
  const ours = inNamespace({ ...claim, owner: site.owner }, site.namespaceUid);
  if (namespaceOf(thing) || !isAccount(thing)) return ours;
  const isLockedOut = thing.isMarked && (wasRetained || claim.seals.includes(shutOutSeal));
  return withFlag(withFlag(ours, 'locked', isLockedOut), 'moving-in', isMovingIn(thing));
}

export async function takeOver(
  site: Site,
  { things, isProven }: { things: Found[]; isProven: boolean },
): Promise<void> {
  if (things.length > 0) await site.pass.confirm(site.pass.primary);
  for (const thing of things)
    await editClaim(site, thing, (claim) => takenOver(site, thing, claim, !isProven));
}

/** Claims a thing that is free or ours, and creates it if it is missing. */
export async function claimAndCreate(
  site: Site,
  thing: Found,
  wanted: unknown,
  traits: string[] = [],
): Promise<void> {
  if (thing.exists && thing.claim?.state === 'active') return;
  const { accounts } = site.driver;
  const isLocked = isAccount(thing) && !!accounts.setLocked;
  const claim = withFlag(withNoted(thing.claim ?? newClaim(site), 'trait', traits), 'locked', isLocked);
  const active: Claim = { ...claim, state: 'active' };
  const takes = site.pass.dryRun
    ? { takes: `${await site.driver.serverId()} ${thing.title}`.toLowerCase() }
    : {};
  const create = async (): Promise<unknown> => {
    if (isAccount(thing) && accounts.holdsItsClaim) return accounts.create(thing, wanted, active);
    await writeClaim(site, thing, claim);
    if (!thing.exists) await verbsFor(site, thing).create(thing, wanted, claim);
    return writeClaim(site, thing, active);
  };
  await site.pass.effect(`Create ${thing.title}`, create, takes);
  thing.claim = active;
}

/** The reverse. An account must be locked out already. Returns why the thing stays, if the server insists on that. */
export function dropAndRelease(site: Site, thing: Found, description: string): Promise<string | undefined> {
  const { accounts, data } = site.driver;
  return site.pass.effect(description, async () => {
    if (isAccount(thing) && accounts.holdsItsClaim) return accounts.drop(thing);
    if (thing.exists && !isAccount(thing)) await data?.mark(thing);
    if (thing.exists) await editClaim(site, thing, (claim) => ({ ...claim, state: 'pending' }));
    const reason = await verbsFor(site, thing).drop(thing);
    if (!reason) await writeClaim(site, thing, undefined);
    return reason;
  });
}
