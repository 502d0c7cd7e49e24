import { expect, test } from '@jest/globals';
import { ClusterRole, ClusterRoleBinding, Namespace, ResourceQuota } from '@windlass/runtime';
import { sharedCluster, verifyOperator } from '@windlass/testing';
import { recipe } from '../support/fixture.ts';
import { role, Team, uniqueNameOf } from './teams.ts';

// This operator watches all namespaces, so these tests take turns.
const [cluster, teams] = await Promise.all([sharedCluster(), recipe('teams')]);
await cluster.apply(ClusterRole, role, {
  rules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }],
});

test('teams of one name get their own namespaces, and those deleted during downtime leave nothing', async () => {
  await using operator = await cluster.startOperator(teams, { namespaces: 'all' });
  const [first, second] = [await cluster.namespace(), await cluster.namespace()];
  await first.create(Team, 'web.eu');
  await second.create(Team, 'web.eu', { spec: { deletionPolicy: 'Retain' } });
  const names = [await first.waitForReady(Team, 'web.eu'), await second.waitForReady(Team, 'web.eu')].map(
    uniqueNameOf,
  );
  const exist = (kind) => Promise.all(names.map(async (name) => !!(await cluster.find(kind, name))));
  expect([await exist(Namespace), await exist(ClusterRoleBinding)].flat()).toEqual([true, true, true, true]);
  expect(await cluster.in(names[1]!).list(ResourceQuota)).toHaveLength(1);
  expect(await operator.account.can('bind', ClusterRole)).toBe(false);

  await operator.kill();
  for (const namespace of [first, second]) await namespace.delete(Team, 'web.eu');
  await operator.start();
  for (const namespace of [first, second]) await namespace.waitForDeletion(Team, 'web.eu');
  expect([await exist(Namespace), await exist(ClusterRoleBinding)].flat()).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(await cluster.in(names[1]!).list(ResourceQuota)).toHaveLength(1);
  await cluster.delete(Namespace, names[1]!);
});

test('it survives a crash at any write, and an administrator', async () => {
  const nameIn = (namespace) => uniqueNameOf({ metadata: { namespace: namespace.name, name: 'web' } });
  const { struck } = await verifyOperator(cluster, teams, {
    sample: 1,
    namespaces: 'all',
    story: {
      async create(namespace) {
        await namespace.create(Team, 'web');
        await namespace.waitForReady(Team, 'web');
      },
      async delete(namespace) {
        await namespace.delete(Team, 'web');
        await namespace.waitForDeletion(Team, 'web');
      },
    },
    externalState: async (namespace) => ({
      namespace: !!(await cluster.find(Namespace, nameIn(namespace))),
      quota: !!(await cluster.in(nameIn(namespace)).find(ResourceQuota, 'team')),
      binding: !!(await cluster.find(ClusterRoleBinding, nameIn(namespace))),
    }),
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
