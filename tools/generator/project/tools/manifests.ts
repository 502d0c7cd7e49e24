/** `npm run manifests`: updates deploy/, overlays/ and the README's graph. With `--check` it only compares. */
import { parseArgs } from 'node:util';
import { updateManifests } from '@windlass/manifests';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
try {
  for (const path of await updateManifests('.', { check })) {
    console.log(check ? `${path} is out of date: run "npm run manifests"` : `Updated ${path}`);
    if (check) process.exitCode = 1;
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
