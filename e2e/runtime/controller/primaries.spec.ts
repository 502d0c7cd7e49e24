import { expect, test } from '@jest/globals';
import { ConfigMap, Namespace, ServiceAccount } from '@windlass/runtime';
import { sharedCluster, uniqueName } from '@windlass/testing';
import { stampFrom } from '../fixtures/built-in-primaries.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const builtInPrimaries = await fixture('built-in-primaries');
// A cluster-scoped primary is in no namespace, so only a label keeps those of other runs away.
const labels = { run: uniqueName('run') };
const operator = await cluster.startOperator(builtInPrimaries, {
  flags: ['--selector', `run=${labels.run}`],
});

const optedIn = { labels, annotations: { [stampFrom]: 'source' } };

test.concurrent('a built-in primary that opts in is patched, and released when it opts out', async () => {
  const namespace = await operator.namespace();
  const bystander = await namespace.create(ConfigMap, 'bystander', { metadata: { labels } });
  await namespace.create(ConfigMap, 'source', { data: { stamp: 'first' } });
  await namespace.create(ConfigMap, 'letter', { metadata: optedIn, data: { text: 'kept' } });
  await namespace.waitFor(ConfigMap, 'letter', ({ data }) => data?.stamp === 'first');
  await namespace.patch(ConfigMap, 'source', { data: { stamp: 'second' } });
  await namespace.waitFor(ConfigMap, 'letter', ({ data }) => data?.stamp === 'second');

  await namespace.annotate(ConfigMap, 'letter', { [stampFrom]: null });

  const { data, metadata } = await namespace.waitFor(ConfigMap, 'letter', (letter) => !letter.data?.stamp);
  expect(data).toEqual({ text: 'kept' });
  expect(metadata.finalizers).toBeUndefined();
  expect(operator.passes(bystander)).toEqual([]);
});

test.concurrent('a primary that has no status tells of its wait in an Event', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'letter', { metadata: optedIn });

  const event = await namespace.waitForEvent(ConfigMap, 'letter', { reason: 'Waiting' });

  expect(event.message).toBe(`ConfigMap ${namespace.name}/source does not exist. Create it`);
});

test.concurrent('a primary that opts out loses the finalizer that only its patches needed', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'source');
  await namespace.create(ServiceAccount, 'clerk', { metadata: optedIn });
  await namespace.waitFor(ConfigMap, 'source', ({ data }) => data?.signed === 'clerk');

  await namespace.annotate(ServiceAccount, 'clerk', { [stampFrom]: null });

  await namespace.waitFor(ServiceAccount, 'clerk', ({ metadata }) => !metadata.finalizers);
  expect((await namespace.get(ConfigMap, 'source')).data).toBeUndefined();
});

test.concurrent(
  "a cluster-scoped primary owns an object, whose arrival wakes another controller's reader",
  async () => {
    const namespace = await operator.namespace();
    await operator.waitForPasses(await namespace.create(ConfigMap, 'letter', { metadata: optedIn }));

    const { metadata } = await cluster.patch(Namespace, namespace.name, { metadata: optedIn });

    await namespace.waitFor(ConfigMap, 'letter', ({ data }) => data?.stamp === namespace.name);
    const source = await namespace.get(ConfigMap, 'source');
    expect(source.metadata.ownerReferences).toMatchObject([{ kind: 'Namespace', uid: metadata.uid }]);
  },
);

test.concurrent('a primary that opted out while the operator was down is released', async () => {
  const namespace = await cluster.namespace();
  const own = { run: uniqueName('run') };
  await using second = await namespace.startOperator(builtInPrimaries, {
    flags: ['--selector', `run=${own.run}`],
  });
  await namespace.create(ConfigMap, 'source', { data: { stamp: 'first' } });
  await namespace.create(ConfigMap, 'letter', { metadata: { ...optedIn, labels: own }, data: { a: 'kept' } });
  await namespace.waitFor(ConfigMap, 'letter', ({ data }) => data?.stamp);

  await second.kill();
  await namespace.annotate(ConfigMap, 'letter', { [stampFrom]: null });
  await second.start();

  const { data } = await namespace.waitFor(ConfigMap, 'letter', (letter) => !letter.data?.stamp);
  expect(data).toEqual({ a: 'kept' });
});
