import { expect, test } from '@jest/globals';
import { ConfigMap, Pod, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Lamp } from '../fixtures/versions-and-hooks.ts';
import { fixture } from '../support/fixture.ts';
import { OldLamp } from '../support/old-lamp.ts';

const cluster = await sharedCluster();
const versionsAndHooks = await fixture('versions-and-hooks');
const operator = await cluster.startOperator(versionsAndHooks);

const marked = (mark) => ({ labels: { mark } });
const white = { color: 'white' };
const file = (spec) => ({
  input: JSON.stringify({ apiVersion: Lamp.apiVersion, kind: 'Lamp', metadata: { name: 'desk' }, spec }),
});

test('a refusal names each field, in whichever version the request is', async () => {
  const namespace = await operator.namespace();
  await expect(
    namespace.kubectl(['apply', '--filename=-'], file({ color: 'black', watts: 500 })),
  ).rejects.toThrow(
    'The Lamp "desk" is invalid: \n* spec.watts: must be 100 at most\n* spec.color: gives no light',
  );
  await expect(namespace.create(OldLamp, 'desk', { spec: { colour: 'black' } })).rejects.toThrow(
    /422: .*spec\.color: gives no light/,
  );
  expect(await namespace.list(Lamp)).toEqual([]);
});

test('a warning reaches kubectl, and a dry run stores nothing', async () => {
  const namespace = await operator.namespace();
  const before = await namespace.create(Lamp, 'desk', { spec: white });
  const replace = ['replace', '--dry-run=server', '--warnings-as-errors', '--filename=-'];
  await expect(namespace.kubectl(replace, file({ color: 'dim' }))).rejects.toThrow(
    /Warning: It was white, says \S+admin idly/,
  );
  const eco = await namespace.create(Lamp, 'eco', { metadata: marked('eco'), spec: white }, { dryRun: true });
  expect(eco.spec.watts).toBe(9);
  expect(await namespace.list(Lamp)).toMatchObject([{ metadata: { generation: 1 }, spec: before.spec }]);
});

test('a hook reads what was written a moment ago, and a value stays text in a field selector', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'limits', { data: { watts: '10' } });
  await expect(namespace.create(Lamp, 'desk', { spec: white })).rejects.toThrow('must be 10 at most');

  const inRoom = (name, room) => namespace.create(Lamp, name, { spec: { ...white, watts: 1, room } });
  await inRoom('first', 'hall');
  await inRoom('second', 'hall,metadata.name=first');
  await inRoom('third', 'a\\b&c');
  await expect(inRoom('fourth', 'a\\b&c')).rejects.toThrow('spec.room: has the Lamp third');
});

test('a mutation that the API server invokes twice changes nothing the second time', async () => {
  const namespace = await operator.namespace();
  await namespace.eventually(() => namespace.kubectl(['get', 'serviceaccount', 'default']));
  const containers = [
    {
      name: 'app',
      image: 'app',
      env: [
        { name: 'A', value: 'a' },
        { name: 'LIGHT', value: 'off' },
      ],
    },
  ];
  const calls = async () =>
    (await operator.metrics()).sum('controller_runtime_webhook_requests_total', {
      webhook: '/mutate-pod',
      code: '200',
    });
  const before = await calls();
  const body = { metadata: { ...marked('lit'), generateName: 'lit-' }, spec: { containers } };
  const pod = await cluster.api.json<Pod>('POST', `/api/v1/namespaces/${namespace.name}/pods`, {
    body,
    query: { dryRun: 'All' },
  });

  expect((await calls()) - before).toBe(2);
  const light = { name: 'LIGHT', value: 'on' };
  expect(pod.spec?.containers.map(({ name, env }) => [name, env])).toEqual([
    ['app', [{ name: 'A', value: 'a' }, light]],
    ['lamp', undefined],
    ['late', [light]],
  ]);
  expect(pod.metadata.annotations).toEqual({ 'test.windlass.dev/lit-at': expect.any(String) });
});

test("a mutation adds to a custom resource's list, and keeps the user's entries", async () => {
  const namespace = await operator.namespace();
  const draft = { metadata: marked('spare'), spec: { ...white, bulbs: [{ name: 'mine' }] } };
  for (const { spec } of [await namespace.create(Lamp, 'a', draft), await namespace.apply(Lamp, 'b', draft)])
    expect(spec.bulbs).toEqual([{ name: 'mine' }, { name: 'spare' }]);
});

