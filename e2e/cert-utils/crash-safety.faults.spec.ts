import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { createAuthority, issueCertificate, sharedCluster, verifyOperator } from '@windlass/testing';
import { app } from '../support/app.ts';
import { createTls, info, keystores, tlsData, waitForNew } from './objects.ts';

const cluster = await sharedCluster();
const authority = await createAuthority();
const [first, second] = await Promise.all(
  ['first', 'second'].map((name) => issueCertificate(authority, { name })),
);

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyOperator(cluster, await app('cert-utils'), {
    sample: 3,
    story: {
      async create(namespace) {
        const secret = await createTls(namespace, 'tls', tlsData(first, authority), {
          ...keystores,
          ...info,
        });
        await waitForNew(namespace, secret, 'keystore.jks');
      },
      async edit(namespace) {
        const secret = await namespace.patch(Secret, 'tls', { stringData: tlsData(second) });
        await waitForNew(namespace, secret, 'keystore.jks');
      },
      async 'opt out'(namespace) {
        const secret = await namespace.patch(Secret, 'tls', { metadata: { annotations: null } });
        await waitForNew(namespace, secret, 'keystore.jks');
      },
    },
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
