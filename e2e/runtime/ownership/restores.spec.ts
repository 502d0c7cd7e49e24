import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, secretText } from '@windlass/runtime';
import { restoreFromBackup, sharedCluster } from '@windlass/testing';
import { Site } from '../fixtures/owned-objects.ts';
import { KeyPatcher } from '../fixtures/patch-one-key.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';

const [cluster, ownedObjects, patchOneKey] = await Promise.all([
  sharedCluster(),
  fixture('owned-objects'),
  fixture('patch-one-key'),
]);

async function readySite(spec) {
  const namespace = await cluster.namespace();
  const operator = await namespace.startOperator(ownedObjects);
  await namespace.create(Site, 'shop', { spec });
  await namespace.waitForReady(Site, 'shop');
  return { namespace, operator };
}

test.concurrent(
  "after a restore with kubectl, a key that is no longer wanted goes, and a user's stays",
  async () => {
    const { namespace, operator } = await readySite({ keys: { old: 'value' } });
    await namespace.patch(Secret, 'shop', { stringData: { theirs: 'kept' } });
    await operator.stop();
    await restoreFromBackup(namespace, ownedObjects, { withStatus: false });
    await operator.start();
    await namespace.waitForReady(Site, 'shop');

    await namespace.patch(Site, 'shop', { spec: { keys: { old: null } } });
    await namespace.waitForReady(Site, 'shop');

    expect(secretText(await namespace.get(Secret, 'shop'))).toEqual({ motto: 'onward', theirs: 'kept' });
  },
);

test.concurrent('a restored object goes if the spec has dropped it since the backup', async () => {
  const { namespace, operator } = await readySite({ pages: ['home', 'sale'] });
  await operator.stop();
  await restoreFromBackup(namespace, ownedObjects, { withStatus: true });
  await namespace.patch(Site, 'shop', { spec: { pages: ['home'] } });

  await operator.start();

  await namespace.waitForDeletion(ConfigMap, 'shop-sale', { timeout: 20_000 });
  expect(await namespace.find(ConfigMap, 'shop-home')).toBeDefined();
});

test.concurrent(
  'a copy and an orphan outlive a primary that names neither, though it had to wait',
  async () => {
    const { namespace, operator } = await readySite({ secretName: 'orphan' });
    await namespace.delete(Site, 'shop', { propagationPolicy: 'Orphan' });
    await namespace.waitForDeletion(Site, 'shop');
    await namespace.create(Site, 'shop', { spec: { approval: true } });
    await namespace.waitForCondition(Site, 'shop', { reason: 'Waiting' });
    const { labels, annotations } = (await namespace.get(Secret, 'shop')).metadata;
    await namespace.create(Secret, 'copy', { metadata: { labels, annotations } });
    await operator.restart();
    await nudge(operator, namespace, Site, 'shop');

    await namespace.delete(Site, 'shop');
    await namespace.waitForDeletion(Secret, 'shop');

    const left = (await namespace.list(Secret)).map(({ metadata }) => [
      metadata.name,
      metadata.ownerReferences,
    ]);
    expect(left).toEqual([
      ['copy', undefined],
      ['orphan', undefined],
    ]);
  },
);

test.concurrent(
  'after a restore with kubectl, a patch that takes over can still release its field',
  async () => {
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(patchOneKey);
    await namespace.create(ConfigMap, 'target', { data: { own: 'kept' } });
    await namespace.create(KeyPatcher, 'tag', { spec: { targets: ['target'], takeOver: true } });
    await namespace.waitForReady(KeyPatcher, 'tag');
    await operator.stop();
    await restoreFromBackup(namespace, patchOneKey, { withStatus: false });
    await operator.start();
    await namespace.waitForReady(KeyPatcher, 'tag');

    await namespace.delete(KeyPatcher, 'tag');
    await namespace.waitForDeletion(KeyPatcher, 'tag');

    expect((await namespace.get(ConfigMap, 'target')).data).toEqual({ own: 'kept' });
  },
);
