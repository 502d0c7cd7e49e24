import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Site } from '../fixtures/owned-objects.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const ownedObjects = await fixture('owned-objects');
const inShard = (shard) => ({ metadata: { labels: { shard } } });
const pagesIn = async (namespace) =>
  (await namespace.list(ConfigMap))
    .map(({ metadata }) => metadata.name)
    .filter((name) => name.startsWith('shop-'));

/** The Site `shop` belongs to shard a, and is converged. Shard b runs behind a proxy, with a Site of its own. */
async function twoShards(stack) {
  const namespace = await cluster.namespace();
  const proxy = stack.use(await cluster.startProxy());
  const b = stack.use(await namespace.startOperator(ownedObjects, { proxy, flags: ['--selector=shard=b'] }));
  await using a = await namespace.startOperator(ownedObjects, { flags: ['--selector=shard=a'] });
  await a.waitForPasses(
    await namespace.create(Site, 'shop', { ...inShard('a'), spec: { pages: ['home', 'sale'] } }),
  );
  // Its passes see the other shard's objects of each kind go by, because a repair follows the watch.
  await b.waitForPasses(
    await namespace.create(Site, 'witness', { ...inShard('b'), spec: { pages: ['home'] } }),
  );
  await namespace.delete(ConfigMap, 'witness-home');
  await namespace.waitFor(ConfigMap, 'witness-home', () => true);
  await nudge(b, namespace, Site, 'witness');
  proxy.clearRequests();
  return { namespace, proxy, b };
}

test.concurrent("the API server picks a shard's resources, and its restart costs no single GET", async () => {
  await using stack = new AsyncDisposableStack();
  const { namespace, proxy, b } = await twoShards(stack);
  await b.restart();
  await nudge(b, namespace, Site, 'witness');

  const selectors = proxy.requests({ kind: Site }).map(({ query }) => query.labelSelector);
  expect(new Set(selectors)).toEqual(new Set(['shard=b']));
  expect(proxy.requests({ verb: 'get' })).toEqual([]);
});

test.concurrent(
  'a resource that moves in has its objects fetched once, and those it no longer wants deleted',
  async () => {
    await using stack = new AsyncDisposableStack();
    const { namespace, proxy, b } = await twoShards(stack);

    await b.waitForPasses(
      await namespace.patch(Site, 'shop', { ...inShard('b'), spec: { pages: ['home'] } }),
    );
    await nudge(b, namespace, Site, 'shop');

    expect(await pagesIn(namespace)).toEqual(['shop-home']);
    expect(
      proxy
        .requests({ verb: 'get', kind: ConfigMap })
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['shop-home', 'shop-sale']);
    expect(proxy.requests({ verb: 'list' })).toEqual([]);
    await namespace.delete(Secret, 'shop');
    await namespace.waitFor(Secret, 'shop', () => true);
  },
);

test.concurrent('an object that is deleted while it is being fetched is made again', async () => {
  await using stack = new AsyncDisposableStack();
  const { namespace, proxy, b } = await twoShards(stack);
  const held = proxy.holdResponse({ verb: 'get', kind: ConfigMap, name: 'shop-home' });
  await namespace.patch(Site, 'shop', inShard('b'));
  await held.waitForHit();
  for (const name of ['shop-home', 'witness-home']) await namespace.delete(ConfigMap, name);
  await namespace.waitFor(ConfigMap, 'witness-home', () => true);
  held.remove();

  await b.waitForPasses(await namespace.get(Site, 'shop'));
  expect(await pagesIn(namespace)).toEqual(['shop-home', 'shop-sale']);
});

test.concurrent("another shard's objects are not kept, however slow the list of resources is", async () => {
  await using stack = new AsyncDisposableStack();
  const { namespace, proxy, b } = await twoShards(stack);
  proxy.delay({ verb: 'list', kind: Site }, 1000);
  const since = b.mark();
  await b.restart();
  await b.waitForPasses(await namespace.patch(Site, 'shop', inShard('b')), 1, { since });

  expect(proxy.requests({ verb: 'get', kind: ConfigMap })).toHaveLength(2);
});
