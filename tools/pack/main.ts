/** `npm run pack`: writes the tarballs of the libraries and of the `windlass` command to `dist/packages/`. */
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { workspaceRoot } from '../build/apps.ts';
import { runTool } from '../setup/tool.ts';

await runTool(async () => {
  console.log('Compiling and packing ...');
  const args = ['pack', '--ignore-scripts=false', '--loglevel=error', '--pack-destination=dist/packages'];
  // The script "prepare" packs the libraries on the way.
  await promisify(execFile)('npm', args, { cwd: workspaceRoot });
  for (const file of readdirSync(join(workspaceRoot, 'dist/packages'))) console.log(`dist/packages/${file}`);
  return 0;
});