test('a mutation that would change its own result fails at once, and names the field', async () => {
  const namespace = await operator.namespace();
  await expect(namespace.create(Lamp, 'desk', { metadata: marked('greedy'), spec: white })).rejects.toThrow(
    'The hook changes spec.watts each time that it runs',
  );
});

test("a mutation works through the old version, and leaves an invalid spec to the server's own message", async () => {
  const namespace = await operator.namespace();
  const { spec } = await namespace.create(OldLamp, 'desk', {
    metadata: marked('eco'),
    spec: { colour: 'red', cord: 'long' },
  });
  expect(spec).toEqual({ colour: 'red', cord: 'long', power: 9 });
  await expect(namespace.create(Lamp, 'bad', { metadata: marked('eco'), spec: {} })).rejects.toThrow(
    'spec.color: Required value',
  );
});

test('a hook that throws or hangs gets a clear answer without secret values, and the next request is served', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'key', { stringData: { key: 'hush-hush-and-much-more-than-that' } });
  await expect(namespace.create(Lamp, 'desk', { spec: { color: 'parses' } })).rejects.toThrow(
    '[redacted] is not valid JSON',
  );
  await expect(namespace.create(Lamp, 'desk', { spec: { color: 'throws' } })).rejects.toThrow(
    /lamp\.test-versions-and-hooks\.windlass\.dev.*Bad key \[redacted\]/,
  );
  await expect(namespace.create(Lamp, 'desk', { metadata: marked('slow'), spec: white })).rejects.toThrow(
    'The hook did not finish within 0.5 s',
  );
  await namespace.create(Lamp, 'lax', { metadata: marked('lax'), spec: white });
  await namespace.create(Lamp, 'desk', { spec: white });

  await operator.waitForLog({
    msg: 'The hook failed',
    object: `${namespace.name}/desk`,
    webhook: '/validate-lamp',
  });
  expect(operator.output).not.toContain('hush-hush');
  const metrics = await operator.metrics();
  expect(
    metrics.sum('controller_runtime_webhook_requests_total', { webhook: '/validate-slow', code: '500' }),
  ).toBe(1);
  expect(metrics.sum('controller_runtime_webhook_latency_seconds_count', { webhook: '/validate-slow' })).toBe(
    1,
  );
  expect(metrics.sum('controller_runtime_webhook_requests_in_flight', { webhook: '/validate-slow' })).toBe(0);
  expect(metrics.sum('controller_runtime_webhook_panics_total')).toBeGreaterThanOrEqual(3);
});

test('a hook on a kind without a spec sees every change but those to metadata, and can refuse a deletion', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'rules', { metadata: marked('kept'), data: { a: '1' } });
  for (const patch of [{ data: { a: '2' } }, { data: null }, { immutable: true }])
    await expect(namespace.patch(ConfigMap, 'rules', patch)).rejects.toThrow('data: refuses the update');
  await expect(namespace.delete(ConfigMap, 'rules')).rejects.toThrow('data: refuses the delete');
  await namespace.patch(ConfigMap, 'rules', { metadata: { labels: null } });
  await namespace.delete(ConfigMap, 'rules');
});

test('a spec that has become invalid blocks no other update, and no finalizer, even with the operator down', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(versionsAndHooks);
  const finalizers = ['test.windlass.dev/a', 'test.windlass.dev/b'];
  await namespace.create(Lamp, 'desk', { metadata: { finalizers }, spec: white });
  await namespace.create(ConfigMap, 'limits', { data: { watts: '10' } });
  await namespace.annotate(Lamp, 'desk', { note: 'up' });
  await expect(namespace.patch(Lamp, 'desk', { spec: { color: 'red' } })).rejects.toThrow(
    'must be 10 at most',
  );

  await own.kill();
  await expect(namespace.patch(Lamp, 'desk', { spec: { watts: 1 } })).rejects.toThrow(
    'failed calling webhook',
  );
  await namespace.annotate(Lamp, 'desk', { note: 'down' });
  await namespace.patch(Lamp, 'desk', { metadata: { finalizers: finalizers.slice(1) } });
  await namespace.delete(Lamp, 'desk');
  await expect(namespace.patch(Lamp, 'desk', { spec: { watts: 1 } })).rejects.toThrow(
    'failed calling webhook',
  );
  // A typed client writes the whole object back, and may not spell the spec as it was.
  await namespace.patch(Lamp, 'desk', { metadata: { finalizers: null }, spec: { bulbs: [] } });
  expect(await namespace.find(Lamp, 'desk')).toBeUndefined();
});
