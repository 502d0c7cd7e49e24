/** `npm run manifests`: updates the generated files of the operators that are named, or of all. */
import { updateManifests } from '@windlass/manifests';
import { appFolder, appNames } from '../build/apps.ts';

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : appNames()) {
  try {
    for (const path of await updateManifests(appFolder(name))) console.log(`Updated apps/${name}/${path}`);
  } catch (error) {
    console.error(`${name}: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
