import { expect, test } from '@jest/globals';
import { ConfigMap, ServiceAccount } from '@windlass/runtime';
import { runPlan, sharedCluster } from '@windlass/testing';
import { Registration } from '../fixtures/external-cleanup.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const [cluster, externalCleanup, ledger] = await Promise.all([
  sharedCluster(),
  fixture('external-cleanup'),
  Ledger.start(),
]);
const { env } = ledger;
const operator = await cluster.startOperator(externalCleanup, { env });

async function registered(spec = {}) {
  const namespace = await operator.namespace();
  await namespace.create(ServiceAccount, 'registrar');
  for (const name of ['eu', 'us'])
    await namespace.create(ConfigMap, name, { metadata: { labels: { role: 'region' } } });
  await namespace.create(Registration, 'shop', { spec });
  await namespace.waitForReady(Registration, 'shop');
  const key = `${namespace.name}/shop`;
  const planDeletion = async () =>
    (await runPlan(cluster, externalCleanup, ['shop', '--delete', '-n', namespace.name], { env })).stdout;
  return { namespace, key, planDeletion };
}

test.concurrent('cleanup gets a list and access, in a plan and in fact', async () => {
  const { namespace, key, planDeletion } = await registered();
  const description = 'Unregister in eu,us as registrar';
  expect(await planDeletion()).toContain(`* ${description}`);
  expect(ledger.entries.has(key)).toBe(true);

  await namespace.delete(Registration, 'shop');
  await namespace.waitForDeletion(Registration, 'shop');

  expect(ledger.entries.has(key)).toBe(false);
  const { wrote } = await operator.waitForLog({ object: key, result: 'Released' });
  expect(wrote).toContainEqual({ verb: 'effect', description });
  expect(operator.logs({ object: key, msg: 'Said goodbye' })).not.toEqual([]);
});

test.concurrent(
  'a retained object stays, and its primary can be deleted while the server is down',
  async () => {
    const { namespace, key, planDeletion } = await registered({ keep: true });
    expect(await planDeletion()).not.toContain('Unregister');
    ledger.fail({ key });

    await namespace.delete(Registration, 'shop');
    await namespace.waitForDeletion(Registration, 'shop');

    expect(ledger.writes(key)).toEqual([`PUT ${key}`]);
  },
);

test.concurrent('a retained object that is switched off stays, until it is no longer retained', async () => {
  const { namespace, key } = await registered({ keep: true });
  await namespace.patch(Registration, 'shop', { spec: { enabled: false } });
  await namespace.waitForCondition(Registration, 'shop', { type: 'Entry', reason: 'Absent' });
  expect(ledger.entries.has(key)).toBe(true);

  await namespace.patch(Registration, 'shop', { spec: { keep: false } });
  await namespace.waitForReady(Registration, 'shop');
  expect(ledger.entries.has(key)).toBe(false);
});
