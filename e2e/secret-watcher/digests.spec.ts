import { createHmac, hash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { createWorkload, rollsOf, settledAfter } from './workloads.ts';

const cluster = await sharedCluster();
const watcher = await app('secret-watcher');

/** An operator that has the test's namespace for its own, as in an install for a single namespace. */
async function watching() {
  const namespace = await cluster.namespace();
  const operator = await namespace.startOperator(watcher, { kubeconfig: { namespace: namespace.name } });
  const rule = { apiGroups: [''], resources: ['secrets'], verbs: ['create', 'patch'] };
  await operator.account.grant([{ ...rule, resourceNames: ['secret-watcher-digest-key'] }], namespace);
  const api = await createWorkload(namespace, 'api');
  const secret = await namespace.create(Secret, 'token', { stringData: { pin: '1234' } });
  await namespace.create(SecretWatch, 'api', {
    spec: { secrets: [{ name: 'token' }], restart: [api], debounce: '0s' },
  });
  return { namespace, operator, api, secret, watch: await namespace.waitForReady(SecretWatch, 'api') };
}

test.concurrent("a right guess and the Secret's UID give nothing that the status shows", async () => {
  const { secret, watch } = await watching();
  const digest = createHmac('sha256', secret.metadata.uid)
    .update(JSON.stringify([['pin', btoa('1234')]]))
    .digest('hex');

  expect(watch.status?.watched?.parts).toHaveLength(1);
  for (const guess of [digest, hash('sha256', digest)])
    expect(JSON.stringify(watch)).not.toContain(guess.slice(0, 32));
});

test.concurrent("the loss of the operator's key restarts nothing, and the next change does", async () => {
  const { namespace, operator, api, watch } = await watching();
  await namespace.delete(Secret, 'secret-watcher-digest-key');
  await operator.restart();
  const rekeyed = await settledAfter(namespace, watch);
  expect(await rollsOf(namespace, api)).toBe(0);

  await namespace.patch(Secret, 'token', { stringData: { pin: '4321' } });
  await settledAfter(namespace, rekeyed);
  expect(await rollsOf(namespace, api)).toBe(1);
});
