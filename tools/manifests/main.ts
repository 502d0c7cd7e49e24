/** `npm run manifests`: updates the generated files of the operators that are named, or of all. */
import { basename, join, relative } from 'node:path';
import { updateManifests } from '@windlass/manifests';
import { appFolder } from '../build/apps.ts';
import { operatorFolders } from './folders.ts';

const named = process.argv.slice(2);
let subject = 'manifests';
try {
  for (const folder of named.length > 0 ? named.map((name) => appFolder(name)) : operatorFolders()) {
    subject = basename(folder);
    for (const path of await updateManifests(folder))
      console.log(`Updated ${relative('.', join(folder, path))}`);
  }
} catch (error) {
  console.error(`${subject}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
