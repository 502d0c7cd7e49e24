import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startControlPlane, type ControlPlane } from '@windlass/testing';
import { app } from '../../e2e/support/app.ts';
import { Contender } from './contender.ts';
import { Dice } from './dice.ts';
import { prepare as caInjector } from './operators/ca-injector.ts';
import { prepare as ldapAccount } from './operators/ldap-account.ts';
import { prepare as mysqlSchema } from './operators/mysql-schema.ts';
import { prepare as secretWatcher } from './operators/secret-watcher.ts';
import { messageOf, type Prepare } from './trial.ts';

const trials: Record<string, Prepare> = {
  'mysql-schema': mysqlSchema,
  'ldap-account': ldapAccount,
  'secret-watcher': secretWatcher,
  'ca-injector': caInjector,
};

/** Later acts can paper over a fault's damage, so everything is checked after each storm of this length. */
const longestStorm = 45_000;

export interface ChaosOptions {
  seed: number;
  minutes: number;
  report: (line: string) => void;
}

/** Runs every operator through storms of acts and faults. Throws at the first promise that one of them breaks. */
export async function runChaos(options: ChaosOptions): Promise<void> {
  const dice = new Dice(String(options.seed));
  const entries = await Promise.all(
    Object.entries(trials).map(async ([name, prepare]) => ({ operator: await app(name), prepare })),
  );
  const cluster = await startControlPlane({ crds: entries.flatMap(({ operator }) => operator.crds) });
  await using running = new AsyncDisposableStack();
  const contenders = await Promise.all(
    entries.map(async ({ operator, prepare }) =>
      running.use(await Contender.start(cluster, operator, prepare, dice.for(operator.name))),
    ),
  );
  try {
    await runRounds(cluster, contenders, dice, options);
  } catch (error) {
    options.report(`The journals and logs are in ${await saveEvidence(contenders)}`);
    throw error;
  }
}

async function runRounds(
  cluster: ControlPlane,
  contenders: Contender[],
  dice: Dice,
  { minutes, report }: ChaosOptions,
): Promise<void> {
  const all = (step: (contender: Contender) => Promise<void>): Promise<unknown> =>
    Promise.all(
      contenders.map((contender) =>
        step(contender).catch((cause: unknown) => {
          throw new Error(`${contender.name}: ${messageOf(cause)}`, { cause });
        }),
      ),
    );
  const total = (what: 'acts' | 'faults'): number =>
    contenders.reduce((sum, { tally }) => sum + tally[what], 0);
  const slow = minutes >= 1;
  await all((contender) => contender.converge());

  const end = Date.now() + minutes * 60_000;
  for (let round = 1; Date.now() < end; round++) {
    const until = Math.min(end, Date.now() + longestStorm);
    await all((contender) => contender.storm(until, { slow }));
    // Only now, because a user whose request is cut off would not know what became of it.
    const restart = slow && dice.oneIn(4);
    if (restart) await cluster.restartApiServer();
    const calm = Date.now();
    await all((contender) => contender.converge());
    const after = `${Math.round((Date.now() - calm) / 1000)} s${restart ? ', after a restart of the API server' : ''}`;
    report(
      `Round ${round}: ${total('acts')} acts and ${total('faults')} faults so far. Converged in ${after}.`,
    );
    for (const { name, lastObstacle } of contenders)
      if (lastObstacle.time - calm > 30_000) report(`  ${name} was slow: ${lastObstacle.text}`);
  }

  await all((contender) => contender.clearAway());
  report('Everything was removed, and nothing is left.');
}

async function saveEvidence(contenders: Contender[]): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'windlass-chaos-'));
  for (const { name, journal, logs } of contenders) {
    await writeFile(join(folder, `${name}.journal`), journal.join('\n'));
    for (const [index, log] of logs.entries()) await writeFile(join(folder, `${name}.${index}.log`), log);
  }
  return folder;
}
