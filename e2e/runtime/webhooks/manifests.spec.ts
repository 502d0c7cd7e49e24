import { mkdir, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { updateManifests } from '@windlass/manifests';
import { sharedCluster } from '@windlass/testing';

const cluster = await sharedCluster();

test("a kustomization that moves the operator takes along its Service's callers, and the namespace that they spare", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-moved-'));
  for (const name of ['src', 'mine']) await mkdir(join(folder.path, name));
  const source = JSON.stringify(join(import.meta.dirname, '../fixtures/versions-and-hooks.ts'));
  await writeFile(join(folder.path, 'package.json'), '{ "type": "module" }');
  await writeFile(join(folder.path, 'src/operator.ts'), `export { operator } from ${source};`);
  await updateManifests(folder.path);
  await writeFile(join(folder.path, 'mine/kustomization.yaml'), 'namespace: moved\nresources: [../deploy]\n');

  const output = await cluster.kubectl(['kustomize', join(folder.path, 'mine')]);
  expect(new Set(output.match(/(?<=namespace: ).*/g))).toEqual(new Set(['moved']));
  expect(new Set(output.match(/(?<=- kube-system\n *- ).*/g))).toEqual(new Set(['moved']));
});
