/**
 * The chaos run. It is a series of rounds, and each round has three parts:
 *
 * 1. A "storm": simulated users make random changes, called "acts", while random faults hit the operators.
 * 2. A check that every operator converges on what its users asked for.
 * 3. In some rounds, a restore, and another check. Either etcd goes back to the middle of the storm, or every object is
 *    lost and comes back from a backup.
 */
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startControlPlane, type ControlPlane, type EtcdSnapshot } from '@windlass/testing';
import { app } from '../../support/app.ts';
import { ScenarioRunner } from './scenario-runner.ts';
import { Dice } from './dice.ts';
import { liftEveryFreeze } from './freeze.ts';
import { prepare as caInjector } from './operators/ca-injector.ts';
import { prepare as certUtils } from './operators/cert-utils.ts';
import { prepare as ldapAccount } from './operators/ldap-account.ts';
import { prepare as mysqlSchema } from './operators/mysql-schema.ts';
import { prepare as postgresDatabase } from './operators/postgres-database.ts';
import { prepare as secretWatcher } from './operators/secret-watcher.ts';
import { prepare as webApp } from './operators/web-app.ts';
import { messageOf, type Prepare } from './scenario.ts';

const scenarios: Record<string, Prepare> = {
  'mysql-schema': mysqlSchema,
  'ldap-account': ldapAccount,
  'postgres-database': postgresDatabase,
  'secret-watcher': secretWatcher,
  'ca-injector': caInjector,
  'cert-utils': certUtils,
  'web-app': webApp,
};

/**
 * A later act can hide the damage that a fault did, so a storm lasts at most this long before everything is checked.
 */
const longestStorm = 45_000;

/** What happens to the control plane after a storm. The rounds take these in turn. */
const disruptions = ['plain restore', 'restart', 'bumped restore', 'backup'] as const;

export interface ChaosOptions {
  seed: number;
  minutes: number;
  report: (line: string) => void;
}

/** Runs every operator through storms of acts and faults. Throws as soon as an operator breaks a guarantee. */
export async function runChaos(options: ChaosOptions): Promise<void> {
  const dice = new Dice(String(options.seed));
  const entries = await Promise.all(
    Object.entries(scenarios).map(async ([name, prepare]) => ({ operator: await app(name), prepare })),
  );
  const cluster = await startControlPlane({ crds: entries.flatMap(({ operator }) => operator.crds) });
  await using running = new AsyncDisposableStack();
  const runners = await Promise.all(
    entries.map(async ({ operator, prepare }) =>
      running.use(await ScenarioRunner.start(cluster, operator, prepare, dice.for(operator.name))),
    ),
  );
  try {
    await runRounds(cluster, runners, options);
  } catch (error) {
    options.report(`The journals and logs are in ${await saveLogs(runners)}`);
    throw error;
  }
}

async function runRounds(
  cluster: ControlPlane,
  runners: ScenarioRunner[],
  { seed, minutes, report }: ChaosOptions,
): Promise<void> {
  const total = (what: 'acts' | 'faults'): number =>
    runners.reduce((sum, { counts }) => sum + counts[what], 0);
  const converge = async (after: string): Promise<void> => {
    const start = Date.now();
    await all(runners, (runner) => runner.converge());
    report(`  Converged in ${Math.round((Date.now() - start) / 1000)} s after ${after}.`);
    for (const { name, lastFailedCheck } of runners)
      if (lastFailedCheck.time - start > 30_000) report(`  ${name} was slow: ${lastFailedCheck.text}`);
  };
  const slow = minutes >= 1;
  await all(runners, (runner) => runner.converge());

  const end = Date.now() + minutes * 60_000;
  for (let round = 1; Date.now() < end; round++) {
    const disruption = slow ? disruptions[(seed + round) % disruptions.length] : 'none';
    const until = Math.min(end, Date.now() + longestStorm);
    const [snapshot] = await Promise.all([
      disruption?.endsWith('restore') ? actAroundSnapshot(cluster, runners, until) : act(runners, until),
      all(runners, (runner) => runner.injectFaults(until, { slow })),
    ]);
    report(`Round ${round}: ${total('acts')} acts and ${total('faults')} faults so far.`);

    // Restart only after the storm. A user whose request was cut off would not know whether it took effect.
    if (disruption === 'restart') await cluster.restartApiServer();
    // Check before restoring etcd, because a restore would hide the storm's damage.
    await converge(disruption === 'restart' ? 'the storm and a restart of the API server' : 'the storm');
    if (disruption === 'backup') {
      const withStatus = (seed + round) % (2 * disruptions.length) < disruptions.length;
      await all(runners, (runner) => runner.restoreNamespace({ withStatus }));
      await converge(`a restore from a backup ${withStatus ? 'with' : 'without'} status`);
    }
    if (!snapshot) continue;

    const bumpRevision = disruption === 'bumped restore';
    await cluster.restoreEtcd(snapshot, { bumpRevision });
    await liftEveryFreeze(cluster);
    await all(runners, (runner) => runner.rollBack());
    await converge(bumpRevision ? 'a restore of etcd with its revision bumped' : 'a plain restore of etcd');
  }

  await all(runners, (runner) => runner.removeAll());
  report('Everything was removed, and nothing is left.');
}

async function act(runners: ScenarioRunner[], until: number): Promise<undefined> {
  await all(runners, (runner) => runner.act(until));
}

/**
 * Takes a snapshot of etcd halfway through a storm. The users pause, so that we know which of their acts it contains.
 * Operators and faults do not pause, so the snapshot catches rotations and deletions half done.
 */
async function actAroundSnapshot(
  cluster: ControlPlane,
  runners: ScenarioRunner[],
  until: number,
): Promise<EtcdSnapshot> {
  await act(runners, (Date.now() + until) / 2);
  await all(runners, (runner) => runner.saveExpectations());
  const snapshot = await cluster.snapshotEtcd();
  await act(runners, until);
  return snapshot;
}

/** Runs `step` for all operators at once. An error gets the name of its operator. */
async function all(
  runners: ScenarioRunner[],
  step: (runner: ScenarioRunner) => Promise<void>,
): Promise<void> {
  await Promise.all(
    runners.map((runner) =>
      step(runner).catch((cause: unknown) => {
        throw new Error(`${runner.name}: ${messageOf(cause)}`, { cause });
      }),
    ),
  );
}

async function saveLogs(runners: ScenarioRunner[]): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'windlass-chaos-'));
  for (const { name, journal, logs } of runners) {
    await writeFile(join(folder, `${name}.journal`), journal.join('\n'));
    for (const [index, log] of logs.entries()) await writeFile(join(folder, `${name}.${index}.log`), log);
  }
  return folder;
}
