import { expect, test } from '@jest/globals';
import { ConfigMap, ResourceQuota, Service, StatefulSet } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { RecreationCase } from '../fixtures/blocked-recreation.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('blocked-recreation'));

async function ready(spec = {}) {
  const namespace = await operator.namespace();
  await namespace.create(RecreationCase, 'shop', { spec });
  await namespace.waitForReady(RecreationCase, 'shop');
  return namespace;
}

test.concurrent.each([
  ['selector', { tier: 'other' }],
  ['volumeClaimTemplates', { claims: ['data', 'logs'] }],
])('a StatefulSet whose pods would stay is not made anew with another %s', async (field, spec) => {
  const namespace = await ready();
  const before = await namespace.get(StatefulSet, 'shop');

  await namespace.patch(RecreationCase, 'shop', { spec });
  await namespace.waitForCondition(RecreationCase, 'shop', {
    reason: 'InvalidSpec',
    message: `another spec.${field}`,
  });

  expect(await namespace.get(StatefulSet, 'shop')).toEqual(before);
});

const noRoom = { reason: 'Conflict', message: 'no room for a second one beside it. Delete it' };

test.concurrent(
  'an object that holds a node port is replaced once somebody deletes it, as the message says',
  async () => {
    // The API server picks ports from above 30085 by itself.
    const namespace = await ready({ service: { nodePort: 30_042, balancerClass: 'first' } });
    await namespace.patch(RecreationCase, 'shop', { spec: { service: { balancerClass: 'second' } } });
    await namespace.waitForCondition(RecreationCase, 'shop', noRoom);

    await namespace.delete(Service, 'shop');

    await namespace.waitForReady(RecreationCase, 'shop');
    expect((await namespace.get(Service, 'shop')).spec?.loadBalancerClass).toBe('second');
    await namespace.delete(RecreationCase, 'shop');
    await namespace.waitForDeletion(Service, 'shop');
  },
);

test.concurrent('one that fills its quota gets the same message', async () => {
  const namespace = await ready();
  const hard = { configmaps: '1' };
  await namespace.create(ResourceQuota, 'quota', { spec: { hard } });
  // A local control plane has no controller that counts what is in use.
  await namespace.patch(ResourceQuota, 'quota', { status: { hard, used: hard } }, { subresource: 'status' });
  await namespace.eventually(() =>
    expect(namespace.create(ConfigMap, 'probe', {}, { dryRun: true })).rejects.toThrow('exceeded quota'),
  );

  await namespace.patch(RecreationCase, 'shop', { spec: { motto: 'down' } });

  await namespace.waitForCondition(RecreationCase, 'shop', noRoom);
});
