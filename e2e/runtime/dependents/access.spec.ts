import { expect, test } from '@jest/globals';
import { ConfigMap, PersistentVolumeClaim } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Accessor } from '../fixtures/step-access.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('step-access'));

test.concurrent('a list is a subscription to objects that join it and leave it', async () => {
  const namespace = await operator.namespace();
  const listed = (names: string[]) =>
    namespace.eventually(async () => {
      expect((await namespace.get(Accessor, 'round')).status?.listed).toEqual(names);
    });
  const metadata = { labels: { listed: 'yes' } };
  await namespace.create(ConfigMap, 'early', { metadata });
  await namespace.create(Accessor, 'round', { spec: {} });
  await listed(['early']);

  await namespace.create(ConfigMap, 'late', { metadata });
  await listed(['early', 'late']);
  await namespace.patch(ConfigMap, 'early', { metadata: { labels: null } });
  await listed(['late']);
  await namespace.delete(ConfigMap, 'late');
  await listed([]);

  expect(operator.logs({ level: 'error' })).toEqual([]);
});

test.concurrent('a step can own an object and delete it', async () => {
  const namespace = await operator.namespace();
  const accessor = await namespace.create(Accessor, 'round', { spec: { apply: 'ours' } });
  const { metadata } = await namespace.waitFor(ConfigMap, 'ours');
  expect(metadata.ownerReferences).toMatchObject([{ uid: accessor.metadata.uid }]);

  await namespace.patch(Accessor, 'round', { spec: { apply: null, delete: 'ours' } });
  await namespace.waitForReady(Accessor, 'round');
  expect(await namespace.find(ConfigMap, 'ours')).toBeUndefined();
});

test.concurrent("a step can patch somebody else's object, but neither own nor delete it", async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'theirs', { data: { key: 'kept' } });

  for (const verb of ['apply', 'delete']) {
    await namespace.create(Accessor, verb, { spec: { [verb]: 'theirs' } });
    await namespace.waitForCondition(Accessor, verb, { reason: 'Conflict', message: 'somebody else' });
  }
  await namespace.create(Accessor, 'patch', { spec: { patch: 'theirs' } });
  await namespace.waitForReady(Accessor, 'patch');

  const { data, metadata } = await namespace.get(ConfigMap, 'theirs');
  expect(data).toEqual({ key: 'kept', visited: 'yes' });
  expect(metadata.ownerReferences).toBeUndefined();
});

test.concurrent("deleting somebody else's object is a Conflict even if the watch leaves it out", async () => {
  const namespace = await operator.namespace();
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  await namespace.create(PersistentVolumeClaim, 'theirs', { spec });
  // A local control plane never takes this finalizer off, so it would hold the namespace for ever.
  await namespace.patch(PersistentVolumeClaim, 'theirs', { metadata: { finalizers: null } });

  for (const name of ['theirs', 'missing'])
    await namespace.create(Accessor, name, { spec: { deleteClaim: name } });

  await namespace.waitForCondition(Accessor, 'theirs', {
    reason: 'Conflict',
    message: 'PersistentVolumeClaim',
  });
  await namespace.waitForReady(Accessor, 'missing');
  expect((await namespace.get(PersistentVolumeClaim, 'theirs')).metadata.deletionTimestamp).toBeUndefined();
});

test.concurrent('a name that is a path is refused', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Accessor, 'round', { spec: { patch: '../secrets/token' } });

  const accessor = await namespace.waitForCondition(Accessor, 'round', { status: 'False' });

  expect(accessor).toHaveCondition({ reason: 'InvalidSpec', message: 'cannot be the name of a ConfigMap' });
});
