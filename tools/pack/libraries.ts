import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { workspaceRoot } from '../build/apps.ts';
import { compileLibraries } from './compile.ts';

/** Writes a tarball of each library to `dist/packages/`. */
export async function packLibraries(destination = join(workspaceRoot, 'dist/packages')): Promise<void> {
  await using compiled = await compileLibraries();
  await mkdir(destination, { recursive: true });
  const folders = compiled.libraries.map(({ folder }) => folder);
  // An outer "npm pack --dry-run" would otherwise reach this npm too, through the environment.
  await promisify(execFile)('npm', [
    'pack',
    '--dry-run=false',
    '--pack-destination',
    destination,
    ...folders,
  ]);
}
