import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  chooseBackend,
  loadCrds,
  prepareServers,
  shareServers,
  startKind,
  stopEverything,
  type Needed,
} from '@windlass/testing';
import { report, runVisibly } from '../setup/tool.ts';

/** One run of Jest on real servers. */
export interface E2eRun {
  /** The folder in which Jest runs. */
  root: string;
  jestArgs: string[];
  /** The folders of the operators that the specs use. They must have been built. */
  operators: string[];
  /** The servers that the specs use. If the control plane cannot run on this machine, the run goes to kind. */
  servers: Needed[];
  /** The name of a kind cluster to reuse and leave in place. Default: a throwaway. */
  keepAs?: string | undefined;
}

/** Runs specs on local processes or on kind, with servers that they share. Returns Jest's exit code. */
export async function runSpecs(run: E2eRun): Promise<number> {
  const backend = await chooseBackend(run.servers);
  await prepareServers(run.servers);
  if (backend === 'kind') return runOnKind(run);
  return runJest(run, await offerServers(run.operators, { keepNamespaces: true }));
}

/** Offers local servers to test processes, with the operators' CRDs installed. Returns the socket. */
export async function offerServers(
  operators: string[],
  options: { keepNamespaces?: boolean } = {},
): Promise<string> {
  const crds = await Promise.all(operators.map(loadCrds));
  return shareServers({ crds: crds.flat(), ...options });
}

/** Runs Jest with the servers behind `socket`, and returns its exit code. */
export function runJest(
  { root, jestArgs }: Pick<E2eRun, 'root' | 'jestArgs'>,
  socket: string,
): Promise<number> {
  const node = [process.execPath, '--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const jest = fileURLToPath(import.meta.resolve('jest/bin/jest'));
  return runVisibly([...node, jest, ...jestArgs], { cwd: root, env: { WINDLASS_SERVERS: socket } });
}

async function runOnKind(run: E2eRun): Promise<number> {
  const logs = join(run.root, '.windlass/logs', new Date().toISOString().replaceAll(':', '-'));
  process.env.WINDLASS_LOGS = logs;
  const code = await deployAndTest(run, logs).catch(report);
  console.log('\nCleaning up ...');
  await stopEverything();
  if (code === 0) rmSync(logs, { recursive: true, force: true });
  else if (existsSync(logs)) console.log(`The logs of operators, servers and the node are in ${logs}`);
  console.log('Specs named *.faults.spec.ts or *.local.spec.ts need local servers, and were left out.');
  console.log(`The run on kind ${code === 0 ? 'passed' : 'failed'}.`);
  return code;
}

async function deployAndTest({ root, jestArgs, operators, keepAs }: E2eRun, logs: string): Promise<number> {
  const cluster = await startKind({ keepAs });
  let code = 1;
  try {
    if (operators.length > 0) await cluster.deploy(operators);
    // One file at a time, because the files share the operators' Deployments.
    code = await runJest({ root, jestArgs: ['--runInBand', ...jestArgs] }, await shareServers({ cluster }));
    return code;
  } finally {
    if (code !== 0) {
      console.log("\nSaving the node's logs ...");
      // If kind fails halfway, the logs that it has collected are still useful.
      await cluster.exportLogs(logs).catch(() => console.error('kind could not collect every log.'));
    }
  }
}
