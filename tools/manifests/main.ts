/** Writes the generated files of the operators that are named, or of all. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { deployFiles } from '@windlass/manifests';
import type { Operator } from '@windlass/runtime';
import { appFolder, appNames } from '../build/apps.ts';

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : appNames()) {
  try {
    const folder = appFolder(name);
    const { operator } = (await import(join(folder, 'src/operator.ts'))) as { operator: Operator };
    for (const [path, text] of Object.entries(deployFiles(operator))) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    console.log(`Wrote apps/${name}/deploy`);
  } catch (error) {
    console.error(`${name}: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
