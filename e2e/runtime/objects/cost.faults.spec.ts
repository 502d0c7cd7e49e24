import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment } from '@windlass/runtime';
import { runPlan, sharedCluster, TcpProxy } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { Incrementer } from '../fixtures/feedback-loop.ts';
import { Note } from '../fixtures/owned-secret.ts';
import { Site } from '../fixtures/owned-objects.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const [ownedSecret, ownedObjects, feedbackLoop] = await Promise.all([
  fixture('owned-secret'),
  fixture('owned-objects'),
  fixture('feedback-loop'),
]);
const names = numbered('memo', 50);

test.concurrent('a new resource costs two writes, no GET and one pass', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;

  await forAll(names, async (name) => operator.waitForPasses(await namespace.create(Note, name)));
  await nudge(operator, namespace, Note, 'memo-000');

  expect(proxy.writes()).toHaveLength(2 * names.length);
  expect(proxy.requests({ verb: 'get' })).toEqual([]);
  expect(operator.logs({ msg: 'Pass finished' })).toHaveLength(names.length + 1);
});

test.concurrent('a restart on converged resources costs no write and no single GET', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  await forAll(names, async (name) => operator.waitForPasses(await namespace.create(Note, name)));

  proxy.clearRequests();
  await operator.restart();
  await forAll(await namespace.list(Note), (note) => operator.waitForPasses(note, 2));

  expect(proxy.requests().filter(({ verb }) => verb !== 'list' && verb !== 'watch')).toEqual([]);
});

test.concurrent('values that the server normalises cause one empty apply a start, and no loop', async () => {
  await using rig = await behindProxy(cluster, ownedObjects);
  const { namespace, proxy, operator } = rig;
  const site = await namespace.create(Site, 'shop', { spec: { pages: ['home'], keys: { empty: '' } } });
  await operator.waitForPasses(site);
  const deployment = await namespace.get(Deployment, 'shop');
  expect(deployment.spec?.template.spec?.containers[0]?.resources?.limits).toEqual({ cpu: '1' });

  proxy.clearRequests();
  for (let round = 0; round < 3; round++) await nudge(operator, namespace, Site, 'shop');
  expect(proxy.writes()).toEqual([]);

  const since = operator.mark();
  await operator.restart();
  await operator.waitForPasses(site, 1, { since });
  for (let round = 0; round < 3; round++) await nudge(operator, namespace, Site, 'shop');
  expect(proxy.writes()).toMatchObject([{ resource: 'deployments' }]);
  expect(await namespace.get(Deployment, 'shop')).toEqual(deployment);
});

test.concurrent(
  'a restart of an operator that owns and reads a kind costs no single GET of its own objects',
  async () => {
    await using rig = await behindProxy(cluster, feedbackLoop);
    const { namespace, proxy, operator } = rig;
    await namespace.create(ConfigMap, 'source', { data: { count: '1' } });
    await forAll(names, (name) => namespace.create(Incrementer, name));
    await forAll(names, (name) => namespace.waitForReady(Incrementer, name));

    await operator.stop();
    await namespace.patch(ConfigMap, 'memo-007', { data: { count: '99' } });
    proxy.clearRequests();
    const since = operator.mark();
    await operator.start();
    await forAll(await namespace.list(Incrementer), (incrementer) =>
      operator.waitForPasses(incrementer, 1, { since }),
    );

    expect(proxy.requests({ verb: 'get' })).toMatchObject([{ name: 'source' }]);
    expect(proxy.writes({ kind: ConfigMap })).toMatchObject([{ name: 'memo-007' }]);
  },
);

test.concurrent('renewing a watch opens no connection', async () => {
  await using proxy = await cluster.startProxy();
  await using wire = await TcpProxy.start({ host: '127.0.0.1', port: Number(new URL(proxy.server).port) });
  const namespace = await cluster.namespace();
  const kubeconfig = { cluster: { server: `https://127.0.0.1:${wire.port}` } };
  await using operator = await namespace.startOperator(ownedSecret, { proxy, kubeconfig });
  const watches = () => proxy.requests({ verb: 'watch' }).length;
  await namespace.eventually(() => expect(watches()).toBe(2));
  const before = wire.connections.length;

  await namespace.eventually(() => expect(watches()).toBe(4), { timeout: 45_000 });
  expect(wire.connections).toHaveLength(before);
  await operator.waitForPasses(await namespace.create(Note, 'memo'));
});

test.concurrent(
  "one resource's objects are written 16 at a time, and large resources hold up no other",
  async () => {
    await using rig = await behindProxy(cluster, ownedObjects);
    const { namespace, proxy } = rig;
    const pages = numbered('page', 40);
    const held = proxy.hold({
      verb: 'write',
      kind: ConfigMap,
      where: ({ name }) => name.startsWith('large'),
    });
    const afterASmallOne = async (name) => {
      await namespace.create(Site, name, { spec: { pages: ['home', 'about'] } });
      await namespace.waitForReady(Site, name);
    };

    await namespace.create(Site, 'large-a', { spec: { pages } });
    await held.waitForHit(16);
    await afterASmallOne('first');
    expect(held.hits).toHaveLength(16);

    // The operator as a whole has 30 writes to give, besides one for each pass.
    for (const name of ['large-b', 'large-c']) await namespace.create(Site, name, { spec: { pages } });
    await held.waitForHit(33);
    await afterASmallOne('second');
    expect(held.hits).toHaveLength(33);

    held.remove();
    for (const name of ['large-a', 'large-b', 'large-c']) await namespace.waitForReady(Site, name);
    expect(proxy.writes({ kind: ConfigMap })).toHaveLength(3 * 40 + 4);
  },
);

test.concurrent('a plan works on several resources at a time, and reads no single object', async () => {
  await cluster.install(ownedSecret.crds);
  const namespace = await cluster.namespace();
  await forAll(names, (name) => namespace.create(Note, name));
  await using proxy = await cluster.startProxy();
  const account = await namespace.createAccount();
  await account.grant('cluster-admin');
  const kubeconfig = {
    'current-context': 'proxied',
    contexts: [{ name: 'proxied', context: { cluster: 'proxy', user: 'admin' } }],
    clusters: [
      { name: 'proxy', cluster: { server: proxy.server, 'certificate-authority-data': btoa(proxy.ca) } },
    ],
    users: [{ name: 'admin', user: { token: await account.token() } }],
  };
  const env = { KUBECONFIG: { file: JSON.stringify(kubeconfig) } };

  const held = proxy.hold({ verb: 'write' });
  const planned = runPlan(cluster, ownedSecret, ['-n', namespace.name], { env });
  await held.waitForHit(16);
  held.remove();

  expect((await planned).stdout.match(/^create Secret /gm)).toHaveLength(names.length);
  expect(proxy.requests({ verb: 'get' })).toEqual([]);
});
