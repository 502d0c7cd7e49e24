/**
 * Makes the server match a resource. Each account goes through the same steps, and one's problem holds up no other:
 *
 *     1. it is claimed, and created locked
 *     2. it gets the Secret's passwords
 *     3. it loses the rights that the spec no longer lists, and its open sessions end. It gets the missing ones
 *     4. it is unlocked, so a new or retained account never logs in with an old password or old rights
 *
 * While the spec or the account's Secret is refused, only step 2 and the first half of step 3 are done.
 */
import { reject, type Attempt, type Secret } from '@windlass/runtime';
import { hasFlag, withFlag } from '../claims/notes.ts';
import { hasOurClaim, isMovingIn, isOurs } from '../claims/rules.ts';
import { claimAndCreate, editClaim, takeOver } from '../claims/write.ts';
import type { FoundAccount } from '../driver/verbs.ts';
import type { Part } from '../options.ts';
import { rotationIn, rotationStatus, type RotationStatus } from '../resource/status.ts';
import type { Rotation } from '../secret/rotation.ts';
import { traitsOf, usableRotation } from '../secret/stored-rotation.ts';
import { makeChanges } from './changes.ts';
import { hashOf } from './hashes.ts';
import { PasswordSync } from './passwords.ts';
import { assertAvailable } from './refusals.ts';
import { removeFormer } from './removal.ts';
import { attempt, capitalised, withProblems, type Site } from './site.ts';
import { rightsOf, type Survey, type SurveyedUser } from './survey.ts';

/** A user with its stored Secret. That `isCurrent` unless it was refused or could not be written. */
export interface Login {
  user: SurveyedUser;
  secret: Secret | undefined;
  isCurrent: boolean;
}

/** How the work went, and what status is to say. A name is `undefined` until the thing has been made. */
export interface Synced {
  parts: (Part & { outcome: Attempt<unknown> })[];
  serverId: string | undefined;
  data: string | undefined;
  users: SyncedUser[];
  /** The titles of what is on the server now. */
  present: string[];
  main: { account: FoundAccount; data: string; report: unknown } | undefined;
}

interface SyncedUser {
  user: SurveyedUser;
  name: string | undefined;
  rotation: RotationStatus;
  parts: Synced['parts'];
  isPresent?: boolean;
  /** Left out if its rights were not compared. */
  compared?: { report: unknown };
}

export async function sync(survey: Survey, logins: Login[]): Promise<Synced> {
  const { site, data, serverId } = survey;
  const { pass } = site;
  const hasSecret = !!logins[0]?.isCurrent;
  const mayGive = hasSecret && survey.refusals.length === 0;
  if (hasSecret) await withProblems(() => takeOver(site, survey.takenOver));

  const dataOutcome = data && mayGive ? await attempt(pass, () => syncData(site, data)) : undefined;
  const revoked = mayGive ? undefined : await revokeOnData(survey);
  const hasData =
    !data || (isOurs(data.found, site) && (data.found.exists || dataOutcome?.state === 'ready'));
  const users: SyncedUser[] = [];
  for (const login of logins) {
    const isAllowed = hasData && survey.refusals.length === 0 && login.isCurrent;
    users.push(await syncUser(survey, login, isAllowed));
  }
  const parts: Synced['parts'] = users.flatMap(({ parts }) => parts);
  const outcome = dataOutcome ?? revoked;
  if (outcome) parts.unshift({ name: 'data', outcome });
  // Nothing is taken from the applications of a resource that has yet to move in.
  if (!isMovingIn(survey.main.account))
    parts.push({ name: 'former', outcome: await attempt(pass, () => removeFormer(survey)) });
  if (data && mayGive && parts.every(({ outcome }) => outcome.state === 'ready'))
    await editClaim(site, data.found, (claim) => withFlag(claim, 'moving-in', false));

  const [main] = users;
  return {
    ...{ parts, serverId, users },
    data: hasData ? data?.name : data.recorded.name,
    present: [
      ...(data && hasData ? [data.found.title] : []),
      ...users.filter(({ isPresent }) => isPresent).map(({ user }) => user.account.title),
    ],
    main: main?.compared && { account: main.user.account, data: data?.name ?? '', ...main.compared },
  };
}

async function syncData(
  site: Site,
  { found, settings, changes, recorded }: NonNullable<Survey['data']>,
): Promise<void> {
  const wasLost = !found.exists && (found.claim?.state === 'active' || recorded.name !== undefined);
  await claimAndCreate(site, found, settings);
  if (wasLost)
    site.pass.warn(
      `${capitalised(site.options.data?.noun ?? '')}Recreated`,
      `${capitalised(found.title)} had vanished from the server. It is back as was asked, but empty`,
    );
  await makeChanges(site, { changes }, { isNew: !found.exists });
}

/** Others lose their rights on the data even while the spec is refused. */
async function revokeOnData({ site, data, main }: Survey): Promise<Attempt<unknown> | undefined> {
  const changes = data?.changes.filter(({ revokes }) => revokes) ?? [];
  if (changes.length === 0 || !data?.found.exists || !isOurs(data.found, site)) return undefined;
  if (hasFlag(data.found, 'moving-in') || isMovingIn(main.account)) return undefined;
  return attempt(site.pass, () => makeChanges(site, { changes }));
}

