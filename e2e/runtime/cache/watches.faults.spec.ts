import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, secretText } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { Note } from '../fixtures/owned-secret.ts';
import { stampFrom } from '../fixtures/built-in-primaries.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const [ownedSecret, builtInPrimaries] = await Promise.all([
  fixture('owned-secret'),
  fixture('built-in-primaries'),
]);

test.concurrent('a watch that goes silent is given up within 30 s, and no edit is lost', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy } = rig;
  await namespace.create(Note, 'memo');
  await namespace.waitForReady(Note, 'memo');

  const [silent] = await namespace.eventually(() => {
    const open = proxy.openWatches({ kind: Note });
    return open.length === 1 && open;
  });
  proxy.silenceWatches();
  await namespace.patch(Note, 'memo', { spec: { text: 'edited' } });
  await namespace.waitForReady(Note, 'memo');

  const { msg } = await rig.operator.waitForLog({ msg: /watch notes.* not answered/ });
  expect(Number(/within (\d+) s/.exec(msg)?.[1])).toBeLessThanOrEqual(30);
  expect(proxy.openWatches()).not.toContain(silent);
  expect(proxy.requests({ verb: 'list', kind: Note })).toHaveLength(1);
});

test.concurrent(
  'after a 410, a new list brings the edit and the deletion that the watch missed',
  async () => {
    await using rig = await behindProxy(cluster, ownedSecret);
    const { namespace, proxy } = rig;
    for (const name of ['edited', 'deleted']) await namespace.create(Note, name);
    for (const name of ['edited', 'deleted']) await namespace.waitForReady(Note, name);

    const resume = proxy.hold({ verb: 'watch' });
    proxy.cutWatches();
    await resume.waitForHit(2);
    await namespace.patch(Secret, 'edited', { stringData: { text: 'drift' } });
    await namespace.delete(Secret, 'deleted');
    proxy.expireWatch({ kind: Secret });
    proxy.resetConnections();
    resume.remove();

    await namespace.waitFor(Secret, 'deleted');
    await namespace.waitFor(Secret, 'edited', (secret) => secretText(secret).text === 'hello');
    expect(proxy.requests({ verb: 'list', kind: Secret })).toHaveLength(2);
  },
);

test.concurrent('a list whose continue token expires starts again, and no pass sees half of it', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  const names = numbered('memo', 9);
  await forAll(names, (name) => namespace.create(Note, name));
  await forAll(names, (name) => namespace.waitForReady(Note, name));
  await forAll(await namespace.list(Note), (note) => operator.waitForPasses(note));

  proxy.clearRequests();
  const since = operator.mark();
  proxy.limitPages({ kind: Secret }, 2);
  const expiry = proxy.expireContinueToken({ kind: Secret });
  proxy.expireWatch({ kind: Secret });
  proxy.cutWatches({ kind: Secret });
  await expiry.waitForHit();
  await namespace.patch(Secret, 'memo-008', { stringData: { text: 'drift' } });
  await operator.waitForPasses(await namespace.get(Note, 'memo-008'), 1, { since });

  const passed = operator.logs({ msg: 'Pass finished' }, { since }).map(({ object }) => object);
  expect(passed).toEqual([`${namespace.name}/memo-008`]);
  expect(proxy.requests({ verb: 'get' })).toEqual([]);
});

test.concurrent('ten resets leave one watch a kind, and need no new list', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy } = rig;
  await namespace.create(Note, 'memo');
  const oneWatchEach = () =>
    namespace.eventually(() => {
      const watched = proxy.openWatches().map(({ resource }) => resource);
      expect(watched.sort()).toEqual(['notes', 'secrets']);
    });

  const resets = [Note, Secret].map((kind) => proxy.reset({ verb: 'watch', kind, times: 4 }));
  for (let round = 0; round < 2; round++) {
    await oneWatchEach();
    proxy.resetConnections();
    await namespace.patch(Note, 'memo', { spec: { text: `round ${round}` } });
    await namespace.waitForReady(Note, 'memo');
  }

  await oneWatchEach();
  expect(proxy.requests({ verb: 'list' })).toHaveLength(2);
  const [first, , , fourth] = resets[0]!.hits;
  expect(fourth!.time - first!.time).toBeGreaterThan(1000);
});

test.concurrent('a 429 is waited out for as long as Retry-After says', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  const picks = [{ verb: 'watch', kind: Note } as const, { verb: 'patch', kind: Secret } as const];
  await proxy.waitForRequest({ verb: 'watch', kind: Note, where: ({ status }) => status === 200 });
  proxy.clearRequests();

  for (const pick of picks) proxy.fail({ ...pick, times: 1 }, 429, { retryAfter: 2 });
  proxy.cutWatches({ kind: Note });
  await namespace.create(Note, 'memo');
  await namespace.waitForReady(Note, 'memo');

  for (const pick of picks) {
    const [refused, repeated] = proxy.requests(pick);
    expect(refused?.status).toBe(429);
    expect(repeated!.time - refused!.time).toBeGreaterThan(1900);
  }
  expect(operator.logs({ level: 'error' })).toEqual([]);
});

test.concurrent('a list that fails is never taken for empty', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  const note = await namespace.create(Note, 'memo');
  await operator.waitForPasses(note);
  const before = await secretValues(namespace, 'memo');

  await operator.stop();
  const since = operator.mark();
  const outage = proxy.fail({ verb: 'list', kind: Secret }, 500);
  await operator.start({ ready: false });
  await outage.waitForHit(4);
  expect(await operator.probe('/readyz')).toEqual({ status: 503, text: expect.stringContaining('secrets') });
  expect((await operator.probe('/healthz')).status).toBe(200);
  expect(operator.passes(note, { since })).toEqual([]);

  outage.remove();
  await operator.waitForPasses(note, 1, { since });
  expect(await secretValues(namespace, 'memo')).toEqual(before);
});

test.concurrent('three controllers share one watch, and fetch only the bodies that they use', async () => {
  await using rig = await behindProxy(cluster, builtInPrimaries, { flags: ['--selector', 'shares=watch'] });
  const { namespace, proxy } = rig;
  const metadata = { labels: { shares: 'watch' }, annotations: { [stampFrom]: 'source' } };
  await namespace.create(ConfigMap, 'unrelated', { metadata: { labels: metadata.labels } });
  await namespace.create(ConfigMap, 'source', { data: { stamp: 'ink' } });
  await namespace.create(ConfigMap, 'letter', { metadata });
  await namespace.waitFor(ConfigMap, 'letter', ({ data }) => data?.stamp);

  const lists = proxy.requests({ verb: 'list', kind: ConfigMap });
  expect(lists).toMatchObject([{ headers: { accept: expect.stringContaining('PartialObjectMetadata') } }]);
  await namespace.eventually(() => expect(proxy.openWatches({ kind: ConfigMap })).toHaveLength(1));
  expect(proxy.requests({ verb: 'get' }).map(({ name }) => name)).toEqual(['letter', 'source']);
});
