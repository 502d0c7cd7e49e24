import { expect, test } from '@jest/globals';
import {
  APIService,
  ConfigMap,
  CustomResourceDefinition,
  Secret,
  ValidatingWebhookConfiguration,
} from '@windlass/runtime';
import { createAuthority, startControlPlane } from '@windlass/testing';
import { app } from '../support/app.ts';
import { fromSecret, overlap, setSource, waitForBundle } from './objects.ts';

// An APIService with no server behind it would stop every namespace of a shared cluster from being deleted.
const cluster = await startControlPlane();
const injector = await app('ca-injector');
const proxy = await cluster.startProxy();
const operator = await cluster.startOperator(injector, { namespaces: 'all', proxy });
const [first, second] = await Promise.all([createAuthority(), createAuthority()]);

async function source() {
  const namespace = await cluster.namespace();
  await setSource(namespace, 'ca', first.cert);
  return { namespace, metadata: { annotations: { [fromSecret]: `${namespace.name}/ca` } } };
}

const crdSpec = (group: string) => ({
  group,
  scope: 'Namespaced',
  names: { kind: 'Widget', plural: 'widgets' },
  versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
});

test('200 Secrets that never opted in are neither written nor fetched, whatever happens', async () => {
  const { namespace, metadata } = await source();
  const names = ['trust', ...Array.from({ length: 199 }, (_, index) => `tls-${index}`)];
  const stringData = { 'ca.crt': second.cert, 'tls.crt': second.cert, 'tls.key': second.key };
  await Promise.all(
    names.map((name) => namespace.create(Secret, name, { type: 'kubernetes.io/tls', stringData })),
  );
  await namespace.create(ConfigMap, 'trust', { metadata });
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
  const { namespace, metadata } = await source();
  await setSource(namespace, 'gone', first.cert);
  await namespace.create(ConfigMap, 'orphan', { metadata: { annotations: { [fromSecret]: 'gone' } } });
  await namespace.create(ConfigMap, 'trust', {
    metadata: { annotations: { ...metadata.annotations, [overlap]: '1h' } },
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
  const { namespace, metadata } = await source();
  await namespace.create(ConfigMap, 'trust', {
    metadata: { annotations: { ...metadata.annotations, [overlap]: '1h' } },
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

test('a conversion webhook follows its source, and is released', async () => {
  const { namespace, metadata } = await source();
  const name = 'widgets.converted.example.com';
  const clientConfig = { url: 'https://127.0.0.1:1/' };
  const conversion = { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig } };
  const manifest = { metadata, spec: { ...crdSpec('converted.example.com'), conversion } };
  const { spec } = await cluster.apply(CustomResourceDefinition, name, manifest);
  for (const { cert } of [first, second]) {
    await setSource(namespace, 'ca', cert);
    await cluster.waitFor(
      CustomResourceDefinition,
      name,
      ({ spec }) => spec.conversion?.webhook?.clientConfig?.caBundle === btoa(cert),
    );
    await cluster.apply(CustomResourceDefinition, name, manifest);
  }

  await cluster.annotate(CustomResourceDefinition, name, { [fromSecret]: null });
  const released = await cluster.waitFor(
    CustomResourceDefinition,
    name,
    ({ metadata }) => !metadata.annotations,
  );
  expect(released.spec).toEqual(spec);
});

test('a CustomResourceDefinition without a conversion webhook gets a Warning and no write', async () => {
  const { metadata } = await source();
  const name = 'widgets.plain.example.com';
  await cluster.create(CustomResourceDefinition, name, { metadata, spec: crdSpec('plain.example.com') });
  await cluster.waitForEvent(CustomResourceDefinition, name, { type: 'Warning', message: 'no webhook' });
  expect(proxy.writes({ kind: CustomResourceDefinition, name })).toEqual([]);
});

test('a bundle that would make a webhook configuration too large is reported, not retried', async () => {
  const { namespace, metadata } = await source();
  const large = await createAuthority({
    hosts: Array.from({ length: 8000 }, (_, index) => `host-${index}.example.com`),
  });
  await setSource(namespace, 'ca', large.cert);
  // One is too large for etcd, one for the connection to etcd, and one for the API server.
  for (const count of [8, 9, 20]) {
    const name = `crowded-${count}`;
    const webhooks = Array.from({ length: count }, (_, index) => ({
      name: `hook-${index}.example.com`,
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      clientConfig: { url: 'https://127.0.0.1:1/' },
    }));
    const before = await cluster.create(ValidatingWebhookConfiguration, name, { metadata, webhooks });
    const event = await cluster.waitForEvent(ValidatingWebhookConfiguration, name, {
      type: 'Warning',
      message: /large|limit/i,
    });
    expect(event.reason).toBe('InvalidSpec');
    expect(await cluster.get(ValidatingWebhookConfiguration, name)).toEqual(before);
  }
});

test('an APIService has its caBundle taken over, and released', async () => {
  const { metadata } = await source();
  const name = 'v1.metrics.example.com';
  const spec = {
    group: 'metrics.example.com',
    version: 'v1',
    groupPriorityMinimum: 100,
    versionPriority: 100,
    service: { namespace: 'default', name: 'metrics', port: 443 },
  };
  await cluster.create(APIService, name, { metadata, spec: { ...spec, caBundle: btoa(second.cert) } });
  await cluster.waitFor(APIService, name, ({ spec }) => spec?.caBundle === btoa(first.cert));

  await cluster.annotate(APIService, name, { [fromSecret]: null });
  expect((await cluster.waitFor(APIService, name, ({ metadata }) => !metadata.annotations)).spec).toEqual(
    spec,
  );
});

test('with rights in one namespace only, it is ready and injects there', async () => {
  await operator.stop();
  const { namespace, metadata } = await source();
  const account = await namespace.createAccount();
  await account.grant('ca-injector', namespace);
  await using _ = await namespace.startOperator(injector, { account });
  await namespace.create(ConfigMap, 'trust', { metadata });
  expect((await waitForBundle(namespace, 'trust', first)).data).toEqual({ 'ca.crt': first.cert });
});
