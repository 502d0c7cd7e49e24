import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { eventually, startControlPlane } from '@windlass/testing';

test('a control plane keeps its data through a restart, and leaves nothing behind', async () => {
  const cluster = await startControlPlane();
  const namespace = await cluster.namespace();
  await namespace.create(ConfigMap, 'kept');
  using history = await namespace.record(ConfigMap);

  await cluster.stopApiServer();
  await expect(namespace.get(ConfigMap, 'kept')).rejects.toThrow();
  await eventually(() => expect(() => history.changes).toThrow('incomplete'));
  await cluster.startApiServer();
  expect(await namespace.find(ConfigMap, 'kept')).toBeDefined();

  await cluster[Symbol.asyncDispose]();
  await expect(namespace.get(ConfigMap, 'kept')).rejects.toThrow('ECONNREFUSED');
  expect(existsSync(cluster.access.kubeconfig)).toBe(false);
});
