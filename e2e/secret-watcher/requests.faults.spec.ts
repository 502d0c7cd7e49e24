import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { afterPass, caughtUp, createWorkload, rollsOf, settledAfter } from './workloads.ts';

const cluster = await sharedCluster();
const watcher = await app('secret-watcher');

const names = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}-${index}`);

test('the first pass sees all of 800 Secrets that are listed in slow pages, in each of 10 starts', async () => {
  const namespace = await cluster.namespace();
  const labels = { app: 'api' };
  for (const batch of names('secret', 16))
    await Promise.all(
      names(batch, 50).map((name) => namespace.create(Secret, name, { metadata: { labels } })),
    );
  await using proxy = await cluster.startProxy();
  proxy.limitPages({ kind: Secret }, 100);
  proxy.delay({ verb: 'list', kind: Secret }, 30);
  await using operator = await namespace.startOperator(watcher, { proxy });
  await operator.stop();
  const watch = await namespace.create(SecretWatch, 'api', { spec: { selector: { matchLabels: labels } } });

  for (let start = 0; start < 10; start++) {
    const since = operator.mark();
    await operator.start();
    await operator.waitForPasses(watch, 1, { since });
    await operator.stop();
  }

  // A pass that saw any other number would have written it.
  const writes = proxy.writes({ namespace: namespace.name });
  expect(writes.map(({ body }) => body)).toMatchObject([{ status: { secretCount: 800 } }]);
  expect(JSON.stringify((await namespace.get(SecretWatch, 'api')).status).length).toBeLessThan(2000);
}, 300_000);

test.concurrent(
  'a changed Secret costs one GET and runs just its SecretWatches; others cost none',
  async () => {
    const namespace = await cluster.namespace();
    await using proxy = await cluster.startProxy();
    const unrelated = names('unrelated', 50);
    await Promise.all(['shared', 'apart', ...unrelated].map((name) => namespace.create(Secret, name)));
    await using operator = await namespace.startOperator(watcher, { proxy });
    const watchOn = async (secret: string, name: string) => {
      await namespace.create(SecretWatch, name, { spec: { secrets: [{ name: secret }] } });
      const watch = await namespace.waitForReady(SecretWatch, name);
      await operator.waitForPasses(watch);
      return watch;
    };
    const sharing = await Promise.all(names('sharing', 30).map((name) => watchOn('shared', name)));
    await Promise.all(names('apart', 10).map((name) => watchOn('apart', name)));
    const fetched = () => proxy.requests({ verb: 'get', namespace: namespace.name }).map(({ name }) => name);
    expect(fetched()).toEqual(['shared', 'apart']);

    proxy.clearRequests();
    const since = operator.mark();
    const change = (name: string) => namespace.patch(Secret, name, { stringData: { key: 'new' } });
    await Promise.all(unrelated.map(change));
    await change('shared');
    for (const watch of sharing) await operator.waitForPasses(watch, 1, { since });

    expect(fetched()).toEqual(['shared']);
    const passed = operator.logs({ msg: 'Pass finished' }, { since }).map(({ object }) => object);
    expect(passed.sort()).toEqual(sharing.map(({ metadata }) => `${namespace.name}/${metadata.name}`).sort());
  },
);

test.concurrent.each([
  ['a selected Secret', { selector: { matchLabels: { app: 'api' } } }],
  ['an optional Secret', { secrets: [{ name: 'extras', optional: true }] }],
  ['an optional ConfigMap', { configMaps: [{ name: 'extras', optional: true }] }],
])('%s that is older than its SecretWatch restarts nothing, however late its watch is', async (_, spec) => {
  const namespace = await cluster.namespace();
  await using proxy = await cluster.startProxy();
  await using _operator = await namespace.startOperator(watcher, { proxy });
  const api = await createWorkload(namespace, 'api');
  const lags = [proxy.holdEvents({ kind: Secret }), proxy.holdEvents({ kind: ConfigMap })];
  await namespace.create(Secret, 'extras', { metadata: { labels: { app: 'api' } } });
  await namespace.create(ConfigMap, 'extras');
  await namespace.create(SecretWatch, 'api', { spec: { ...spec, restart: [api], debounce: '0s' } });
  const before = await namespace.waitForReady(SecretWatch, 'api');
  expect(before.status?.watched?.parts).toHaveLength(1);

  for (const lag of lags) lag.remove();
  await caughtUp(namespace);
  expect((await namespace.get(SecretWatch, 'api')).status).toEqual(before.status);
  expect(await rollsOf(namespace, api)).toBe(0);
});

test.concurrent.each([
  ['before the change is stored', 'hold', { kind: SecretWatch }],
  ['before the roll', 'hold', { kind: Deployment }],
  ['between the roll and the status write', 'holdResponse', { kind: Deployment }],
] as const)('killed %s, it rolls exactly once and is then quiet', async (_, fault, match) => {
  const namespace = await cluster.namespace();
  await using proxy = await cluster.startProxy();
  await using operator = await namespace.startOperator(watcher, { proxy });
  const api = await createWorkload(namespace, 'api');
  await namespace.create(Secret, 'token');
  await namespace.create(SecretWatch, 'api', {
    spec: { secrets: [{ name: 'token' }], restart: [api], debounce: '0s' },
  });
  const before = await namespace.waitForReady(SecretWatch, 'api');

  const held = proxy[fault]({ verb: 'write', ...match, times: 1 });
  await namespace.patch(Secret, 'token', { stringData: { token: 'new' } });
  await held.waitForHit();
  await operator.kill();
  await operator.start();
  const after = await settledAfter(namespace, before);
  expect(await rollsOf(namespace, api)).toBe(1);

  await operator.stop();
  proxy.clearRequests();
  await afterPass(operator, namespace, after, () => operator.start());
  expect(proxy.writes()).toEqual([]);
});
