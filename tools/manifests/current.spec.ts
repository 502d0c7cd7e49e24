import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { updateManifests } from '@windlass/manifests';
import { operatorFolders } from './folders.ts';

test.each(operatorFolders())('"npm run manifests" would change nothing in %s', async (folder) => {
  expect(await updateManifests(folder, { check: true })).toEqual([]);
  expect(await readFile(join(folder, 'README.md'), 'utf8')).toContain('<!-- graph -->');
});
