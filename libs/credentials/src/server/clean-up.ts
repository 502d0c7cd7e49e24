/**
 * What becomes of the server when a resource is deleted:
 *
 *     Orphan, --cascade=orphan, or the CRD goes     nothing, and the server is not asked
 *     Retain                                        its accounts are locked out
 *     Delete                                        the same, and then its data and accounts are dropped
 *
 * Only what has our claim is touched, and never something that is still moving in.
 */
import type { NeedValues, Secret } from '@windlass/runtime';
import { hasFlag, namespaceOf } from '../claims/notes.ts';
import { claimsToTakeOver, hasOurClaim, isMovingIn, isOurs } from '../claims/rules.ts';
import { dropAndRelease, isAccount, takeOver, writeClaim } from '../claims/write.ts';
import type { Found, FoundAccount } from '../driver/verbs.ts';
import type { Options } from '../options.ts';
import type { AnyPass } from '../resource/spec.ts';
import { statusOf } from '../resource/status.ts';
import { dataOf, usersOf } from '../resource/users.ts';
import { otherInstallationOf, outlivesResource } from '../secret/adoption.ts';
import { makeChanges } from './changes.ts';
import { isPasswordOf } from './hashes.ts';
import { rejectOtherServer } from './refusals.ts';
import { dropAccount, lockOut } from './removal.ts';
import {
  checkConditionOf,
  findAccounts,
  leaveToItsInstall,
  openSite,
  standAsideFor,
  withProblems,
  type Reads,
  type Site,
} from './site.ts';

interface Things {
  data: Found | undefined;
  accounts: [main: FoundAccount, ...others: FoundAccount[]];
}

export async function cleanUp(options: Options, pass: AnyPass, needs: NeedValues<Reads>): Promise<void> {
  await leaveToItsInstall(options, pass, needs);
  if (pass.isOrphaning) return;
  const secrets = await Promise.all(
    usersOf(options, pass).map(({ secretName }) => needs.secrets.getOwned(secretName)),
  );
  // If we were not running then, the only trace of `--cascade=orphan` is a Secret's lost reference. It must not be stale.
  for (const each of secrets) if (each) await pass.confirm(each);
  const staying = secrets.find((each) => each && outlivesResource(each, pass.primary));
  if (staying) {
    pass.note('Orphaned', `Secret ${staying.metadata.name} has no owner and stays, so its account does too`);
    return;
  }
  const [secret] = secrets;
  const other = secret && !statusOf(pass).owner && otherInstallationOf(secret, pass);
  if (other) standAsideFor(other, pass);

  const site = await openSite(options, pass, needs);
  await withProblems(async () => {
    if (!pass.dryRun) await site.driver.assertWritable();
    const things = await find(site);
    await takeOverEarlierClaims(site, things, secret);
    await applyPolicy(site, things);
    // The connection may have moved to a replica meanwhile.
    if (!pass.dryRun) await site.driver.assertWritable();
  });
}

/** Rejects on another server than status names. That would look clean already, and the real accounts would work on. */
async function find(site: Site): Promise<Things> {
  const { options, pass, driver, owner } = site;
  const status = statusOf(pass);
  const serverId = await driver.serverId();
  const named = options.data && dataOf(options, options.data, pass);
  const data =
    named && (await driver.data?.find(named.isDerived ? (named.recorded.name ?? named.name) : named.name));
  const names = usersOf(options, pass).map(({ name, recorded }) => recorded.name ?? name);
  const accounts = (await findAccounts(site, names)) as Things['accounts'];

  const holder = data ?? accounts[0];
  // The first release recorded no id.
  const isElsewhere = status.serverId
    ? status.serverId !== serverId
    : !!named?.recorded.name && !holder.exists;
  if (isElsewhere && holder.claim?.owner !== owner)
    rejectOtherServer(status.serverId ? 'status.serverId' : 'Status');
  // Cleanup removes the claim that has shown this server to be right, so a later pass must know it by its id.
  if (status.serverId !== serverId && (status.serverId ?? named?.recorded.name))
    await pass.checkpoint({ serverId } as never);
  return { data, accounts };
}

/** The resource may have been deleted before this release gave its claims a UID, and its Secret may be gone. */
async function takeOverEarlierClaims(site: Site, things: Things, secret: Secret | undefined): Promise<void> {
  const check = statusOf(site.pass).conditions?.find(({ type }) => type === checkConditionOf(site.options));
  const isOwner = (): Promise<boolean> =>
    Promise.resolve(check?.status === 'True' || isPasswordOf(things.accounts[0], secret));
  const found = await claimsToTakeOver(site, things, isOwner);
  await takeOver(site, { ...found, things: found.things.filter((thing) => !namespaceOf(thing)) });
}

async function applyPolicy(site: Site, { data, accounts }: Things): Promise<void> {
  const { pass, driver } = site;
  const isDelete = pass.primary.spec.deletionPolicy === 'Delete';
  const hasYetToMoveIn = (thing: Found): boolean =>
    isAccount(thing) ? isMovingIn(thing) : hasFlag(thing, 'moving-in') || isMovingIn(accounts[0]);
  const mayTouch = (thing: Found): boolean => hasOurClaim(thing, site) && !hasYetToMoveIn(thing);
  const claimed = accounts.filter(mayTouch);
  const all = [...(data ? [data] : []), ...accounts];
  warnOfLeftovers(
    site,
    all.filter((thing) => thing.exists && !(mayTouch(thing) && isOurs(thing, site))),
  );

  await lockOut(site, claimed, { staying: [], data: data?.name });
  for (const account of accounts.filter((each) => (each.claim ? mayTouch(each) : !each.exists)))
    await makeChanges(site, { changes: (await driver.accounts.withdraw?.(account, isDelete)) ?? [] });

  // A server can refuse to drop an account that something in the data needs, so the data goes first.
  if (data && mayTouch(data)) {
    if (!isOurs(data, site)) await writeClaim(site, data, undefined);
    else if (isDelete) await dropAndRelease(site, data, `Drop ${data.title}, with all its data`);
  }
  for (const account of claimed) if (isDelete || !isOurs(account, site)) await dropAccount(site, account);
}

function warnOfLeftovers({ pass }: Site, left: Found[]): void {
  if (left.length === 0) return;
  const titles = left.map(({ title }) => title).join(', ');
  const message = `Left as they are, because this resource has no claim on them, or has yet to move in: ${titles}. Their passwords still work`;
  pass.warn('LeftBehind', message);
  // A namespace that is being deleted takes no Events.
  pass.log.warn(message);
}
