import { expect, test } from '@jest/globals';
import { Service } from '@windlass/runtime';
import { conditionOf, eventually, sharedCluster } from '@windlass/testing';
import { Order, Parcel } from '../fixtures/custom-reporting.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const customReporting = await fixture('custom-reporting');
const operator = await cluster.startOperator(customReporting);

test.concurrent("a wait's own reason shows in Ready, though its step has no condition", async () => {
  const namespace = await operator.namespace();
  await namespace.create(Order, 'one', { spec: { state: 'packing' } });
  const order = await namespace.waitForCondition(Order, 'one', { status: 'False', reason: 'Packing' });
  expect(['Payment', 'Stalled'].map((type) => conditionOf(order, type))).toEqual([undefined, undefined]);
});

test.concurrent("a rejection's own reason stalls, and is one Warning through a kill", async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(customReporting);
  await namespace.create(Order, 'one', { spec: { state: 'Unpaid' } });
  await namespace.waitForCondition(Order, 'one', { type: 'Stalled', status: 'True', reason: 'Unpaid' });
  await namespace.waitForEvent(Order, 'one', { type: 'Warning', reason: 'Unpaid' });

  await own.kill();
  await namespace.patch(Order, 'one', { spec: { state: 'paid' } });
  await own.start();
  await namespace.waitForEvent(Order, 'one', { reason: 'Recovered' });
  const warnings = (await namespace.events(Order, 'one')).filter(({ type }) => type === 'Warning');
  expect(warnings).toMatchObject([{ reason: 'Unpaid', count: 1 }]);
});

test.concurrent(
  'resources that are not Ready are counted by reason, through a restart, until they go',
  async () => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(customReporting);
    const expectCounts = (counts: Record<string, number>) =>
      eventually(async () => {
        const { samples } = await own.metrics();
        const counted = samples.filter(
          ({ name, value }) => name === 'windlass_resources_not_ready' && value !== 0,
        );
        expect(Object.fromEntries(counted.map(({ labels, value }) => [labels.reason, value]))).toEqual(
          counts,
        );
      });
    const states = { a: 'packing', b: 'packing', c: 'Unpaid', d: 'not paid', e: 'paid' };
    for (const [name, state] of Object.entries(states))
      await namespace.create(Order, name, { spec: { state } });
    await expectCounts({ Packing: 2, Unpaid: 1, Failed: 1 });

    await own.kill();
    await own.start();
    await expectCounts({ Packing: 2, Unpaid: 1, Failed: 1 });

    await namespace.patch(Order, 'a', { spec: { state: 'paid' } });
    await namespace.delete(Order, 'b');
    await namespace.delete(Order, 'd');
    await namespace.patch(Order, 'e', { metadata: { annotations: { 'windlass.dev/paused': 'true' } } });
    await expectCounts({ Unpaid: 1, Paused: 1 });
  },
);

test.concurrent.each([
  ['not paid', 'PascalCase'],
  ['Reconciled', 'means something else'],
])('the reason "%s" is an error in the pass', async (state, message) => {
  const namespace = await operator.namespace();
  await namespace.create(Order, 'one', { spec: { state } });
  const order = await namespace.waitForCondition(Order, 'one', { status: 'False', reason: 'Failed' });
  expect(conditionOf(order, 'Ready')?.message).toContain(message);
});

test.concurrent('an own condition follows its needs, and has no bearing on Ready', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Parcel, 'model');
  await namespace.create(Order, 'one', { spec: { like: 'model' } });
  expect(await namespace.waitForReady(Order, 'one')).toHaveCondition({
    type: 'Heavy',
    status: 'False',
    reason: 'Weighed',
  });
  await namespace.patch(Parcel, 'model', { spec: { grams: 2000 } });
  await namespace.waitForCondition(Order, 'one', { type: 'Heavy', status: 'True' });

  await namespace.delete(Parcel, 'model');
  expect(await namespace.waitForCondition(Order, 'one', { reason: 'Waiting' })).toHaveCondition({
    type: 'Heavy',
    status: 'True',
  });
  await namespace.patch(Order, 'one', { spec: { like: null } });
  expect(conditionOf(await namespace.waitForReady(Order, 'one'), 'Heavy')).toBeUndefined();
});

test.concurrent('our own kind is read through its schema, whether it is owned or only read', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Parcel, 'model', { spec: { city: 'Lima' } });
  await namespace.create(Order, 'one', { spec: { like: 'model' } });
  expect((await namespace.waitForReady(Order, 'one')).status).toMatchObject({ city: 'OSLO', like: 'LIMA' });

  await nudge(operator, namespace, Order, 'one');
  expect(operator.passes(await namespace.get(Order, 'one')).at(-1)).toMatchObject({ writes: 0 });
});

test.concurrent(
  'an invalid object of our own kind holds up its own namespace, and is left out in others',
  async () => {
    await using own = await cluster.startOperator(customReporting);
    const [home, other] = [await own.namespace(), await own.namespace()];
    await home.create(Parcel, 'lost', { spec: { city: '' } });
    for (const namespace of [home, other]) await namespace.create(Order, 'one', { spec: { survey: true } });

    await home.waitForCondition(Order, 'one', {
      reason: 'Waiting',
      message: /Correct Parcel .*\/lost: spec.city: Name a city/,
    });
    await other.waitForEvent(Order, 'one', { type: 'Warning', reason: 'InvalidObject' });
    expect(await other.waitForReady(Order, 'one')).toBeReady();
  },
);

test.concurrent('metadata that an owned object cannot get is not dropped in silence', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Order, 'one', { spec: { spread: true } });
  const { message } = await namespace.waitForEvent(Order, 'one', {
    type: 'Warning',
    reason: 'IgnoredMetadata',
  });
  expect(message).toContain('the metadata finalizers:');
});

test.concurrent("a histogram has the author's buckets", async () => {
  const namespace = await operator.namespace();
  await namespace.create(Order, 'one');
  await namespace.waitForReady(Order, 'one');
  const metrics = await operator.metrics();
  const upTo = (le: string) => metrics.sum('parcel_grams_bucket', { controller: 'order', le });
  expect([upTo('100'), upTo('1000')]).toEqual([0, metrics.sum('parcel_grams_count')]);
  expect(upTo('1000')).toBeGreaterThan(0);
});

test.concurrent(
  "client-node uses the operator's connection, with the rights in its permissions",
  async () => {
    const namespace = await operator.namespace();
    await namespace.createAccount('courier');
    await namespace.create(Order, 'one', { spec: { tokenFor: 'courier' } });
    expect((await namespace.waitForReady(Order, 'one')).status?.tokenExpires).toBe(true);
  },
);

test.concurrent(
  "two primaries share another object's status, and each takes back its own part after a kill",
  async () => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(customReporting);
    await namespace.create(Service, 'depot', { spec: { ports: [{ port: 80 }] } });
    const types = async () =>
      (await namespace.get(Service, 'depot')).status?.conditions?.map(({ type }) => type);
    for (const name of ['one', 'two']) {
      await namespace.create(Order, name, { spec: { services: ['depot'] } });
      await namespace.waitForReady(Order, name);
    }
    expect(await types()).toEqual(['one', 'two']);
    expect(await own.account.can('patch', Service)).toBe(false);

    await own.kill();
    await namespace.delete(Order, 'one');
    await own.start();
    await namespace.waitForDeletion(Order, 'one');
    expect(await types()).toEqual(['two']);
  },
);
