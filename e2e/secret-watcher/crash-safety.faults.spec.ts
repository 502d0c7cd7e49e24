import { expect, test } from '@jest/globals';
import { Deployment, Secret } from '@windlass/runtime';
import { sharedCluster, verifyOperator } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { createWorkload, settledAfter } from './workloads.ts';

const cluster = await sharedCluster();

/** Every version of each run's Deployment. A restore resets its generation, so that cannot count the rolls. */
const histories = new Map();

function templatesIn({ name }) {
  const changes = histories.get(name)?.changes ?? [];
  return new Set(changes.map(({ object }) => JSON.stringify(object.spec.template))).size;
}

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyOperator(cluster, await app('secret-watcher'), {
    sample: 3,
    // A roll is not undone.
    retains: true,
    story: {
      async create(namespace) {
        histories.set(namespace.name, await namespace.record(Deployment));
        const restart = [await createWorkload(namespace, 'api')];
        await namespace.create(Secret, 'token', { stringData: { token: 'first' } });
        await namespace.create(SecretWatch, 'api', {
          spec: { secrets: [{ name: 'token' }], restart, debounce: '0s' },
        });
      },
      async edit(namespace) {
        const before = await namespace.get(SecretWatch, 'api');
        await namespace.patch(Secret, 'token', { stringData: { token: 'second' } });
        await settledAfter(namespace, before);
      },
      delete: (namespace) => namespace.delete(SecretWatch, 'api'),
    },
    externalState: (namespace) => ({ templates: templatesIn(namespace) }),
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
