import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { ValueSource } from '../fixtures/free-form-values.ts';
import { Note } from '../fixtures/owned-secret.ts';
import { Retainer } from '../fixtures/ownership-options.ts';
import { fixture } from '../support/fixture.ts';

const [cluster, ownedSecret, ownershipOptions, freeFormValues] = await Promise.all([
  sharedCluster(),
  fixture('owned-secret'),
  fixture('ownership-options'),
  fixture('free-form-values'),
]);
/** One more than gets a watch each. */
const many = numbered('team', 21);

test.concurrent("a namespace whose writes all hang does not hold up another's resource", async () => {
  await using proxy = await cluster.startProxy();
  await using operator = await cluster.startOperator(ownedSecret, { proxy, flags: ['--concurrency=4'] });
  const [slow, other] = [await operator.namespace(), await operator.namespace()];
  using hanging = proxy.hold({ verb: 'write', kind: Secret, namespace: slow.name });
  await forAll(numbered('note', 30), (name) => slow.create(Note, name));
  await hanging.waitForHit(3);

  await other.create(Note, 'memo');
  await other.waitForReady(Note, 'memo');

  // A fourth would be sent once a worker was free, after a request's 30 s.
  expect(hanging.hits).toHaveLength(3);
});

test.concurrent(
  'a deletion lists what is owned by label once, however many namespaces share the watch',
  async () => {
    await using proxy = await cluster.startProxy();
    await using operator = await cluster.startOperator(ownershipOptions, { proxy });
    await forAll(many, () => operator.namespace());
    const home = await operator.namespace();
    await home.create(Retainer, 'shop', { spec: { copies: [home.name] } });
    await home.waitForReady(Retainer, 'shop');

    await home.delete(Retainer, 'shop');
    await home.waitForDeletion(Retainer, 'shop');

    const searches = proxy.requests({
      verb: 'list',
      where: ({ query }) => String(query.labelSelector).includes('owner-uid'),
    });
    expect(new Set(searches.map(({ namespace }) => namespace))).toEqual(new Set([undefined]));
    expect(await home.find(ConfigMap, 'shop')).toBeUndefined();
  },
);

test.concurrent('after a short spell of 403s, the namespaces share their watch again', async () => {
  await using proxy = await cluster.startProxy();
  await using operator = await cluster.startOperator(ownedSecret, { proxy });
  const watches = () => proxy.openWatches({ kind: Note }).map(({ namespace }) => namespace ?? 'all');
  await forAll(many.slice(1), () => operator.namespace());
  const first = await operator.namespace();
  await first.eventually(() => expect(watches()).toEqual(['all']));

  const spell = proxy.fail({ kind: Note, where: ({ namespace }) => !namespace }, 403);
  proxy.cutWatches({ kind: Note });
  await first.eventually(() => expect(watches()).toHaveLength(many.length));
  spell.remove();

  await first.eventually(() => expect(watches()).toEqual(['all']));
});

test('it starts on resources and objects that are together larger than its heap', async () => {
  await cluster.install(freeFormValues.crds);
  const namespace = await cluster.namespace();
  // One character beyond Latin-1 doubles what the text takes in memory: 40 times 2 MB, for resources and ConfigMaps each.
  const files = { large: '€'.padEnd(1_000_000, 'x') };
  for (const name of numbered('shop', 40)) await namespace.create(ValueSource, name, { spec: { files } });
  const options = { env: { NODE_OPTIONS: '--max-old-space-size=128' }, flags: ['--concurrency=2'] };
  await using operator = await namespace.startOperator(freeFormValues, options);
  const allReconciled = (since) =>
    namespace.eventually(() => {
      const passes = operator.logs({ msg: 'Pass finished', result: 'Reconciled' }, { since });
      expect(new Set(passes.map(({ object }) => object)).size).toBe(40);
    });
  await allReconciled(0);

  const since = operator.mark();
  await operator.restart();
  await allReconciled(since);
});
