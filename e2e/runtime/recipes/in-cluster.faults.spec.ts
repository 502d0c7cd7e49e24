import { expect, test } from '@jest/globals';
import {
  Deployment,
  Ingress,
  PersistentVolumeClaim,
  Pod,
  ServiceAccount,
  StatefulSet,
} from '@windlass/runtime';
import { sharedCluster, type TestNamespace } from '@windlass/testing';
import { Cache } from './caches.ts';
import { Shop } from './shops.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { recipe } from '../support/fixture.ts';
import { killAt, nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const [caches, ingresses, shops] = await Promise.all([
  recipe('caches'),
  recipe('ingresses'),
  recipe('shops'),
]);
const onStatus = { subresource: 'status' } as const;

/** Plays the StatefulSet controller and the kubelet, which a local control plane lacks. */
function controlPlaneIn(namespace: TestNamespace) {
  const labels = { 'recipes.windlass.dev/cache': 'main' };
  const owner = async () => {
    const { apiVersion, kind, metadata } = await namespace.get(StatefulSet, 'main');
    return [{ apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true }];
  };
  return {
    async observe(updateRevision: string) {
      const { metadata } = await namespace.waitFor(
        StatefulSet,
        'main',
        ({ metadata, status }) =>
          !metadata.deletionTimestamp && status?.observedGeneration !== metadata.generation,
      );
      await namespace.patch(
        StatefulSet,
        'main',
        { status: { observedGeneration: metadata.generation, updateRevision } },
        onStatus,
      );
    },
    async startPod(name: string, revision: string) {
      await namespace.waitFor(ServiceAccount, 'default');
      const metadata = {
        labels: { ...labels, 'controller-revision-hash': revision },
        ownerReferences: await owner(),
      };
      await namespace.create(Pod, name, {
        metadata,
        spec: { containers: [{ name: 'cache', image: 'cache' }] },
      });
      await namespace.patch(
        Pod,
        name,
        { status: { conditions: [{ type: 'Ready', status: 'True' }] } },
        onStatus,
      );
    },
    addClaim: (name: string) =>
      namespace.create(PersistentVolumeClaim, name, {
        metadata: { labels },
        spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
      }),
  };
}

async function readyCache(namespace: TestNamespace) {
  const plane = controlPlaneIn(namespace);
  await namespace.create(Cache, 'main', { spec: { image: 'cache:1', replicas: 2, freeClaims: true } });
  await plane.observe('one');
  for (const name of ['main-0', 'main-1']) await plane.startPod(name, 'one');
  await namespace.waitForReady(Cache, 'main');
  return plane;
}

test.concurrent(
  'a changed claim template makes the StatefulSet anew, and its pods keep running',
  async () => {
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(caches);
    await readyCache(namespace);

    await namespace.patch(Cache, 'main', { spec: { storage: '2Gi' } });
    await namespace.waitFor(
      StatefulSet,
      'main',
      ({ spec }) => spec?.volumeClaimTemplates?.[0]?.spec?.resources?.requests?.storage === '2Gi',
    );
    const pods = await namespace.list(Pod);
    expect(pods.map(({ metadata }) => metadata.deletionTimestamp ?? metadata.name)).toEqual([
      'main-0',
      'main-1',
    ]);
  },
);

test.concurrent(
  'pods restart one at a time, highest first, through a kill, and then spare claims are freed',
  async () => {
    await using rig = await behindProxy(cluster, caches);
    const { namespace, proxy, operator } = rig;
    const plane = await readyCache(namespace);
    const podNames = async () => (await namespace.list(Pod)).map(({ metadata }) => metadata.name);
    const deletion = proxy.holdResponse({ verb: 'delete', kind: Pod });
    await namespace.patch(Cache, 'main', { spec: { image: 'cache:2' } });
    await plane.observe('two');
    await killAt(operator, deletion);
    await operator.start();
    await nudge(operator, namespace, Cache, 'main');
    expect(await podNames()).toEqual(['main-0']);

    await plane.startPod('main-1', 'two');
    await namespace.waitForDeletion(Pod, 'main-0');
    await plane.startPod('main-0', 'two');
    await namespace.waitForReady(Cache, 'main');

    for (const name of ['data-main-1', 'backup-7', 'data-main-2']) await plane.addClaim(name);
    await namespace.waitFor(
      PersistentVolumeClaim,
      'data-main-2',
      ({ metadata }) => metadata.deletionTimestamp,
    );
    const claims = await namespace.list(PersistentVolumeClaim);
    expect(claims.filter(({ metadata }) => !metadata.deletionTimestamp)).toHaveLength(2);
  },
);

test.concurrent('a pod that never gets ready is replaced once the image is corrected', async () => {
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(caches);
  const plane = await readyCache(namespace);
  await namespace.patch(
    Pod,
    'main-1',
    { status: { conditions: [{ type: 'Ready', status: 'False' }] } },
    onStatus,
  );
  await namespace.patch(Cache, 'main', { spec: { image: 'cache:2' } });
  await plane.observe('two');

  await namespace.waitForDeletion(Pod, 'main-1');
  expect(await namespace.find(Pod, 'main-0')).toBeDefined();
});

test.concurrent('a pod that was replaced after the pass read it is not deleted', async () => {
  await using rig = await behindProxy(cluster, caches);
  const { namespace, proxy, operator } = rig;
  const plane = await readyCache(namespace);
  const deletion = proxy.hold({ verb: 'delete', kind: Pod });
  await namespace.patch(Cache, 'main', { spec: { image: 'cache:2' } });
  await plane.observe('two');
  await deletion.waitForHit();
  await namespace.delete(Pod, 'main-1');
  await plane.startPod('main-1', 'two');
  deletion.remove();

  await namespace.waitForDeletion(Pod, 'main-0');
  await nudge(operator, namespace, Cache, 'main');
  expect((await namespace.list(Pod)).map(({ metadata }) => metadata.name)).toEqual(['main-1']);
});

test.concurrent(
  "an Ingress gets its address, loses it with its class after a kill, and another's is left alone",
  async () => {
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(ingresses);
    const spec = { ingressClassName: 'edge', rules: [{ host: 'shop.example.com' }] };
    const addressOf = ({ status }: Ingress) => status?.loadBalancer?.ingress?.[0]?.hostname;
    await namespace.create(Ingress, 'ours', { spec });
    await namespace.waitFor(Ingress, 'ours', (ingress) => addressOf(ingress) === 'edge.example.com');
    const since = operator.mark();
    await nudge(operator, namespace, Ingress, 'ours');
    expect(operator.logs({ msg: 'Pass finished', triggers: /changed/ }, { since })).toMatchObject([
      { writes: 0 },
    ]);

    await operator.kill();
    await namespace.patch(Ingress, 'ours', { spec: { ingressClassName: 'other' } });
    await namespace.create(Ingress, 'theirs', { spec });
    await namespace.patch(
      Ingress,
      'theirs',
      { status: { loadBalancer: { ingress: [{ hostname: 'other.example.com' }] } } },
      onStatus,
    );
    await operator.start();
    await namespace.waitFor(Ingress, 'ours', (ingress) => !addressOf(ingress));
    await namespace.waitForEvent(Ingress, 'theirs', { reason: 'Conflict' });
    expect(addressOf(await namespace.get(Ingress, 'theirs'))).toBe('other.example.com');
  },
);

test.concurrent(
  'handing replicas to an autoscaler keeps their number, and so does every later pass',
  async () => {
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(shops);
    const replicas = async () => (await namespace.get(Deployment, 'shop')).spec?.replicas;
    await namespace.create(Shop, 'shop', { spec: { image: 'shop:1', replicas: 4 } });
    await namespace.waitForReady(Shop, 'shop');
    await namespace.patch(Shop, 'shop', { spec: { replicas: null } });
    await namespace.waitForReady(Shop, 'shop');
    expect(await replicas()).toBe(4);

    for (const count of [5, 6, 5, 6, 5, 6, 7]) {
      await namespace.kubectl(['scale', 'deployment/shop', `--replicas=${count}`]);
      await nudge(operator, namespace, Shop, 'shop');
    }
    await namespace.patch(Shop, 'shop', { spec: { image: 'shop:2' } });
    await namespace.waitForReady(Shop, 'shop');
    expect(await replicas()).toBe(7);
  },
);

test.concurrent(
  'a Deployment that Helm made is adopted once it is handed over, with no rollout',
  async () => {
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(shops);
    const labels = { app: 'shop', release: 'prod' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'shop', image: 'shop:1' }] } };
    const metadata = {
      labels: { 'app.kubernetes.io/managed-by': 'Helm' },
      annotations: { 'meta.helm.sh/release-name': 'prod' },
    };
    const before = await namespace.create(
      Deployment,
      'shop',
      { metadata, spec: { replicas: 3, selector: { matchLabels: labels }, template } },
      { manager: 'helm' },
    );
    await namespace.create(Shop, 'shop', { spec: { image: 'shop:1' } });
    await namespace.waitForCondition(Shop, 'shop', { reason: 'Conflict' });

    await namespace.annotate(Deployment, 'shop', {
      'windlass.dev/owner': `Shop.recipes.windlass.dev/${namespace.name}/shop`,
    });
    await namespace.waitForReady(Shop, 'shop');
    const after = await namespace.get(Deployment, 'shop');
    expect([after.metadata.uid, after.spec]).toEqual([before.metadata.uid, before.spec]);
    expect(after.metadata.ownerReferences).toMatchObject([{ kind: 'Shop' }]);
  },
);
