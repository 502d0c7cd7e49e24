import { expect, test } from '@jest/globals';
import { ConfigMap, CustomResourceDefinition, Secret } from '@windlass/runtime';
import { createAuthority, startControlPlane } from '@windlass/testing';
import { app } from '../support/app.ts';
import { crdSpec, fromSecret, newSource, overlap, setSource, waitForBundle } from './objects.ts';

// The operator watches every namespace, and these tests count all its requests.
const cluster = await startControlPlane();
const injector = await app('ca-injector');
const proxy = await cluster.startProxy();
const operator = await cluster.startOperator(injector, { namespaces: 'all', proxy });
const [first, second] = await Promise.all([createAuthority(), createAuthority()]);

test('200 Secrets that never opted in are neither written nor fetched, whatever happens', async () => {
  const { namespace, annotations } = await newSource(cluster, first);
  const names = ['trust', ...Array.from({ length: 199 }, (_, index) => `tls-${index}`)];
  const stringData = { 'ca.crt': second.cert, 'tls.crt': second.cert, 'tls.key': second.key };
  await Promise.all(
    names.map((name) => namespace.create(Secret, name, { type: 'kubernetes.io/tls', stringData })),
  );
  await namespace.create(ConfigMap, 'trust', { metadata: { annotations } });
  await waitForBundle(namespace, 'trust', first);

  const updated = await Promise.all(
    names.map((name) => namespace.annotate(Secret, name, { renewed: 'yes' })),
  );
  await setSource(namespace, 'ca', second.cert);
  await waitForBundle(namespace, 'trust', second);
  await operator.restart();
  await setSource(namespace, 'ca', first.cert);
  await waitForBundle(namespace, 'trust', first);

  expect(proxy.writes({ kind: Secret })).toEqual([]);
  expect(new Set(proxy.requests({ verb: 'get', kind: Secret }).map(({ name }) => name))).toEqual(
    new Set(['ca']),
  );
  expect(await Promise.all(names.map((name) => namespace.get(Secret, name)))).toEqual(updated);
  const collections = [Secret, ConfigMap].flatMap((kind) =>
    proxy.requests({ verb: ['list', 'watch'], kind }),
  );
  expect(collections.length).toBeGreaterThan(0);
  for (const { headers } of collections) expect(headers.accept).toContain('as=PartialObjectMetadata');
});

test('a restart writes nothing, in an overlap too, and reports on a bundle whose source has gone', async () => {
  const { namespace, annotations } = await newSource(cluster, first);
  await setSource(namespace, 'gone', first.cert);
  await namespace.create(ConfigMap, 'orphan', { metadata: { annotations: { [fromSecret]: 'gone' } } });
  await namespace.create(ConfigMap, 'trust', {
    metadata: { annotations: { ...annotations, [overlap]: '1h' } },
  });
  const targets = [
    await waitForBundle(namespace, 'orphan', first),
    await waitForBundle(namespace, 'trust', first),
  ];
  await setSource(namespace, 'ca', second.cert);
  await namespace.delete(Secret, 'gone');
  await waitForBundle(namespace, 'trust', first, second);
  await namespace.waitForEvent(ConfigMap, 'orphan', { type: 'Warning' });

  await operator.stop();
  proxy.clearRequests();
  const since = operator.mark();
  await operator.start();
  for (const target of targets) await operator.waitForPasses(target, 1, { since });
  expect(proxy.writes()).toEqual([]);
  const labels = { namespace: namespace.name, name: 'orphan' };
  const expiry = (await operator.metrics()).sum('windlass_ca_bundle_expiry_timestamp_seconds', labels);
  expect(expiry).toBeGreaterThan(Date.now() / 1000);
});

test.each([
  ['removes the bundle', () => ({ data: null })],
  // Each repair then starts an overlap anew, so no two are the same.
  [
    'puts the old object back',
    ({ data, metadata }: ConfigMap) => ({ data, metadata: { annotations: metadata.annotations } }),
  ],
])('a controller that %s after every write meets growing delays and an Event', async (_, undo) => {
  const { namespace, annotations } = await newSource(cluster, first);
  await namespace.create(ConfigMap, 'trust', {
    metadata: { annotations: { ...annotations, [overlap]: '1h' } },
  });
  const old = await waitForBundle(namespace, 'trust', first);
  await setSource(namespace, 'ca', second.cert);
  const repaired = () =>
    namespace.waitFor(ConfigMap, 'trust', ({ data }) => data?.['ca.crt']?.includes(second.cert));
  const warnings = async () =>
    (await namespace.events(ConfigMap, 'trust')).filter(({ reason }) => reason === 'Conflict');
  let rounds = 0;
  // The Event comes once a delay is longer than this loop takes.
  for (; rounds < 7 || (await warnings()).length === 0; rounds++) {
    await repaired();
    await namespace.patch(ConfigMap, 'trust', undo(old));
  }
  await repaired();

  const times = proxy.writes({ kind: ConfigMap, namespace: namespace.name }).map(({ time }) => time);
  expect(times).toHaveLength(2 + rounds);
  expect(times[7]! - times[6]!).toBeGreaterThanOrEqual(1000);
  expect(times[8]! - times[7]!).toBeGreaterThanOrEqual(2000);
  expect(await warnings()).toMatchObject([
    { type: 'Warning', message: expect.stringContaining('keeps undoing') },
  ]);
});

test('a CustomResourceDefinition without a conversion webhook gets a Warning and no write', async () => {
  const { annotations } = await newSource(cluster, first);
  const name = 'widgets.plain.example.com';
  await cluster.create(CustomResourceDefinition, name, {
    metadata: { annotations },
    spec: crdSpec('plain.example.com'),
  });
  await cluster.waitForEvent(CustomResourceDefinition, name, { type: 'Warning', message: 'no webhook' });
  expect(proxy.writes({ kind: CustomResourceDefinition, name })).toEqual([]);
});
