import { accessSync, constants } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { workspaceRoot } from '../build/apps.ts';
import { interrupted, runTool } from '../setup/tool.ts';
import { chartOf } from './chart.ts';
import { churn } from './churn.ts';
import { commands } from './commands.ts';
import { contest, contestFigures, isBundled, standingsTable } from './contest.ts';
import { distantPlan, wideResource } from './distant.ts';
import { table, whole, type Figure } from './figures.ts';
import { idle } from './idle.ts';
import { manyNamespaces } from './namespaces.ts';
import { Rig } from './rig.ts';
import { allSamples } from './samples.ts';
import { large, scale } from './scale.ts';
import { sharedSecret, unrelatedSecrets } from './secrets.ts';
import { webhooks } from './webhooks.ts';

const usage = `Usage: npm run bench -- [scenario…] [--peer P]… [--rounds N] [--small] [--write]
  scenario    peers, idle, scale, shared, churn, unrelated, distant, samples, webhooks, commands, namespaces or large
              (default: all)
  --peer P    a contender in "peers": informer, fluent, or the path of an executable (default: the first two)
  --rounds N  runs of each contender (default 3)
  --small     a tenth of every count
  --write     put the scenarios' figures in docs/performance.md (only at full size)`;

/** What a scenario has found. The page gets its table, or else its figures without their targets. */
interface Result {
  table?: string;
  figures: Figure[];
}

await runTool(() => Promise.race([bench(), interrupted().then(() => 130)]));

async function bench(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: { type: 'string', multiple: true, default: ['informer', 'fluent'] },
      rounds: { type: 'string', default: '3' },
      small: { type: 'boolean' },
      write: { type: 'boolean' },
    },
  });
  const rounds = Number(values.rounds);
  const peers = values.peer.map((peer) =>
    isBundled(peer) ? peer : resolve(process.env.INIT_CWD ?? '.', peer),
  );
  for (const peer of peers) if (!isBundled(peer)) accessSync(peer, constants.X_OK);
  const sized = (count: number): number => (values.small ? count / 10 : count);

  const scenarios: Record<string, (rig: Rig) => Promise<Figure[] | Result>> = {
    async peers(rig) {
      const standings = await contest(rig, peers, sized(5000), rounds);
      const heading = `${whole(sized(5000))} new resources, each to one Secret and a Ready status. Shorter is better.`;
      if (values.write)
        await writeFile(join(workspaceRoot, 'docs/performance.svg'), chartOf(standings, heading));
      const runs = `${rounds > 1 ? `Medians of ${rounds} runs` : 'One run'} each. ${machine()}`;
      return {
        table: `${runs}\n\n${standingsTable(standings)}`,
        figures: contestFigures(standings, sized(5000)),
      };
    },
    idle,
    scale: (rig) => scale(rig, sized(10_000)),
    shared: (rig) => sharedSecret(rig, sized(1000)),
    churn: (rig) => churn(rig, sized(20_000)),
    unrelated: (rig) => unrelatedSecrets(rig, sized(5000)),
    distant: async (rig) => [
      // The plans come first. The garbage collector's reads of deleted Secrets would count as theirs.
      await distantPlan(rig, sized(100)),
      await distantPlan(rig, sized(1000)),
      await wideResource(rig, sized(1000)),
      await wideResource(rig, sized(10_000)),
    ],
    samples: (rig) => allSamples(rig, sized(300)),
    webhooks: (rig) => webhooks(rig, sized(500)),
    commands,
    namespaces: (rig) => manyNamespaces(rig, sized(3000)),
    large: (rig) => large(rig, sized(100_000)),
  };
  const chosen = Object.entries(scenarios).filter(
    ([name]) => positionals.length === 0 || positionals.includes(name),
  );
  const unknown = positionals.find((name) => !Object.hasOwn(scenarios, name));
  if (unknown) throw new Error(`There is no scenario "${unknown}".\n${usage}`);
  if (!(Number.isInteger(rounds) && rounds > 0) || (values.write && values.small)) throw new Error(usage);

  for (const [name, scenario] of chosen) {
    console.error(`Running ${name}`);
    // A control plane of its own, because that of another scenario would still be cleaning up.
    const rig = await Rig.start({ pods: name === 'samples' });
    await using _ = rig.cluster;
    const found = await scenario(rig);
    const result = Array.isArray(found) ? { figures: found } : found;
    const rows = result.figures.map(({ work, target, measured, met }) => [
      work,
      target,
      measured,
      met ? 'yes' : '**no**',
    ]);
    const report = `${result.table ?? ''}\n\n${table(['Work', 'Target', 'Measured', 'Met'], rows)}`;
    console.log(await format(report, { parser: 'markdown' }));
    if (values.write) await publish(name, result);
  }
  return 0;
}

function machine(): string {
  const memory = `${whole(totalmem() / 2 ** 30)} GiB`;
  return `Machine: ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown CPU'}, ${memory}, ${process.platform}, Node ${process.versions.node}.`;
}

/** Replaces what stands between `<!-- scenario -->` and `<!-- /scenario -->`. */
async function publish(scenario: string, result: Result): Promise<void> {
  const filepath = join(workspaceRoot, 'docs/performance.md');
  const lines = result.figures.map(({ work, measured }) => `- ${work}: ${measured}.`);
  const page = (await readFile(filepath, 'utf8')).replace(
    new RegExp(`(?<=<!-- ${scenario} -->\\n).*(?=<!-- /${scenario} -->)`, 's'),
    () => `\n${result.table ?? lines.join('\n')}\n\n`,
  );
  await writeFile(filepath, await format(page, { ...(await resolveConfig(filepath)), filepath }));
}
