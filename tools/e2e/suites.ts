import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Needed, ProgramName } from '@windlass/testing';
import { appFolder, appNames, workspaceRoot } from '../build/apps.ts';
import { needsIn } from '../dev/needs.ts';
import { controlPlane } from '../setup/tool.ts';
import type { E2eRun } from './run.ts';

/** The kit's own servers. An operator's `dev.ts` lists any further ones. */
export const allServers: ProgramName[] = [...controlPlane, 'mysqld', 'mariadbd', 'slapd'];

/** The operators that the specs in `e2e/<suite>` run: the one of that name, or all of them in `system`. */
export function operatorsOf(suite: string): string[] {
  return appNames().filter((name) => name === suite || suite === 'system');
}

/** The operators that the specs which Jest's arguments pick may start. */
export function operatorsFor(jestArgs: string[]): string[] {
  const options = { testNamePattern: { type: 'string', short: 't' } } as const;
  const patterns = parseArgs({ args: jestArgs, options, strict: false }).positionals.map(
    (text) => new RegExp(text.replace(/^\.\//, ''), 'i'),
  );
  if (patterns.length === 0) return appNames();

  const files = globSync('e2e/*/**/*.ts', { cwd: workspaceRoot, exclude: ['**/node_modules'] });
  const suiteOf = (file: string): string | undefined => file.split('/')[1];
  const isPicked = (file: string): boolean =>
    file.endsWith('.spec.ts') && patterns.some((pattern) => pattern.test(join(workspaceRoot, file)));
  const suites = new Set(files.filter(isPicked).map(suiteOf));
  if (suites.has('system') || suites.has('tools')) return appNames();
  const code = files
    .filter((file) => suites.has(suiteOf(file)))
    .map((file) => readFileSync(join(workspaceRoot, file), 'utf8'));
  return appNames().filter(
    (name) => suites.has(name) || code.some((text) => text.includes(`app('${name}')`)),
  );
}

/** The control plane, and the servers that these operators' `dev.ts` files list. */
export async function serversOf(operators: string[]): Promise<Needed[]> {
  const needs = await Promise.all(
    operators.map((name) => needsIn(join(workspaceRoot, 'e2e', name, 'dev.ts'))),
  );
  return [...new Set([...controlPlane, ...needs.flatMap(({ servers }) => servers)])];
}

/** A run of this workspace's specs that uses the operators with these names. */
export async function workspaceRun(operators: string[], jestArgs: string[]): Promise<E2eRun> {
  return {
    root: workspaceRoot,
    jestArgs: ['--config=e2e/jest.config.js', ...jestArgs],
    operators: operators.map((name) => appFolder(name)),
    servers: [...new Set([...allServers, ...(await serversOf(operators))])],
  };
}
