import { expect, test } from '@jest/globals';
import { crds } from '@windlass/manifests';
import { ConfigMap, CustomResourceDefinition } from '@windlass/runtime';
import { conditionOf, sharedCluster } from '@windlass/testing';
import { Host, Plugin } from '../fixtures/optional-dependents.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const crdName = 'plugins.plugins.windlass.dev';
// Kept servers may have it from a run that was cut short.
if (await cluster.find(CustomResourceDefinition, crdName)) await removeCrd();
const optionalDependents = await fixture('optional-dependents');
const operator = await cluster.startOperator(optionalDependents);
const namespace = await operator.namespace();

async function removeCrd() {
  await cluster.delete(CustomResourceDefinition, crdName);
  await cluster.waitForDeletion(CustomResourceDefinition, crdName);
}

// These are the steps of one story, and run in order.

test('without the CRD the operator is ready, and so is a primary that does not need it', async () => {
  await namespace.create(Host, 'plain');
  expect(conditionOf(await namespace.waitForReady(Host, 'plain'), 'Plugin')?.reason).toBe('Absent');
  expect(operator.logs({ level: 'warn' })).toEqual([]);
});

test('one that needs it waits and names it, while its other dependents work', async () => {
  await namespace.create(Host, 'plugged', { spec: { plugged: true } });
  await namespace.waitForCondition(Host, 'plugged', {
    reason: 'Waiting',
    message: new RegExp(`Install the CRD ${crdName}`),
  });
  expect(await namespace.find(ConfigMap, 'plugged')).toBeDefined();
});

test('it goes on when the CRD is installed', async () => {
  await cluster.install(crds({ name: 'plugins', controllers: [], kinds: [Plugin] }));
  await namespace.waitForReady(Host, 'plugged');
  expect(await namespace.list(Plugin)).toHaveLength(1);
});

test('after a kill, no primary leaves Ready', async () => {
  const history = await namespace.record(Host);
  await operator.kill();
  const since = operator.mark();
  await operator.start();
  await operator.waitForPasses(await namespace.get(Host, 'plugged'), 1, { since });
  expect(history.changes).toEqual([]);
});

test('when the CRD is removed the primary waits again, and can be deleted', async () => {
  await removeCrd();
  await namespace.waitForCondition(Host, 'plugged', { reason: 'Waiting', message: /Install the CRD/ });
  await namespace.delete(Host, 'plugged');
  await namespace.waitForDeletion(Host, 'plugged');
  expect(await namespace.find(ConfigMap, 'plugged-index')).toBeUndefined();
  expect(await namespace.get(Host, 'plain')).toBeReady();
});

test('without the right to list the kind, a primary that does not need it is ready and can be deleted', async () => {
  const other = await cluster.namespace();
  const account = await other.createAccount();
  await account.grant([{ apiGroups: ['', Host.group], resources: ['*'], verbs: ['*'] }], other);
  await using _ = await other.startOperator(optionalDependents, { account });
  await other.create(Host, 'plain');
  await other.waitForReady(Host, 'plain');
  await other.delete(Host, 'plain');
  await other.waitForDeletion(Host, 'plain');
  expect(await other.find(ConfigMap, 'plain-index')).toBeUndefined();
});
