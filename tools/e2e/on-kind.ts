import { createHash } from 'node:crypto';
import { existsSync, globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { kindExists, shareServers, startKind, stopEverything } from '@windlass/testing';
import { appFolder, appNames, buildApp, workspaceRoot } from '../build/apps.ts';
import { report } from '../setup/tool.ts';
import { runJest } from './jest.ts';

/** What to run on kind. */
export interface KindRun {
  /** Folders under `e2e/`, or parts of paths. Default: every spec. */
  filters?: string[];
  /** The name of a cluster to reuse and leave in place. Default: a throwaway. */
  keepAs?: string | undefined;
  jestArgs?: string[];
}

/** Each checkout has a kept cluster of its own. */
export const keptCluster = `windlass-kept-${createHash('sha256').update(workspaceRoot).digest('hex').slice(0, 8)}`;

/** Runs the e2e suite on kind, and returns Jest's exit code. */
export async function runOnKind(options: KindRun = {}): Promise<number> {
  const { filters = [], keepAs } = options;
  const { specs, leftOut } = selectSpecs(filters);
  const logs = join(workspaceRoot, '.windlass/logs', new Date().toISOString().replaceAll(':', '-'));
  Object.assign(process.env, { WINDLASS_BACKEND: 'kind', WINDLASS_LOGS: logs });

  const code = await runSpecs(specs, logs, options).catch(report);
  console.log('\nCleaning up ...');
  await stopEverything();
  if (code === 0) rmSync(logs, { recursive: true, force: true });
  else if (existsSync(logs)) console.log(`The logs of operators, servers and the node are in ${logs}`);

  if (leftOut.length > 0) {
    console.log(
      `\nLeft out, because they need a fault proxy, a control-plane restart or local servers:\n  ${leftOut.join('\n  ')}`,
    );
  }
  if (keepAs && (await kindExists(keepAs)))
    console.log(`\nThe cluster ${keepAs} is kept. "npm run e2e:kind -- --delete" removes it.`);
  console.log(`\nThe run of ${specs.length} spec files on kind ${code === 0 ? 'passed' : 'failed'}.`);
  return code;
}

async function runSpecs(specs: string[], logs: string, { keepAs, jestArgs = [] }: KindRun): Promise<number> {
  const apps = appsUsedBy(specs);
  await Promise.all(apps.map((name) => buildApp(name)));
  const cluster = await startKind({ keepAs });
  let code = 1;
  try {
    await cluster.deploy(apps.map((name) => appFolder(name)));
    // One file at a time, because each takes its turn with the operators' Deployments.
    const inTurn = ['--runInBand', '--runTestsByPath', ...specs];
    code = await runJest(await shareServers({ cluster }), [...jestArgs, ...inTurn]);
    return code;
  } finally {
    if (code !== 0) {
      console.log("\nSaving the node's logs ...");
      // What kind could collect before it met a problem is still of use.
      await cluster.exportLogs(logs).catch(() => console.error('kind could not collect every log.'));
    }
  }
}

function selectSpecs(filters: string[]): { specs: string[]; leftOut: string[] } {
  const all = globSync('e2e/**/*.spec.ts', { cwd: workspaceRoot, exclude: ['**/node_modules'] }).sort();
  const chosen = new Set(filters.length > 0 ? [] : all);
  for (const filter of filters) {
    const matching = all.filter((file) => file.includes(filter));
    if (matching.length === 0)
      throw new Error(`No spec matches "${filter}". Try ${appNames().join(', ')} or a path.`);
    for (const file of matching) chosen.add(file);
  }
  const { specs = [], leftOut = [] } = Object.groupBy(chosen, (file) =>
    file.endsWith('.faults.spec.ts') || file.startsWith('e2e/tools/') ? 'leftOut' : 'specs',
  );
  if (specs.length === 0) throw new Error(`These run only on local processes: ${leftOut.join(', ')}`);
  return { specs, leftOut };
}

/** A spec outside the operators' own folders may use any of them. */
function appsUsedBy(specs: string[]): string[] {
  const folders = [...new Set(specs.map((file) => file.split('/')[1] ?? ''))];
  return folders.every((folder) => appNames().includes(folder)) ? folders : appNames();
}
