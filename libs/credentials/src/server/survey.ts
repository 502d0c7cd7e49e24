/**
 * Reads the server and checks the resource against it, before anything is made. There are two kinds of problem:
 *
 *     its main account is not its own,     the survey ends there, and nothing at all is changed
 *     or the resource is new
 *     any other, such as a refused field   it gets `refusals`. It is given nothing, but its overlaps still end, and
 *     or missing data                      what it no longer lists still goes
 */
import { assertReady, reject, type Attempt, type NeedValues, type Pass } from '@windlass/runtime';
import { noted } from '../claims/notes.ts';
import { claimsToTakeOver, hasOurClaim, isInUse, isUnderItsClaim } from '../claims/rules.ts';
import type { Change, Found, FoundAccount } from '../driver/verbs.ts';
import type { Options } from '../options.ts';
import type { AccountResource } from '../resource/spec.ts';
import { statusOf } from '../resource/status.ts';
import { asRecorded, assertAllowed, dataOf, usersOf, type Named, type User } from '../resource/users.ts';
import { isPasswordOf } from './hashes.ts';
import { assertMayStartEmpty } from './missing.ts';
import { assertAvailable, assertSameName, rejectOtherServer } from './refusals.ts';
import {
  attempt,
  capitalised,
  findAccounts,
  leaveToItsInstall,
  openSite,
  withProblems,
  type Reads,
  type Site,
} from './site.ts';

export interface SurveyedUser extends User {
  account: FoundAccount;
}

/** The server as it was when the pass began. */
export interface Survey {
  site: Site;
  serverId: string | undefined;
  data: (Named & { found: Found; settings: unknown; changes: Change[] }) | undefined;
  /** The main user comes first. */
  users: SurveyedUser[];
  main: SurveyedUser;
  /** The accounts that have this owner's claim, and that the spec does not list. */
  former: FoundAccount[];
  /** The claims that are to get this namespace's UID. */
  takenOver: { things: Found[]; isProven: boolean };
  refusals: Attempt<unknown>[];
  /** The users whose Secrets have passed their checks in this pass. */
  acceptedSecrets: Set<SurveyedUser>;
}

export async function survey(
  options: Options,
  pass: Pass<AccountResource>,
  needs: NeedValues<Reads>,
): Promise<Survey> {
  await leaveToItsInstall(options, pass, needs);
  const asked = usersOf(options, pass);
  const checked = await attempt(pass, () => {
    options.check?.(pass);
    assertAllowed(options, pass, asked);
    for (const user of asked.slice(1))
      assertSameName(`The account of ${user.item} in status.users`, user.recorded.name, user);
  });
  if (asked[0].recorded.name === undefined) assertReady([checked]);
  const site = await openSite(options, pass, needs);
  const surveyed = await withProblems(() =>
    read(site, pass, checked.state === 'ready' ? asked : asRecorded(asked)),
  );
  const refusals = [checked, ...surveyed.refusals].filter(({ state }) => state !== 'ready');
  if (!isInUse(surveyed.main.account)) assertReady(refusals);
  assertSameServer(surveyed);
  const owned = await attempt(pass, () => assertIsOurs(surveyed));
  if (owned.state === 'ready') return { ...surveyed, refusals };
  const { account, recorded } = surveyed.main;
  if (recorded.name === undefined || !isHeld(surveyed, account) || !isInUse(account)) assertReady([owned]);
  return { ...surveyed, refusals: [owned, ...refusals] };
}

async function read(site: Site, pass: Pass<AccountResource>, asked: [User, ...User[]]): Promise<Survey> {
  const { options, driver } = site;
  const serverId = await driver.serverId();
  const data = await findData(site, pass);
  assertSameName(`status.${options.account.field}`, asked[0].recorded.name, asked[0]);
  const accounts = (await findAccounts(
    site,
    asked.map(({ name }) => name),
  )) as [FoundAccount, ...FoundAccount[]];
  const users = asked.map((user, index) => ({ ...user, account: accounts[index] ?? accounts[0] }));
  const [main] = users as [SurveyedUser];
  const compared = data && (await attempt(pass, () => driver.data?.changesFor(data.found, data.settings)));
  return {
    ...{ site, serverId, users, main, acceptedSecrets: new Set() },
    data: data && { ...data, changes: compared?.value?.changes ?? [] },
    former: accounts.slice(users.length),
    takenOver: await claimsToTakeOver(site, { data: data?.found, accounts }, async () =>
      isPasswordOf(main.account, await site.findSecret(main.secretName)),
    ),
    refusals: compared ? [compared] : [],
  };
}

