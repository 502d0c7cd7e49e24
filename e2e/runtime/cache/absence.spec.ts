import { expect, test } from '@jest/globals';
import { ConfigMap, Namespace } from '@windlass/runtime';
import { sharedCluster, uniqueName } from '@windlass/testing';
import { ClusterOwner } from '../fixtures/cluster-scoped-owner.ts';
import { Task } from '../fixtures/step-outcomes.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const cluster = await sharedCluster();
const [clusterScopedOwner, stepOutcomes] = await Promise.all(
  ['cluster-scoped-owner', 'step-outcomes'].map(fixture),
);
const ledger = await Ledger.start();
const { env } = ledger;

test.concurrent(
  'a primary gets a pass when a namespace that it read in leaves the selector, or returns',
  async () => {
    await using operator = await cluster.startOperator(stepOutcomes, { env });
    const [home, away] = [await operator.namespace(), await operator.namespace()];
    const { labels } = (await cluster.get(Namespace, away.name)).metadata;
    await away.create(ConfigMap, 'door', { data: { state: 'open' } });
    await home.create(Task, 'job', { spec: { gate: 'door', gateNamespace: away.name } });
    await home.waitForReady(Task, 'job');

    await cluster.patch(Namespace, away.name, { metadata: { labels: null } });
    const cutOff = await home.waitForCondition(Task, 'job', { status: 'False' });
    expect(cutOff).toHaveCondition({ reason: 'Failed', message: away.name });

    await cluster.patch(Namespace, away.name, { metadata: { labels } });
    await home.waitForReady(Task, 'job');
  },
);

// These two take turns, because each operator sees every ClusterOwner.
test('a cluster-scoped primary is served while the namespace selector matches nothing', async () => {
  await using _ = await cluster.startOperator(clusterScopedOwner, { env });
  const name = uniqueName('clusterowner');

  await cluster.create(ClusterOwner, name);

  expect(await cluster.waitForReady(ClusterOwner, name)).toBeReady();
});

test('deletion waits for an owned Namespace that is still terminating', async () => {
  await using operator = await cluster.startOperator(clusterScopedOwner, { env, namespaces: 'all' });
  const name = uniqueName('clusterowner');
  await cluster.create(ClusterOwner, name);
  await cluster.waitForReady(ClusterOwner, name);
  const owned = cluster.in(name);
  await owned.create(ConfigMap, 'slow', { metadata: { finalizers: ['test.windlass.dev/hold'] } });

  await cluster.delete(ClusterOwner, name);
  await owned.waitFor(ConfigMap, 'slow', ({ metadata }) => metadata.deletionTimestamp);
  expect(ledger.entries.has(name)).toBe(true);
  await cluster.waitForCondition(ClusterOwner, name, { reason: 'Deleting', message: name });

  await owned.patch(ConfigMap, 'slow', { metadata: { finalizers: null } });
  await cluster.waitForDeletion(ClusterOwner, name);
  expect(await cluster.find(Namespace, name)).toBeUndefined();
  expect(ledger.entries.has(name)).toBe(false);
  expect(operator.logs({ level: 'error' })).toEqual([]);
});
