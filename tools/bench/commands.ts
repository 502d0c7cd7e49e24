/** The commands that people wait for. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { appFolder, workspaceRoot } from '../build/apps.ts';
import { growth, type Figure } from './figures.ts';

/** Runs Node with these arguments, and returns how many seconds that took. */
export async function timed(args: string[], { env = {}, exitCode = 0 } = {}): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: workspaceRoot,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [errors] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  if (child.exitCode !== exitCode)
    throw new Error(`${args.join(' ')} ended with ${child.exitCode}: ${errors}`);
  return (performance.now() - started) / 1000;
}

export async function commands(): Promise<Figure[]> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-bench-'));
  const crd = await readFile(join(appFolder('web-app'), 'deploy/crd.yaml'), 'utf8');
  const importing = async (count: number): Promise<number> => {
    const file = join(folder.path, `${count}.yaml`);
    const renamed = (_: unknown, index: number): string => crd.replaceAll(/webapp/gi, `$&${index}`);
    await writeFile(file, Array.from({ length: count }, renamed).join('\n---\n'));
    return timed(['tools/import/main.ts', file, '--out', join(folder.path, `kinds-${count}`)]);
  };
  const generating = (...args: string[]): Promise<number> =>
    timed(['tools/generator/main.ts', 'bench-copy', '--dry-run', ...args]);
  const [starter, largest] = [await generating(), await generating('--from=mysql-schema')];
  return [
    growth('`npm run import` of 3 and of 30 CRDs', [await importing(3), await importing(30)], 's'),
    growth(
      'A dry run of `npm run new`, for the minimal operator and for a copy of mysql-schema',
      [starter, largest],
      's',
    ),
  ];
}
