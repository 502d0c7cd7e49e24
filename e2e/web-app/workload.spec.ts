import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Ingress, Job, Pod, PodDisruptionBudget, Service } from '@windlass/runtime';
import { podCommand, sharedCluster } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';
import { endMigration, imageOf, migration } from './workloads.ts';

const cluster = await sharedCluster({ pods: true });
const v1 = await cluster.podImage('v1');
const underTest = await app('web-app');
const operator = await cluster.startOperator(underTest);
const command = podCommand('ready');

/** A WebApp "store" with one pod, which is Ready. */
async function running(spec = {}, home = operator.namespace()) {
  const namespace = await home;
  await namespace.create(WebApp, 'store', { spec: { image: v1, command, ...spec } });
  await namespace.waitForReady(WebApp, 'store');
  return namespace;
}

const changed = (namespace) =>
  namespace.waitFor(Deployment, 'store', ({ metadata }) => metadata.generation > 1);

test.concurrent('Kubernetes types in the spec reach the pods', async () => {
  const [env, tolerations] = [[{ name: 'MODE', value: 'live' }], [{ key: 'spot', operator: 'Exists' }]];
  const namespace = await running({
    env,
    tolerations,
    resources: { limits: { cpu: 2 }, requests: { cpu: '1m' } },
    maxUnavailable: 1,
  });
  expect((await namespace.get(Deployment, 'store')).spec?.template.spec).toMatchObject({
    tolerations,
    containers: [{ image: v1, env, resources: { limits: { cpu: '2' } } }],
  });
  expect((await namespace.get(PodDisruptionBudget, 'store')).spec?.maxUnavailable).toBe(1);
});

test.concurrent('a change of the config rolls the pods', async () => {
  // An operator of its own, so that its metrics count only this test's rollouts.
  const home = cluster.namespace();
  await using own = await (await home).startOperator(underTest);
  const namespace = await running({ config: { 'a.txt': 'first', 'b.txt': 'gone' } }, home);
  const before = await namespace.get(Deployment, 'store');
  await namespace.patch(WebApp, 'store', { spec: { config: { 'a.txt': 'second', 'b.txt': null } } });

  expect((await changed(namespace)).spec.template).not.toEqual(before.spec?.template);
  expect((await namespace.get(ConfigMap, 'store-config')).data).toEqual({ 'a.txt': 'second' });

  // Of creation, the new config and scaling, only the config is a rollout. A pass is counted before the next
  // one starts.
  await namespace.patch(WebApp, 'store', { spec: { replicas: 2 } });
  await namespace.waitFor(Deployment, 'store', ({ spec }) => spec?.replicas === 2);
  await namespace.waitForReady(WebApp, 'store');
  const labels = { controller: 'webapp', kind: 'Deployment' };
  expect((await own.metrics()).sum('windlass_rollouts_total', labels)).toBe(1);
});

test.concurrent('kubectl scale rolls nothing, and the scale is true all through a rollout', async () => {
  const namespace = await running();
  const before = await namespace.get(Deployment, 'store');
  await namespace.kubectl(['scale', 'webapp/store', '--replicas=3']);
  expect((await changed(namespace)).spec).toEqual({ ...before.spec, replicas: 3 });

  expect((await namespace.waitForReady(WebApp, 'store')).status?.replicas).toBe(3);

  await namespace.patch(WebApp, 'store', { spec: { command: podCommand('running') } });
  await namespace.waitForCondition(WebApp, 'store', { reason: 'RollingOut', message: /has 4 pods/ });
  const scale = await namespace.kubectl(['get', 'webapp/store', '--subresource=scale', '--output=json']);
  expect(JSON.parse(scale).status).toEqual({ replicas: 4, selector: 'apps.windlass.dev/server=store' });
});

test.concurrent('a rollout that is stuck says so', async () => {
  const namespace = await running();
  await namespace.patch(Deployment, 'store', { spec: { progressDeadlineSeconds: 1 } });
  await namespace.patch(WebApp, 'store', { spec: { command: podCommand('running') } });
  const stuck = await namespace.waitForCondition(WebApp, 'store', { reason: 'ProgressDeadlineExceeded' });
  expect(stuck).toHaveCondition({ type: 'Rollout', message: /are up to date and 1 available/ });
});

test.concurrent('the Ingress comes and goes with its field', async () => {
  const namespace = await running({ ingress: { host: 'public.example.com', className: 'public' } });
  expect((await namespace.get(Ingress, 'store')).spec).toMatchObject({
    ingressClassName: 'public',
    rules: [{ host: 'public.example.com', http: { paths: [{ backend: { service: { name: 'store' } } }] } }],
  });
  await namespace.patch(WebApp, 'store', { spec: { ingress: null } });
  await namespace.waitForDeletion(Ingress, 'store');
});

test.concurrent(
  'both sorts of pod are restricted, and the Service and budget select only servers',
  async () => {
    const namespace = await operator.namespace({
      labels: { 'pod-security.kubernetes.io/enforce': 'restricted' },
    });
    await namespace.create(WebApp, 'store', { spec: { image: v1, command, migration } });
    await endMigration(namespace, v1);
    await namespace.waitForReady(WebApp, 'store');
    expect(await namespace.list(Pod)).toHaveLength(2);

    for (const selector of [
      (await namespace.waitFor(Service, 'store')).spec?.selector,
      (await namespace.waitFor(PodDisruptionBudget, 'store')).spec?.selector?.matchLabels,
    ]) {
      const labels = Object.entries(selector!)
        .map((label) => label.join('='))
        .join();
      expect(await namespace.list(Pod, { labels })).toMatchObject([{ spec: { restartPolicy: 'Always' } }]);
    }
  },
);

test.concurrent('a name that no Service can have works, and deletion leaves nothing', async () => {
  const name = `1.${'long.'.repeat(49)}store`;
  const namespace = await operator.namespace();
  await namespace.create(WebApp, name, {
    spec: { image: v1, command, migration, ingress: { host: 'example.com' } },
  });
  await endMigration(namespace, v1);
  await namespace.waitForReady(WebApp, name);

  await namespace.delete(WebApp, name);
  await namespace.waitForDeletion(WebApp, name);
  await namespace.eventually(async () => {
    for (const kind of [Deployment, Service, ConfigMap, PodDisruptionBudget, Ingress, Job]) {
      // A whole cluster puts its CA into every namespace.
      const left = (await namespace.list(kind)).filter(
        ({ metadata }) => metadata.name !== 'kube-root-ca.crt',
      );
      expect(left).toEqual([]);
    }
  });
});

test.concurrent(
  "somebody else's Deployment is left alone, and is made anew once it is handed over",
  async () => {
    const namespace = await operator.namespace();
    const labels = { app: 'store' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'old', image: 'old' }] } };
    const theirs = await namespace.create(Deployment, 'store', {
      spec: { selector: { matchLabels: labels }, template },
    });
    await namespace.create(WebApp, 'store', { spec: { image: v1 } });
    await namespace.waitForCondition(WebApp, 'store', { type: 'Deployment', reason: 'Conflict' });
    const { metadata, spec } = await namespace.get(Deployment, 'store');
    expect([metadata.generation, metadata.ownerReferences, spec]).toEqual([1, undefined, theirs.spec]);

    const owner = `WebApp.apps.windlass.dev/${namespace.name}/store`;
    await namespace.annotate(Deployment, 'store', { 'windlass.dev/owner': owner });
    const ours = await namespace.waitFor(
      Deployment,
      'store',
      ({ metadata }) => metadata.uid !== theirs.metadata.uid,
    );
    expect(imageOf(ours)).toBe(v1);
  },
);
