import { expect, test } from '@jest/globals';
import { Pod, StatefulSet } from '@windlass/runtime';
import { podCommand, sharedCluster } from '@windlass/testing';
import { recipe } from '../support/fixture.ts';
import { Cache } from './caches.ts';

const cluster = await sharedCluster({ pods: true });
const operator = await cluster.startOperator(await recipe('caches'));
const [image, newImage] = [await cluster.podImage('cache-1'), await cluster.podImage('cache-2')];

/** Returns a namespace with a Ready Cache "main". */
async function withCache() {
  const namespace = await operator.namespace();
  await namespace.create(Cache, 'main', { spec: { image, command: podCommand('ready'), replicas: 2 } });
  await namespace.waitForReady(Cache, 'main');
  return namespace;
}

const podUids = async (namespace) => (await namespace.list(Pod)).map(({ metadata }) => metadata.uid);

test.concurrent(
  'a changed claim template makes the StatefulSet anew, and its pods keep running',
  async () => {
    const namespace = await withCache();
    const before = await podUids(namespace);

    await namespace.patch(Cache, 'main', { spec: { storage: '2Gi' } });
    await namespace.waitForReady(Cache, 'main');
    const { spec } = await namespace.get(StatefulSet, 'main');
    expect(spec?.volumeClaimTemplates?.[0]?.spec?.resources?.requests?.storage).toBe('2Gi');
    expect(await podUids(namespace)).toEqual(before);
  },
);

test.concurrent('a pod that never gets ready is replaced once the image is corrected', async () => {
  const namespace = await withCache();
  await namespace.setPod('main-1', 'running');
  await namespace.waitForCondition(Cache, 'main', { message: 'Waiting until every pod is ready' });

  using pods = await namespace.record(Pod);
  await namespace.patch(Cache, 'main', { spec: { image: newImage } });
  await namespace.waitFor(Pod, 'main-0', ({ spec }) => spec?.containers[0]?.image === newImage);
  await namespace.eventually(() =>
    expect(
      pods.changes.filter(({ type }) => type === 'DELETED').map(({ object }) => object.metadata.name),
    ).toEqual(['main-1', 'main-0']),
  );
});
