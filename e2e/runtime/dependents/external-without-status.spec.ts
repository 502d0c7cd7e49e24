import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const [cluster, withoutStatus, ledger] = await Promise.all([
  sharedCluster(),
  fixture('external-without-status'),
  Ledger.start(),
]);
const operator = await cluster.startOperator(withoutStatus, { env: ledger.env });

async function withEntry() {
  const namespace = await operator.namespace();
  await operator.waitForPasses(await namespace.create(ConfigMap, 'shop'));
  const entries = () => [...ledger.entries.keys()].filter((key) => key.startsWith(namespace.name));
  return { namespace, entries };
}

test.concurrent('a change of the id is a Conflict, and nothing new is made', async () => {
  const { namespace, entries } = await withEntry();
  await namespace.patch(ConfigMap, 'shop', { data: { key: 'second' } });
  await namespace.waitForEvent(
    ConfigMap,
    'shop',
    { reason: 'Conflict', message: /\/first".*\/second"/ },
    { timeout: 20_000 },
  );
  expect(entries()).toEqual([`${namespace.name}/first`]);
});

test.concurrent('the record goes with the entry', async () => {
  const { namespace, entries } = await withEntry();
  expect((await namespace.get(ConfigMap, 'shop')).metadata.annotations).toBeDefined();
  await namespace.patch(ConfigMap, 'shop', { data: { off: 'true' } });
  await namespace.waitFor(ConfigMap, 'shop', ({ metadata }) => !metadata.annotations);
  expect(entries()).toEqual([]);
});

test.concurrent(
  'a finalizer that kubectl replace has dropped comes back, even if the new data is rejected',
  async () => {
    const { namespace, entries } = await withEntry();
    const file = {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'shop' },
      data: { broken: 'true' },
    };
    await namespace.kubectl(['replace', '--filename=-'], { input: JSON.stringify(file) });
    await namespace.waitForEvent(ConfigMap, 'shop', { reason: 'InvalidSpec' });

    await namespace.delete(ConfigMap, 'shop');
    await namespace.waitForDeletion(ConfigMap, 'shop');

    expect(entries()).toEqual([]);
  },
);
