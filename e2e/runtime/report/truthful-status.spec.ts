import { expect, test } from '@jest/globals';
import { ConfigMap, ServiceAccount } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { StatusCase } from '../fixtures/failing-status.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('failing-status'));

async function ready() {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'settings');
  await namespace.create(StatusCase, 'shop', { spec: { items: ['a'] } });
  return { namespace, resource: await namespace.waitForReady(StatusCase, 'shop') };
}

test.concurrent(
  'a status that the server refuses is Failed, with the field, and the rest goes on being written',
  async () => {
    const { namespace } = await ready();
    await namespace.patch(StatusCase, 'shop', { spec: { items: ['a', 'b', 'c'] } });
    const failed = await namespace.waitForCondition(StatusCase, 'shop', {
      reason: 'Failed',
      message: 'status.items',
    });
    expect(failed.status).toMatchObject({ items: ['a'], itemCount: 3 });

    await namespace.delete(ConfigMap, 'settings');
    await namespace.waitForCondition(StatusCase, 'shop', { type: 'Settings', reason: 'Waiting' });

    await namespace.create(ConfigMap, 'settings');
    await namespace.patch(StatusCase, 'shop', { spec: { items: ['b'] } });
    expect((await namespace.waitForReady(StatusCase, 'shop')).status?.items).toEqual(['b']);
  },
);

test.concurrent(
  'a status callback that throws costs only its own field, and the message names it',
  async () => {
    const { namespace } = await ready();
    await namespace.patch(StatusCase, 'shop', { spec: { items: [], throws: true } });

    const failed = await namespace.waitForCondition(StatusCase, 'shop', { reason: 'Failed' });

    expect(failed).toHaveCondition({ message: 'Cannot work out status.fragile: No such property' });
    expect(failed).toHaveCondition({ type: 'Account', status: 'True' });
    expect(failed.status).toMatchObject({ items: [], fragile: 'whole', itemCount: 0 });
    await namespace.waitForEvent(StatusCase, 'shop', { reason: 'Noticed' });
  },
);

test.concurrent('a pass that creates an object which it had listed earlier gets another pass', async () => {
  const { namespace } = await ready();
  const counted = await namespace.waitFor(StatusCase, 'shop', ({ status }) => status?.ownedCount === 1);
  expect(counted).toBeReady();
});

test.concurrent('an object of which "keep" makes undefined stays in a list', async () => {
  expect((await ready()).resource.status?.colours).toEqual(['none']);
});

test.concurrent("a status field follows its dependent's output while the ready check is unmet", async () => {
  const { namespace } = await ready();
  await namespace.patch(ServiceAccount, 'shop', { secrets: [{ name: 'token' }] });

  const waiting = await namespace.waitForCondition(StatusCase, 'shop', { message: 'It has a token Secret' });

  expect(waiting.status?.accountSecrets).toBe(1);
});
