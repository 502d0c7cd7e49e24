import { expect, test } from '@jest/globals';
import { ConfigMap, MutatingWebhookConfiguration, ValidatingWebhookConfiguration } from '@windlass/runtime';
import { createAuthority, sharedCluster, uniqueName, type KeyPair } from '@windlass/testing';
import { app } from '../support/app.ts';
import { fromSecret, holdsJust, idle, newSource, overlap, setSource } from './objects.ts';
import { startWebhookServer } from './webhook-server.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('ca-injector'));
const [first, second] = await Promise.all([createAuthority(), createAuthority()]);

const Validating = ValidatingWebhookConfiguration;

const bundlesIn = ({ webhooks = [] }: ValidatingWebhookConfiguration) =>
  webhooks.map(({ clientConfig }) => atob(clientConfig.caBundle ?? ''));

const allHold =
  (...authorities: KeyPair[]) =>
  (configuration: ValidatingWebhookConfiguration) =>
    bundlesIn(configuration).every((bundle) => holdsJust(bundle, ...authorities));

test.concurrent('the API server reaches a TLS webhook before, during and after a CA rotation', async () => {
  const { namespace, annotations } = await newSource(operator, first);
  await using rotating = await startWebhookServer(cluster, first);
  await using underFirst = await startWebhookServer(cluster, first);
  await using underSecond = await startWebhookServer(cluster, second);
  const servers = { rotating, underFirst, underSecond };
  const name = uniqueName('rotation');
  await cluster.create(Validating, name, {
    metadata: { annotations: { ...annotations, [overlap]: '1h' } },
    webhooks: Object.entries(servers).map(([server, { url }]) => ({
      ...idle(server.toLowerCase()),
      clientConfig: { url },
      timeoutSeconds: 30,
      objectSelector: { matchLabels: { [name]: server } },
      rules: [{ apiGroups: [''], apiVersions: ['v1'], resources: ['configmaps'], operations: ['CREATE'] }],
    })),
  });
  const call = async (server: keyof typeof servers) => {
    const { calls } = servers[server];
    await namespace.create(
      ConfigMap,
      'probe',
      { metadata: { labels: { [name]: server } } },
      { dryRun: true },
    );
    expect(servers[server].calls).toBeGreaterThan(calls);
  };
  const expectDistrusted = (server: keyof typeof servers) =>
    expect(call(server)).rejects.toThrow('unknown authority');

  await namespace.eventually(() => call('rotating'));
  await expectDistrusted('underSecond');

  const rotate = async () => {
    await setSource(namespace, 'ca', second.cert);
    await namespace.eventually(() => call('underSecond'));
    await call('underFirst');
    await rotating.switchTo(second);
    await cluster.annotate(Validating, name, { [overlap]: '1s' });
    await namespace.eventually(() => expectDistrusted('underFirst'));
  };
  const rotation = { over: false };
  const callThroughout = async () => {
    while (!rotation.over) await call('rotating');
  };
  await Promise.all([rotate().finally(() => (rotation.over = true)), callThroughout()]);

  await call('rotating');
  expect(await cluster.get(Validating, name).then(bundlesIn)).toEqual([
    second.cert,
    second.cert,
    second.cert,
  ]);
});

test.concurrent.each([
  ['kubectl apply', [], undefined],
  ['kubectl apply and a placeholder', [], 'Cg=='],
  ['server-side apply', ['--server-side'], undefined],
  ['forced server-side apply and a placeholder', ['--server-side', '--force-conflicts'], 'Cg=='],
])('the owner can apply again, add a webhook and remove one, with %s', async (_, flags, placeholder) => {
  const { annotations } = await newSource(operator, first);
  const name = uniqueName('owned');
  // Made through the kit first, so that it is deleted when the file ends.
  await cluster.create(Validating, name);
  for (const entries of [['a'], ['a'], ['a', 'b'], ['b']]) {
    const webhooks = entries.map((entry) => idle(entry, placeholder));
    const { apiVersion, kind } = Validating;
    const input = JSON.stringify({ apiVersion, kind, metadata: { name, annotations }, webhooks });
    await cluster.kubectl(['apply', ...flags, '--filename', '-'], { input });
    const stored = await cluster.waitFor(Validating, name, allHold(first));
    expect(stored.webhooks?.map(({ name }) => name)).toEqual(webhooks.map(({ name }) => name));
  }
});

test.concurrent('any caBundle is taken over and repaired, and goes with the annotation', async () => {
  const { annotations } = await newSource(operator, first);
  const [kind, name] = [MutatingWebhookConfiguration, uniqueName('mutating')];
  const webhooks = [idle('a', btoa(second.cert)), idle('b')];
  await cluster.create(kind, name, {
    metadata: { annotations: { ...annotations, [overlap]: '1h' } },
    webhooks,
  });
  await cluster.waitFor(kind, name, allHold(first));

  const path = '/webhooks/1/clientConfig/caBundle';
  await cluster.patch(kind, name, [{ op: 'replace', path, value: btoa(first.cert + second.cert) }]);
  await cluster.waitFor(kind, name, allHold(first));

  await cluster.annotate(kind, name, { [fromSecret]: null, [overlap]: null });
  const released = await cluster.waitFor(kind, name, ({ metadata }) => !metadata.annotations);
  expect(released.webhooks?.map(({ clientConfig }) => clientConfig)).toEqual([
    idle('a').clientConfig,
    idle('b').clientConfig,
  ]);
});

test.concurrent('a webhook that is added during an overlap gets both CAs', async () => {
  const { namespace, annotations } = await newSource(operator, first);
  const name = uniqueName('growing');
  const metadata = { annotations: { ...annotations, [overlap]: '1h' } };
  await cluster.apply(Validating, name, { metadata, webhooks: [idle('a')] });
  await cluster.waitFor(Validating, name, allHold(first));
  await setSource(namespace, 'ca', second.cert);
  await cluster.waitFor(Validating, name, allHold(first, second));

  await cluster.apply(Validating, name, { metadata, webhooks: [idle('a'), idle('b')] });
  expect((await cluster.waitFor(Validating, name, allHold(first, second))).webhooks).toHaveLength(2);
});

test.concurrent('a cluster-scoped target must name the namespace of its source', async () => {
  const name = uniqueName('vague');
  const metadata = { annotations: { [fromSecret]: 'ca' } };
  const before = await cluster.create(Validating, name, { metadata, webhooks: [idle('a')] });
  await cluster.waitForEvent(Validating, name, { type: 'Warning', message: 'as namespace/name' });
  expect(await cluster.get(Validating, name)).toEqual(before);
});