async function syncUser(
  survey: Survey,
  { user, secret, isCurrent }: Login,
  mayGive: boolean,
): Promise<SyncedUser> {
  const { site } = survey;
  const { account, recorded } = user;
  const synced: SyncedUser = { user, name: recorded.name, rotation: rotationIn(recorded), parts: [] };
  const run = async (name: Part['name'], work: () => Promise<unknown>): Promise<boolean> => {
    const outcome = await attempt(site.pass, work);
    synced.parts.push({ name, user: user === survey.main ? 'main' : 'further', outcome });
    return outcome.state === 'ready';
  };
  const traits = secret && traitsOf(secret);
  const rights = rightsOf(survey, user, traits);
  const isLockOurs = !account.exists || account.claim?.state === 'pending' || hasFlag(account, 'locked');
  const isLockedByOther = account.isLocked && !isLockOurs;

  if (mayGive) {
    if (!(await run('account', () => create(survey, user, rights, traits)))) return synced;
  } else if (!account.exists || !isOurs(account, site) || isMovingIn(account)) return synced;
  Object.assign(synced, { name: user.name, isPresent: true });

  const state = usableRotation(secret, site.driver.accounts.maxPasswordBytes);
  const maySet = secret && state && (!isLockedByOther || isOnlyToLosePassword(account, secret, state));
  const passwords = maySet ? new PasswordSync(site, user, secret, state) : undefined;
  const hasPassword = await run('password', async () => {
    if (secret && passwords) {
      await passwords.run(isCurrent);
      synced.rotation = rotationStatus(secret, user.rotation);
    }
    if (isLockedByOther)
      reject(
        'Conflict',
        `${capitalised(account.title)} is locked, and the operator did not lock it. It gets no new password until an administrator unlocks it`,
      );
  });
  const hasRights = await run('rights', () => syncRights(survey, synced, rights, mayGive));
  if (mayGive && hasPassword && hasRights)
    await run('account', () => open(site, account).then(() => passwords?.assertLogsIn()));
  return synced;
}

/** Under another's lock no password is set, because on OpenLDAP that would lift the lock. But an overlap still ends. */
function isOnlyToLosePassword(account: FoundAccount, secret: Secret, { phase, password }: Rotation): boolean {
  return phase !== 'staged' && account.hashes.length > 1 && !!hashOf(account, secret, password);
}

async function create(
  survey: Survey,
  user: SurveyedUser,
  wanted: unknown,
  traits: string[] | undefined,
): Promise<void> {
  const { site } = survey;
  const { account, recorded } = user;
  if (user !== survey.main) await assertAvailable(site, account, { ...user, wanted, takenOver: [] });
  const hadClaim = hasOurClaim(account, site) && account.claim?.state === 'active';
  await claimAndCreate(site, account, wanted, traits);
  if (!account.exists && (hadClaim || recorded.name !== undefined))
    site.pass.warn(
      hadClaim ? `${capitalised(site.options.account.noun)}Recreated` : 'Recreated',
      `${capitalised(account.title)} had vanished from the server. It is back`,
    );
}

async function syncRights(
  survey: Survey,
  synced: SyncedUser,
  rights: unknown,
  mayGive: boolean,
): Promise<void> {
  const { site, users, data } = survey;
  const { accounts } = site.driver;
  const { account } = synced.user;
  const { changes: all, problems, report } = await accounts.changesFor(account, rights);
  const changes = all.filter(({ revokes }) => mayGive || revokes);
  // The note comes first, so that the sessions end even if we crash just after revoking.
  const isNarrowed =
    !!accounts.endSessions && !hasFlag(account, 'locked') && changes.some(({ revokes }) => revokes);
  if (isNarrowed) await editClaim(site, account, (claim) => withFlag(claim, 'old-sessions'));
  try {
    await makeChanges(site, { changes, problems }, { isNew: !account.exists });
  } finally {
    synced.compared = { report: report?.() };
  }
  if (!hasFlag(account, 'old-sessions')) return;
  const staying = users.map(({ name }) => name).filter((name) => name !== account.name);
  await site.pass.effect(`End the sessions of ${account.title}, which has lost a right`, async () => {
    await accounts.endSessions?.([account], { staying, data: data?.name });
    await editClaim(site, account, (claim) => withFlag(claim, 'old-sessions', false));
  });
}

async function open(site: Site, account: FoundAccount): Promise<void> {
  const clear = (): Promise<void> =>
    editClaim(site, account, (claim) => withFlag(withFlag(claim, 'locked', false), 'moving-in', false));
  if (!hasFlag(account, 'locked') || (account.exists && !account.isLocked)) return clear();
  const make = async (): Promise<void> => {
    await site.driver.accounts.setLocked?.(account, false);
    await clear();
  };
  const changes = [{ description: `Unlock ${account.title}`, done: `Unlocked ${account.title}`, make }];
  await makeChanges(site, { changes }, { isNew: !account.exists });
}
