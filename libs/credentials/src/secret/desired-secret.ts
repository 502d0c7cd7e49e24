import { randomUUID } from 'node:crypto';
import { Secret, type Desired, type Pass } from '@windlass/runtime';
import { noted } from '../claims/notes.ts';
import { isMovingIn } from '../claims/rules.ts';
import { newPassword } from '../driver/password.ts';
import { scheduleOf, type AccountResource } from '../resource/spec.ts';
import { hasHiddenHash, hashOf, holds, logsIn } from '../server/hashes.ts';
import { standAsideFor, withProblems } from '../server/site.ts';
import { isClaimed, isHeld, type Survey, type SurveyedUser } from '../server/survey.ts';
import { accountSettings } from '../settings/service.ts';
import { assertAdoptable, assertMovesInWhole, isBeingAdopted, otherInstallationOf } from './adoption.ts';
import { passwordToReplace } from './refused-passwords.ts';
import { advance, replaceRefused, type Rotation } from './rotation.ts';
import {
  assertUsable,
  installationAnnotation,
  readRotation,
  recordGenerated,
  rotationKeys,
  sealKeyAnnotation,
  sealKeyOf,
  serverIdAnnotation,
  traitsAnnotation,
  traitsOf,
  wasWrittenByOperator,
  writeRotation,
} from './stored-rotation.ts';
import { render } from './template.ts';

/** Tells secret-watcher to ignore these keys. They change before and after the password, and would cause extra rollouts. */
const ignoreKeys = { 'windlass.dev/ignore-keys': rotationKeys.join() };

/** Returns a Secret's next content, given its current content. It takes at most one step of a rotation. */
export function desiredSecret(
  survey: Survey,
  user: SurveyedUser,
  secret: Secret | undefined,
): Promise<Desired<'Secret'>> {
  return withProblems(async () => {
    await assertMayWrite(survey, user, secret);
    const desired = contentOf(survey, user, secret, await nextState(survey, user, secret));
    survey.acceptedSecrets.add(user);
    return desired;
  });
}

function keysOf({ site, data }: Survey, { account }: SurveyedUser, password: string): Record<string, string> {
  return site.options.keys(site.pass as Pass<AccountResource>, { account, password, data: data?.name ?? '' });
}

async function assertMayWrite(survey: Survey, user: SurveyedUser, secret: Secret | undefined): Promise<void> {
  const { pass } = survey.site;
  const other = secret && !isClaimed(survey, survey.main.account) && otherInstallationOf(secret, pass);
  if (other) standAsideFor(other, pass);
  if (secret && isBeingAdopted(secret, pass.primary))
    await assertAdoptable(survey, user, secret, keysOf(survey, user, ''));
  if (isHeld(survey, user.account) && isMovingIn(user.account))
    await assertMovesInWhole(survey, user, secret);
}

async function nextState(
  survey: Survey,
  user: SurveyedUser,
  secret: Secret | undefined,
): Promise<{ state: Rotation; isGenerated: boolean }> {
  const { site } = survey;
  const { pass } = site;
  const schedule = scheduleOf(pass.primary, user.rotation);
  const generate = (): string => newPassword(pass.use(accountSettings).passwordLength);

  let stored = readRotation(secret);
  if (secret && stored) {
    assertUsable(stored, secret, site.driver.accounts.maxPasswordBytes);
    // A user has just brought this password. Count the resource's `windlass.dev/rotate` annotation as handled, or the
    // password would be replaced at once.
    if (!wasWrittenByOperator(secret)) stored = { ...stored, request: schedule.request };
    // A restored Secret's keys become ours only if we write them once. Otherwise we could never remove them.
    if (stored.phase !== 'steady' && isBeingAdopted(secret, pass.primary))
      return { state: stored, isGenerated: false };
    if (stored.phase === 'steady' && (await hasExpired(survey, user, secret, stored.password)))
      schedule.every = -Infinity;
  }
  const advanced = await advance(stored, schedule, {
    now: pass.now,
    generate,
    holds: (passwords) =>
      !!secret && isHeld(survey, user.account) && holds(site, user.account, secret, passwords),
  });
  // Replace a refused password only if the rotation has not advanced. If it has, the server may have accepted that
  // password after all.
  const refused = secret && advanced === stored ? passwordToReplace(secret) : undefined;
  const state = replaceRefused(advanced, refused, generate);
  return { state, isGenerated: !stored || state.password !== advanced.password };
}

/** Whether the server's policy has ended the password. A rotation then renews it. */
async function hasExpired(
  survey: Survey,
  { account }: SurveyedUser,
  secret: Secret,
  password: string,
): Promise<boolean> {
  const { site } = survey;
  const { expiry, isLocked } = account;
  if (!expiry || site.pass.now < expiry.at || isLocked || !isHeld(survey, account)) return false;
  // An expired password does not log in, so with a hidden hash the seal has to do.
  const isSet = hasHiddenHash(account)
    ? !!hashOf(account, secret, password)
    : await holds(site, account, secret, [password]);
  if (!isSet) return false;
  return expiry.isCertain || (!site.pass.dryRun && !(await logsIn(site, account, password)));
}

function contentOf(
  survey: Survey,
  user: SurveyedUser,
  secret: Secret | undefined,
  { state, isGenerated }: { state: Rotation; isGenerated: boolean },
): Desired<'Secret'> {
  const { pass, driver } = survey.site;
  const { secretTemplate = {} } = pass.primary.spec;
  const traits = secret ? traitsOf(secret) : traitsForNewSecret(survey, user);
  const authorities =
    traits.includes('ca') && secretTemplate['ca.crt'] === undefined ? driver.authorities : undefined;
  const standard = {
    ...keysOf(survey, user, state.password),
    password: state.password,
    ...(authorities && { 'ca.crt': authorities }),
  };
  const rotation = writeRotation(state, secret);
  const serverId = survey.serverId ?? secret?.metadata.annotations?.[serverIdAnnotation];
  return Secret.of({
    metadata: {
      annotations: {
        ...rotation.annotations,
        ...recordGenerated(isGenerated ? state : undefined, secret, pass.primary),
        ...ignoreKeys,
        [installationAnnotation]: pass.use(accountSettings).installation,
        [sealKeyAnnotation]: secret ? sealKeyOf(secret) : randomUUID(),
        ...(serverId !== undefined && { [serverIdAnnotation]: serverId }),
        ...(traits.length > 0 && { [traitsAnnotation]: traits.join() }),
      },
    },
    stringData: { ...standard, ...render(secretTemplate, standard), ...rotation.keys },
  });
}

/** An account is new only if its claim is too. Otherwise applications may be using it, and it stays as it was. */
function traitsForNewSecret({ site }: Survey, { account }: SurveyedUser): string[] {
  const { options, driver, pass } = site;
  if (account.claim?.state === 'active' || account.exists) return noted(account, 'trait');
  return [
    ...(driver.authorities ? ['ca'] : []),
    ...(options.traits?.(pass as Pass<AccountResource>) ?? []),
  ].sort();
}
