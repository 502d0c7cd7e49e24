/**
 * The workflow of every operator that keeps accounts:
 *
 *     Survey        reads the server, and refuses what is not this resource's      server/survey.ts
 *     Secret        stores each password before the server hears of it             secret/desired-secret.ts
 *     UserSecrets   the same for `spec.users`
 *     Logins        gives each user its stored Secret
 *     Server        makes the server match, and at the end applies the policy      server/sync.ts, server/clean-up.ts
 *
 * Taking away must not wait for an unrelated problem. So `Server` runs even if part of the spec or one Secret is
 * refused, and returns how each part went. The steps after it only turn that into conditions.
 */
import {
  access,
  assertReady,
  namespaceUid,
  reject,
  Secret,
  wait,
  type Attempt,
  type Handle,
  type Need,
  type Outcome,
  type Workflow,
} from '@windlass/runtime';
import { declareHandOver } from './claims/hand-over.ts';
import type { FoundAccount } from './driver/verbs.ts';
import type { AccountsOptions, Options } from './options.ts';
import { declareStatus } from './resource/report.ts';
import { isOrphan, type AccountResource } from './resource/spec.ts';
import { isBeingAdopted, isFromFirstRelease } from './secret/adoption.ts';
import { desiredSecret } from './secret/desired-secret.ts';
import { cleanUp } from './server/clean-up.ts';
import { checkConditionOf } from './server/site.ts';
import { survey, type Survey, type SurveyedUser } from './server/survey.ts';
import { sync, type Login } from './server/sync.ts';

const longestName = 253;

/** Declares a resource's accounts, with their data, Secrets, rotation, status and cleanup, and the command `hand-over`. */
export function accounts<P extends AccountResource, Account extends FoundAccount, Rights, Settings, Report>(
  workflow: Workflow<P>,
  options: AccountsOptions<P, Account, Rights, Settings, Report>,
): void {
  declare(workflow, options as unknown as Options);
}

function declare(workflow: Workflow<AccountResource>, options: Options): void {
  const reads = { namespaceUid, secrets: access(Secret, 'getOwned') };
  const quiet = { plan: true, condition: false } as const;
  const surveyed = workflow.step('Survey', {
    ...quiet,
    needs: reads,
    run: (pass, needs) => survey(options, pass, needs),
  });
  workflow.step(checkConditionOf(options), {
    plan: true,
    needs: { outcome: surveyed.outcome() },
    run: (_, { outcome }) =>
      assertReady<unknown>([outcome as Attempt<Survey>, ...(outcome.value?.refusals ?? [])]),
  });

  const logins = workflow.step('Logins', {
    ...quiet,
    needs: { surveyed, ...declareSecrets(workflow, options, surveyed) },
    run: (_, { surveyed, main, ...rest }) =>
      loginsOf(surveyed, main, 'further' in rest ? rest.further.value : []),
  });
  const synced = workflow.external('Server', {
    ...quiet,
    needs: { surveyed, logins },
    reads,
    // Its output has only names and times.
    showInPlan: true,
    retain: isOrphan,
    observe: () => true,
    apply: (_, { surveyed, logins }) => sync(surveyed, logins),
    delete: (pass, needs) => cleanUp(options, pass, needs),
  });

  for (const [type, shows] of Object.entries(options.conditions ?? { Account: () => true }))
    workflow.step(type, {
      plan: true,
      needs: { synced },
      run: (_, { synced }) => assertReady(synced.parts.filter(shows).map(({ outcome }) => outcome)),
    });
  declareStatus(workflow, options, synced);
  declareHandOver(workflow, options, reads);
}

function declareSecrets(
  workflow: Workflow<AccountResource>,
  options: Options,
  surveyed: Handle<Survey>,
): { main: Need<Outcome<Secret>>; further: Need<Outcome<Secret[]>> } | { main: Need<Outcome<Secret>> } {
  // The runtime redacts a Secret's values from messages. These are only names, and errors are useless without them.
  workflow.nonSecretKeys(...options.account.keys, ...(options.data?.keys ?? []), 'email');
  const secret = workflow.owns('Secret', Secret, {
    needs: { surveyed },
    retain: isOrphan,
    nameField: 'spec.secretName',
    name: (_, { surveyed }) =>
      checkedName(surveyed.main, 'spec.secretName: the default is too long. Create the resource with one'),
    mayAdopt: ({ current }, { surveyed }) => isFromFirstRelease(surveyed, current),
    desired: ({ current }, { surveyed }) => desiredSecret(surveyed, surveyed.main, current),
  });
  workflow.status({ secret }, { secretName: (needs: { secret: Secret }) => needs.secret.metadata.name });
  const main = secret.outcome();
  if (!options.hasFurtherUsers) return { main };

  const further = workflow.ownsEach('UserSecrets', Secret, {
    needs: { surveyed, main },
    retain: isOrphan,
    async items(_, { surveyed, main }) {
      const mayCreate = main.state === 'ready' && surveyed.refusals.length === 0;
      const users: SurveyedUser[] = [];
      for (const user of surveyed.users.slice(1))
        if (mayCreate || (await ownSecretOf(surveyed, user))) users.push(user);
      return users.map((user) => ({ name: user.item, user }));
    },
    name: ({ user }) =>
      checkedName(user, `The name of Secret ${user.secretName} is over ${longestName} characters`),
    desired: ({ item, current }, { surveyed }) => desiredSecret(surveyed, item.user, current),
  });
  return { main, further: further.outcome() };
}

function checkedName({ secretName }: SurveyedUser, problem: string): string {
  return secretName.length <= longestName ? secretName : reject('InvalidSpec', problem);
}

/** A Secret that could not be written is taken as it stands, so that its overlap still ends. */
async function loginsOf(surveyed: Survey, main: Outcome<Secret>, further: Secret[] = []): Promise<Login[]> {
  if (!main.value && surveyed.main.recorded.name === undefined) wait('Waiting for Secret');
  const written = [...(main.value ? [main.value] : []), ...further];
  const logins: Login[] = [];
  for (const user of surveyed.users) {
    const secret = written.find(({ metadata }) => metadata.name === user.secretName);
    const isCurrent = !!secret || (user !== surveyed.main && surveyed.acceptedSecrets.has(user));
    logins.push({ user, secret: secret ?? (await ownSecretOf(surveyed, user)), isCurrent });
  }
  return logins;
}

async function ownSecretOf({ site }: Survey, { secretName }: SurveyedUser): Promise<Secret | undefined> {
  const secret = await site.findSecret(secretName);
  return secret && !isBeingAdopted(secret, site.pass.primary) ? secret : undefined;
}
