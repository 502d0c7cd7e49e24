import { expect, test } from '@jest/globals';
import { Deployment, Job, Pod, Secret } from '@windlass/runtime';
import { podCommand, sharedCluster } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';
import { endMigration, imageOf, isRunning, migration } from './workloads.ts';

const cluster = await sharedCluster({ pods: true });
const v1 = await cluster.podImage('v1');
const v2 = await cluster.podImage('v2');
const operator = await cluster.startOperator(await app('web-app'));

const deployed = (namespace, image) =>
  namespace.waitFor(Deployment, 'store', (each) => imageOf(each) === image);
const failed = (namespace) =>
  namespace.waitForCondition(WebApp, 'store', { type: 'Migration', reason: 'RunFailed' });

async function migrate(namespace, image, end) {
  await namespace.apply(WebApp, 'store', { spec: { image, migration } });
  await endMigration(namespace, image, end);
}

test.concurrent('nothing is deployed until the first migration has succeeded', async () => {
  const namespace = await operator.namespace();
  await namespace.create(WebApp, 'store', { spec: { image: v1, command: podCommand('ready'), migration } });
  await namespace.waitForCondition(WebApp, 'store', { reason: 'Running' });
  expect(await namespace.list(Deployment)).toEqual([]);

  await endMigration(namespace, v1);
  expect((await namespace.waitForReady(WebApp, 'store')).status?.image).toBe(v1);
});

test.concurrent(
  "while a new image's migration fails, a deleted Deployment comes back with the old image",
  async () => {
    const namespace = await operator.namespace();
    await migrate(namespace, v1, 'complete');
    const before = await deployed(namespace, v1);
    await migrate(namespace, v2, 'failed');
    expect((await failed(namespace)).status.image).toBe(v1);

    await namespace.delete(Deployment, 'store');
    const after = await namespace.waitFor(
      Deployment,
      'store',
      ({ metadata }) => metadata.uid !== before.metadata.uid,
    );
    expect(imageOf(after)).toBe(v1);
  },
);

test.concurrent('the annotation retries a failed migration', async () => {
  const namespace = await operator.namespace();
  await migrate(namespace, v1, 'failed');
  await failed(namespace);
  await namespace.annotate(WebApp, 'store', { 'windlass.dev/retry': '1' });
  await endMigration(namespace, v1);
  expect(imageOf(await namespace.waitFor(Deployment, 'store'))).toBe(v1);
});

test.concurrent('going back to an image that was migrated runs nothing', async () => {
  const namespace = await operator.namespace();
  for (const image of [v1, v2]) {
    await migrate(namespace, image, 'complete');
    await deployed(namespace, image);
  }
  await namespace.patch(WebApp, 'store', { spec: { image: v1 } });
  await deployed(namespace, v1);
  // The first Job may not have gone yet.
  expect((await namespace.list(Job)).filter(isRunning)).toEqual([]);
});

const fromKey = { env: [{ name: 'URL', valueFrom: { secretKeyRef: { name: 'database', key: 'url' } } }] };
const fromAll = { envFrom: [{ secretRef: { name: 'database' } }] };
const change = (namespace) => namespace.patch(Secret, 'database', { stringData: { url: 'second' } });
const remove = (namespace) => namespace.delete(Secret, 'database');
const forget = (namespace) => namespace.patch(WebApp, 'store', { spec: { env: null } });

test.concurrent.each([
  ['is not read if a Secret in env has changed', fromKey, change, /log is not shown/],
  ['is not read if a Secret in envFrom is gone', fromAll, remove, /log is not shown/],
  // The stand-in for the kubelet serves no logs.
  ['is asked for if only the spec has changed', fromKey, forget, /Its log is empty|There are no details/],
])("a failed migration's log %s", async (_, variables, meanwhile, message) => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'database', { stringData: { url: 'first' } });
  await namespace.create(WebApp, 'store', { spec: { image: v1, migration, ...variables } });
  await namespace.eventually(async () => (await namespace.list(Pod))[0]?.status?.phase === 'Running');
  await meanwhile(namespace);
  await endMigration(namespace, v1, 'failed');
  expect(await failed(namespace)).toHaveCondition({ type: 'Migration', message });
});
