import { expect, test } from '@jest/globals';
import { Deployment } from '@windlass/runtime';
import { sharedCluster, verifyOperator } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';
import { imageOf, runningJob } from './workloads.ts';

const cluster = await sharedCluster();

/** Plays the Job controller, and waits until the image is rolled out. */
async function migrate(namespace, image) {
  await namespace.endJob((await runningJob(namespace, image)).metadata.name, 'Complete');
  await namespace.waitFor(Deployment, 'store', (deployment) => imageOf(deployment) === image);
}

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyOperator(cluster, await app('web-app'), {
    sample: 3,
    story: {
      async create(namespace) {
        await namespace.create(WebApp, 'store', {
          spec: { image: 'v1', replicas: 0, migration: { command: ['migrate'] } },
        });
        await migrate(namespace, 'v1');
      },
      async edit(namespace) {
        await namespace.patch(WebApp, 'store', { spec: { image: 'v2', config: { mode: 'live' } } });
        await runningJob(namespace, 'v2');
      },
      migrate: (namespace) => migrate(namespace, 'v2'),
      delete: (namespace) => namespace.delete(WebApp, 'store'),
    },
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
