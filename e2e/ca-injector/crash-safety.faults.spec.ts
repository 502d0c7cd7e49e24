import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { createAuthority, sharedCluster, verifyOperator } from '@windlass/testing';
import { app } from '../support/app.ts';
import { fromSecret, overlap, setSource, waitForBundle } from './objects.ts';

const cluster = await sharedCluster();
const [first, second] = await Promise.all([createAuthority(), createAuthority()]);

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyOperator(cluster, await app('ca-injector'), {
    sample: 3,
    story: {
      async create(namespace) {
        await setSource(namespace, 'ca', first.cert);
        await namespace.create(ConfigMap, 'trust', {
          metadata: { annotations: { [fromSecret]: 'ca', [overlap]: '1h' } },
        });
        await waitForBundle(namespace, 'trust', first);
      },
      async edit(namespace) {
        await setSource(namespace, 'ca', second.cert);
        await waitForBundle(namespace, 'trust', first, second);
      },
      async 'opt out'(namespace) {
        await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: null });
        await waitForBundle(namespace, 'trust');
      },
    },
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
