import { expect, test } from '@jest/globals';
import { PersistentVolumeClaim, Pod, StatefulSet } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { behindProxy } from '../support/behind-proxy.ts';
import { recipe } from '../support/fixture.ts';
import { killAt, nudge } from '../support/steps.ts';
import { Cache } from './caches.ts';

const cluster = await sharedCluster({ pods: true });
const caches = await recipe('caches');

async function readyCache(namespace) {
  await namespace.create(Cache, 'main', { spec: { image: 'cache:1', replicas: 2, freeClaims: true } });
  await namespace.waitForReady(Cache, 'main');
}

const imageOf = ({ spec }) => spec.containers[0].image;
const images = async (namespace) => (await namespace.list(Pod)).map(imageOf);
const upgrade = (namespace) => namespace.patch(Cache, 'main', { spec: { image: 'cache:2' } });
const upgraded = (namespace, pod) => namespace.waitFor(Pod, pod, (each) => imageOf(each) === 'cache:2');

test.concurrent(
  'pods restart one at a time, highest first, through a kill, and then spare claims are freed',
  async () => {
    await using rig = await behindProxy(cluster, caches);
    const { namespace, proxy, operator } = rig;
    await readyCache(namespace);
    const deletion = proxy.holdResponse({ verb: 'delete', kind: Pod });
    await upgrade(namespace);
    await killAt(operator, deletion);
    await upgraded(namespace, 'main-1');
    await namespace.setPod('main-1', 'running');
    await namespace.waitFor(
      StatefulSet,
      'main',
      ({ status }) => status?.readyReplicas === 1 && status.replicas === 2,
    );
    await namespace.waitFor(Pod, 'main-1', ({ status }) => !status?.containerStatuses?.[0]?.ready);
    await operator.start();
    await nudge(operator, namespace, Cache, 'main');
    expect(await images(namespace)).toEqual(['cache:1', 'cache:2']);

    await namespace.setPod('main-1', 'ready');
    await upgraded(namespace, 'main-0');
    const { metadata, spec } = await namespace.get(PersistentVolumeClaim, 'data-main-0');
    await namespace.create(PersistentVolumeClaim, 'backup-7', {
      metadata: { labels: metadata.labels },
      spec,
    });
    await namespace.patch(Cache, 'main', { spec: { replicas: 1 } });
    await namespace.waitForDeletion(PersistentVolumeClaim, 'data-main-1');
    await namespace.waitForReady(Cache, 'main');
    const claims = await namespace.list(PersistentVolumeClaim);
    expect(claims.map(({ metadata }) => metadata.deletionTimestamp ?? metadata.name)).toEqual([
      'backup-7',
      'data-main-0',
    ]);
  },
);

test.concurrent('a pod that was replaced after the pass read it is not deleted', async () => {
  await using rig = await behindProxy(cluster, caches);
  const { namespace, proxy } = rig;
  await readyCache(namespace);
  const deletion = proxy.hold({ verb: 'delete', kind: Pod });
  await upgrade(namespace);
  await deletion.waitForHit();
  await namespace.delete(Pod, 'main-1');
  const { metadata } = await upgraded(namespace, 'main-1');
  deletion.remove();

  await upgraded(namespace, 'main-0');
  await namespace.waitForReady(Cache, 'main');
  expect((await namespace.get(Pod, 'main-1')).metadata.uid).toBe(metadata.uid);
});
