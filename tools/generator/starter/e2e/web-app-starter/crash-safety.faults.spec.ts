import { expect, test } from '@jest/globals';
import { sharedCluster, verifyOperator } from '@windlass/testing';
import { WebApp } from '../../apps/web-app-starter/src/resource.ts';
import { app } from '../support/app.ts';

const cluster = await sharedCluster();

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyOperator(cluster, await app('web-app-starter'), {
    sample: 3,
    story: {
      create: (namespace) => namespace.create(WebApp, 'hello', { spec: { image: 'web:1', replicas: 0 } }),
      edit: (namespace) => namespace.patch(WebApp, 'hello', { spec: { image: 'web:2' } }),
      delete: (namespace) => namespace.delete(WebApp, 'hello'),
    },
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