async function findData(
  site: Site,
  pass: Pass<AccountResource>,
): Promise<Omit<NonNullable<Survey['data']>, 'changes'> | undefined> {
  const { options, driver, owner } = site;
  if (!options.data || !driver.data) return undefined;
  const named = dataOf(options, options.data, pass);
  const found = await driver.data.find(named.isDerived ? (named.recorded.name ?? named.name) : named.name);
  // After a hand-over, the data may keep a name that was derived for its earlier owner.
  const name = found.claim?.owner === owner ? found.name : named.name;
  assertSameName(`status.${options.data.field}`, named.recorded.name, { ...named, name });
  return { ...named, name, found, settings: options.data.settings?.(pass) };
}

function assertSameServer(surveyed: Survey): void {
  const { pass } = surveyed.site;
  const { serverId: earlier } = statusOf(pass);
  if (earlier === undefined || earlier === surveyed.serverId) return;
  if (!holdsItsData(surveyed)) rejectOtherServer('status.serverId');
  pass.warn(
    'ServerChanged',
    `This is another server than before. It has the resource's claim, so its copy is used`,
  );
}

/** Rejects with `Conflict` unless the resource may have its data and its main account. */
async function assertIsOurs(surveyed: Survey): Promise<void> {
  const { site, data, main } = surveyed;
  const takenOver = surveyed.takenOver.things;
  if (data) await assertAvailable(site, data.found, { ...data, wanted: data.settings, takenOver });
  await assertAvailable(site, main.account, { ...main, wanted: rightsOf(surveyed, main), takenOver });
  if (data) await assertSameData(surveyed, data);
}

async function assertSameData(
  surveyed: Survey,
  { found, recorded, field }: NonNullable<Survey['data']>,
): Promise<void> {
  const { site, main, users, former } = surveyed;
  if (!found.exists && (found.claim?.state === 'active' || recorded.name !== undefined)) {
    const noun = site.options.data?.noun ?? '';
    const problem = `The server does not have ${found.title}, which this resource has used. Restore the ${noun} and its claim`;
    await assertMayStartEmpty(site, found, problem);
  }

  // An earlier resource of this name was let go with other data, and its applications still work.
  const inUse = [...users.map(({ account }) => account), ...former].find(
    (each) => each.claim?.owner === site.owner && isInUse(each),
  );
  if (recorded.name !== undefined || !inUse) return;
  const other = (await site.driver.data?.claimedBy?.(site.owner))?.find((name) => name !== found.name);
  const losesRights = async (): Promise<boolean> =>
    (await site.driver.accounts.changesFor(main.account, rightsOf(surveyed, main))).changes.some(
      ({ revokes }) => revokes,
    );
  if (other && (!found.claim || !isInUse(main.account) || (await losesRights())))
    reject(
      'Conflict',
      `${capitalised(inUse.title)} still works for an earlier resource of this name, which had ${other}. Create the resource with that ${field}, or with another name`,
    );
}

/** Whether the thing exists, with a claim that is ours or is about to be. */
export function isHeld({ site, takenOver }: Survey, thing: Found): boolean {
  return thing.exists && isUnderItsClaim(thing) && isClaimed({ site, takenOver }, thing);
}

export function isClaimed({ site, takenOver }: Pick<Survey, 'site' | 'takenOver'>, thing: Found): boolean {
  return hasOurClaim(thing, site) || takenOver.things.includes(thing);
}

/** Whether this server has what the applications would miss on another: the data, or else the main account. */
export function holdsItsData({ site, data, main }: Survey): boolean {
  const thing = data?.found ?? main.account;
  return thing.exists && isUnderItsClaim(thing) && thing.claim?.owner === site.owner;
}

export function rightsOf(
  { site, data, main }: Survey,
  user: SurveyedUser,
  traits = noted(user.account, 'trait'),
): unknown {
  const asked = { spec: user.spec as never, isMain: user === main, data: data?.name ?? '', traits };
  return site.options.rights(site.pass as Pass<AccountResource>, asked);
}
