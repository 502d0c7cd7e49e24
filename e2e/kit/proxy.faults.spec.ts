import { once } from 'node:events';
import { request } from 'node:https';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { eventually, sharedCluster } from '@windlass/testing';

const cluster = await sharedCluster();

/** A proxy, and a plain client that reaches one namespace's ConfigMaps through it. */
async function setUp() {
  const namespace = await cluster.namespace();
  const account = await namespace.createAccount();
  await account.grant([{ apiGroups: [''], resources: ['configmaps'], verbs: ['*'] }], namespace);
  await eventually(() => account.can('get', ConfigMap, namespace));
  const token = await account.token();
  const proxy = await cluster.startProxy();

  const open = async (method, path, body?) => {
    const url = `${proxy.server}/api/v1/namespaces/${namespace.name}/configmaps${path}`;
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const outgoing = request(url, { method, headers, ca: proxy.ca, agent: false }).end(JSON.stringify(body));
    const [response] = await once(outgoing, 'response');
    return response;
  };
  const get = async (path) => json(await open('GET', path));
  const create = async (name) =>
    json(await open('POST', '', { metadata: { name, labels: { test: 'yes' } } }));
  const watch = async () => {
    const input = await open('GET', '?watch=true&labelSelector=test');
    const seen = { events: [], names: [], ended: false };
    createInterface({ input })
      .on('line', (line) => {
        seen.events.push(JSON.parse(line));
        seen.names.push(JSON.parse(line).object.metadata.name);
      })
      .on('error', () => (seen.ended = true))
      .on('close', () => (seen.ended = true));
    return seen;
  };
  return { namespace, proxy, token, open, get, create, watch };
}

test.concurrent('requests pass through, and are recorded', async () => {
  const { namespace, proxy, create, get } = await setUp();
  await create('a');
  expect(await get('/a')).toMatchObject({ metadata: { name: 'a' } });
  await get('');
  expect(proxy.requests({ kind: ConfigMap, namespace: namespace.name })).toMatchObject([
    { verb: 'create', name: 'a', status: 201 },
    { verb: 'get', name: 'a', status: 200 },
    { verb: 'list', status: 200 },
  ]);
  expect(proxy.writes()).toHaveLength(1);
  proxy.clearRequests();
  expect(proxy.requests()).toEqual([]);
});

test.concurrent(
  'it can wait for the writes that have reached the API server, and for no others',
  async () => {
    const { proxy, create } = await setUp();
    const [first, second] = [proxy.hold({ name: 'a' }), proxy.hold({ name: 'b' })];
    const created = Promise.all([create('a'), create('b')]);
    await eventually(() => first.hits.length + second.hits.length === 2);
    first.remove();
    await setImmediate();
    await proxy.waitForAnswers();
    expect(['a', 'b'].map((name) => proxy.requests({ name })[0].status)).toEqual([201, undefined]);
    second.remove();
    await created;
  },
);

test.concurrent('a failure strikes as often as it is told to, and changes nothing', async () => {
  const { proxy, open, create, get, token } = await setUp();
  proxy.fail({ verb: 'write', times: 1 }, 429, { retryAfter: 3 });
  const refusal = await open('POST', '', { metadata: { name: 'a' } });
  expect([refusal.statusCode, refusal.headers['retry-after']]).toEqual([429, '3']);
  proxy.reset({ times: 1 });
  await expect(create('a')).rejects.toThrow('socket hang up');
  expect(await create('a')).toMatchObject({ kind: 'ConfigMap' });
  proxy.rejectToken(token);
  expect(await get('/a')).toMatchObject({ code: 401, reason: 'Unauthorized' });
  proxy.heal();
  expect(await get('/a')).toMatchObject({ kind: 'ConfigMap' });
});

test.concurrent('a write whose answer is lost or held has taken effect', async () => {
  const { namespace, proxy, create } = await setUp();
  proxy.loseResponse({ name: 'lost' });
  await expect(create('lost')).rejects.toThrow('socket hang up');
  const held = proxy.holdResponse({ name: 'held' });
  const answer = create('held');
  await held.waitForHit();
  expect(await namespace.list(ConfigMap, { labels: 'test' })).toHaveLength(2);
  held.remove();
  expect(await answer).toMatchObject({ kind: 'ConfigMap' });
});

test.concurrent('a held write takes effect only when it is let go', async () => {
  const { namespace, proxy, create } = await setUp();
  const held = proxy.hold({ verb: 'create' });
  const answer = create('a');
  await held.waitForHit();
  expect(await namespace.find(ConfigMap, 'a')).toBeUndefined();
  held.remove();
  expect(await answer).toMatchObject({ kind: 'ConfigMap' });
});

test.concurrent('a list comes in small, slow pages, and its token expires once', async () => {
  const { proxy, create, get } = await setUp();
  for (const name of ['a', 'b', 'c']) await create(name);
  proxy.limitPages({}, 2);
  proxy.delay({ verb: 'list' }, 100);
  proxy.expireContinueToken();
  const started = performance.now();
  const first = await get('?limit=500&labelSelector=test');
  expect(performance.now() - started).toBeGreaterThan(90);
  expect(first.items).toHaveLength(2);
  const next = `?labelSelector=test&continue=${first.metadata.continue}`;
  expect(await get(next)).toMatchObject({ code: 410, reason: 'Expired' });
  expect((await get(next)).items).toHaveLength(1);
});

test.concurrent('a hidden object is in no list and no watch, but can be read', async () => {
  const { proxy, create, get, watch } = await setUp();
  proxy.hide(ConfigMap, { name: 'hidden' });
  const seen = await watch();
  await create('hidden');
  await create('shown');
  await eventually(() => expect(seen.names).toEqual(['shown']));
  expect((await get('?labelSelector=test')).items).toMatchObject([{ metadata: { name: 'shown' } }]);
  expect(await get('/hidden')).toMatchObject({ kind: 'ConfigMap' });
});

test.concurrent('held and delayed events arrive in order', async () => {
  const { proxy, create, watch } = await setUp();
  const seen = await watch();
  const held = proxy.holdEvents({ kind: ConfigMap });
  await create('a');
  await create('b');
  await held.waitForHit();
  expect(seen.names).toEqual([]);
  held.remove();
  proxy.delayEvents({ times: 1 }, 100);
  await create('c');
  await eventually(() => expect(seen.names).toEqual(['a', 'b', 'c']));
});

test.concurrent('a silenced watch stays open and says nothing, while a new one works', async () => {
  const { proxy, create, watch } = await setUp();
  const silent = await watch();
  proxy.silenceWatches();
  const fresh = await watch();
  await create('a');
  await eventually(() => expect(fresh.names).toEqual(['a']));
  expect(silent).toMatchObject({ names: [], ended: false });
  expect(proxy.openWatches()).toHaveLength(2);

  proxy.cutWatches();
  await eventually(() => silent.ended && fresh.ended && proxy.openWatches().length === 0);
});

test.concurrent('an expired watch gets 410 inside the stream', async () => {
  const { proxy, watch } = await setUp();
  proxy.expireWatch();
  const seen = await watch();
  await eventually(() => seen.ended);
  expect(seen.events).toMatchObject([{ type: 'ERROR', object: { code: 410, reason: 'Expired' } }]);
});
