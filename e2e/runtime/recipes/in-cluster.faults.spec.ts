import { expect, test } from '@jest/globals';
import { Deployment, Ingress } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Shop } from './shops.ts';
import { recipe } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const [ingresses, shops] = await Promise.all([recipe('ingresses'), recipe('shops')]);
const onStatus = { subresource: 'status' } as const;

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
