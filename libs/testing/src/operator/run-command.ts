import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Cluster } from '../cluster/cluster.ts';
import { temporaryFolder } from '../system/folder.ts';
import type { Environment } from './options.ts';
import type { OperatorPackage } from './package.ts';
import { variablesFor } from './variables.ts';

/** How to run a command of the operator's program. */
export interface PlanOptions {
  /** The operator's settings. Default: none. */
  env?: Environment;
  /** The standard input, for `--filename=-`. Default: none. */
  input?: string;
}

/** What it printed, and its exit code. */
export interface PlanOutput {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs `main.mjs plan` with these arguments, as the cluster's administrator. */
export function runPlan(
  cluster: Cluster,
  operator: OperatorPackage,
  args: string[],
  options?: PlanOptions,
): Promise<PlanOutput> {
  return runCommand(cluster, operator, ['plan', ...args], options);
}

/** The same for any command, such as `hand-over`. */
export async function runCommand(
  cluster: Cluster,
  { bundle }: OperatorPackage,
  args: string[],
  { env, input }: PlanOptions = {},
): Promise<PlanOutput> {
  await using lifetime = new AsyncDisposableStack();
  const settings = { PATH: process.env.PATH, KUBECONFIG: cluster.access.kubeconfig, ...env };
  const variables = await variablesFor(settings, await temporaryFolder(lifetime, 'command'));
  const child = spawn(process.execPath, [bundle, ...args], { env: variables });
  // It may end without having read its input.
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code: child.exitCode, stdout, stderr };
}
