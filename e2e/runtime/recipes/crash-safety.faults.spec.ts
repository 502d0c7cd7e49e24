import { expect, test } from '@jest/globals';
import { Deployment, Ingress, Job, Secret, StatefulSet } from '@windlass/runtime';
import { sharedCluster, verifyOperator } from '@windlass/testing';
import { recipe } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { Backup } from './backups.ts';
import { Bucket, StorageServer } from './buckets.ts';
import { Cache } from './caches.ts';
import { Shop } from './shops.ts';

const cluster = await sharedCluster();
const storage = await Ledger.start();

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step. The recipe for teams
// watches all namespaces, so it has a file of its own.
function verify(name, options) {
  test.concurrent(
    `the recipe "${name}" survives a crash at any write, and an administrator`,
    async () => {
      const { struck } = await verifyOperator(cluster, await recipe(name), { sample: 1, ...options });
      expect(struck).toBeGreaterThan(0);
    },
    3_600_000,
  );
}

verify('notifications', {
  env: { PUSH_PORT: 0 },
  story: {
    async create(namespace) {
      const secret = { namespace: namespace.name, name: 'storage' };
      await cluster.create(StorageServer, namespace.name, { spec: { url: storage.url, secret } });
      await namespace.create(Secret, 'storage', { stringData: { token: 'a-long-token' } });
      await namespace.create(Bucket, 'photos', { spec: { server: namespace.name } });
      await namespace.waitForReady(Bucket, 'photos');
    },
    edit: (namespace) => namespace.patch(Bucket, 'photos', { spec: { quota: '2Gi' } }),
    async delete(namespace) {
      await namespace.delete(Bucket, 'photos');
      await namespace.waitFor(Secret, 'storage', ({ metadata }) => !metadata.finalizers);
    },
  },
  externalState: ({ name }) =>
    Object.fromEntries(storage.entries.entries().filter(([id]) => id.startsWith(name))),
});

verify('backups', {
  story: {
    create: (namespace) => namespace.create(Backup, 'nightly', { spec: { every: '3650d' } }),
    async finish(namespace) {
      const [job] = await namespace.list(Job);
      await namespace.endJob(job.metadata.name, 'Complete');
    },
    delete: (namespace) => namespace.delete(Backup, 'nightly'),
  },
});

verify('shops', {
  story: {
    create: (namespace) => namespace.create(Shop, 'shop', { spec: { image: 'shop:1', replicas: 0 } }),
    async edit(namespace) {
      await namespace.patch(Shop, 'shop', { spec: { image: 'shop:2' } });
      await namespace.waitFor(
        Deployment,
        'shop',
        ({ spec }) => spec.template.spec.containers[0].image === 'shop:2',
      );
    },
    delete: (namespace) => namespace.delete(Shop, 'shop'),
  },
  broken: (namespace) => namespace.patch(Shop, 'shop', { spec: { image: '' } }),
});

verify('ingresses', {
  story: {
    create: (namespace) =>
      namespace.create(Ingress, 'shop', {
        spec: { ingressClassName: 'edge', rules: [{ host: 'example.com' }] },
      }),
    'change the class': (namespace) =>
      namespace.patch(Ingress, 'shop', { spec: { ingressClassName: 'other' } }),
  },
});

// No controller reports on the StatefulSet here, so the Cache waits for it in every run.
verify('caches', {
  story: {
    create: (namespace) => namespace.create(Cache, 'main', { spec: { image: 'cache:1', replicas: 0 } }),
    async resize(namespace) {
      await namespace.patch(Cache, 'main', { spec: { storage: '2Gi' } });
      await namespace.waitFor(StatefulSet, 'main', ({ spec }) => JSON.stringify(spec).includes('2Gi'));
    },
    delete: (namespace) => namespace.delete(Cache, 'main'),
  },
  broken: (namespace) => namespace.patch(Cache, 'main', { spec: { image: '' } }),
});
