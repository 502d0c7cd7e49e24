import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { createWorkload, rollsOf, settledAfter } from './workloads.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('secret-watcher'));

const container = (fields) => ({ containers: [{ name: 'app', image: 'none', ...fields }] });
const settings = { name: 'settings' };

/** A SecretWatch on the Secret "token" and the ConfigMap "settings". It restarts a plain "api", and a "worker" with this pod. */
async function watching(pod, spec = {}) {
  const namespace = await operator.namespace();
  const restart = [
    await createWorkload(namespace, 'worker', 'Deployment', pod),
    await createWorkload(namespace, 'api'),
  ];
  await namespace.create(Secret, 'token', { stringData: { token: 'first' } });
  await namespace.create(ConfigMap, 'settings', { data: { mode: 'live' } });
  await namespace.create(SecretWatch, 'api', {
    spec: { secrets: [{ name: 'token' }], configMaps: [settings], restart, debounce: '0s', ...spec },
  });
  return {
    namespace,
    rolls: () => Promise.all(restart.map((workload) => rollsOf(namespace, workload))),
    changeToken: () => namespace.patch(Secret, 'token', { stringData: { token: 'second' } }),
    lacking: (message) => namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting', message }),
    held: () =>
      namespace.waitForCondition(SecretWatch, 'api', {
        type: 'Deployments',
        message: /worker is restarted once/,
      }),
  };
}

test.concurrent.each([
  ['do not use it', {}],
  ['call it optional', container({ envFrom: [{ configMapRef: { ...settings, optional: true } }] })],
])('a missing ConfigMap holds back no restart of pods that %s', async (_, pod) => {
  const { namespace, rolls, changeToken, lacking } = await watching(pod);
  const before = await namespace.waitForReady(SecretWatch, 'api');
  await namespace.delete(ConfigMap, 'settings');
  expect((await lacking('ConfigMap settings')).status).toMatchObject({ restartPending: false });

  await changeToken();
  const after = await settledAfter(namespace, before);
  expect(await rolls()).toEqual([1, 1]);
  expect(after).toHaveCondition({ reason: 'Waiting', message: 'ConfigMap settings' });
  expect(after.status?.changed).toEqual(['Secret token']);
});

test.concurrent.each([
  [
    'a variable',
    container({ env: [{ name: 'A', valueFrom: { configMapKeyRef: { ...settings, key: 'mode' } } }] }),
  ],
  [
    'an init container',
    { initContainers: [{ name: 'init', image: 'none', envFrom: [{ configMapRef: settings }] }] },
  ],
  ['a volume', { volumes: [{ name: 'files', projected: { sources: [{ configMap: settings }] } }] }],
])('a missing ConfigMap holds back just the workload that needs it for %s', async (_, pod) => {
  const { namespace, rolls, changeToken, lacking, held } = await watching(pod);
  await namespace.waitForReady(SecretWatch, 'api');
  await namespace.delete(ConfigMap, 'settings');
  await lacking('ConfigMap settings');
  await changeToken();
  const waiting = await held();
  expect(await rolls()).toEqual([0, 1]);

  await namespace.create(ConfigMap, 'settings', { data: { mode: 'live' } });
  expect(await settledAfter(namespace, waiting)).toBeReady();
  expect((await rolls())[0]).toBe(1);
});

test.concurrent(
  'a workload is not restarted into pods that cannot start, whatever the SecretWatch says',
  async () => {
    const pod = { volumes: [{ name: 'files', configMap: settings }] };
    const { namespace, rolls, held } = await watching(pod, { configMaps: [{ ...settings, optional: true }] });
    await namespace.waitForReady(SecretWatch, 'api');
    await namespace.delete(ConfigMap, 'settings');
    await held();
    expect(await rolls()).toEqual([0, 1]);
  },
);

test.concurrent('an object that was never there hides no change, and its arrival is none', async () => {
  const { namespace, rolls, changeToken, lacking } = await watching({}, { configMaps: [{ name: 'late' }] });
  const before = await lacking(/keys: ConfigMap late$/);
  await changeToken();
  await settledAfter(namespace, before);
  expect(await rolls()).toEqual([1, 1]);

  await namespace.create(ConfigMap, 'late');
  expect((await namespace.waitForReady(SecretWatch, 'api')).status?.restartPending).toBe(false);
  expect(await rolls()).toEqual([1, 1]);
});

test.concurrent('a Secret that lacked a required key from the start is followed once it has it', async () => {
  const secrets = [{ name: 'token', requiredKeys: ['tokn'] }];
  const { namespace, rolls, changeToken, lacking } = await watching({}, { secrets });
  const before = await lacking(/keys: token\/tokn$/);
  await changeToken();
  await namespace.patch(SecretWatch, 'api', {
    spec: { secrets: [{ name: 'token', requiredKeys: ['token'] }] },
  });
  await settledAfter(namespace, before);
  expect(await rolls()).toEqual([1, 1]);
});

test.concurrent('an object that is deleted and then taken out of the spec restarts nothing', async () => {
  const { namespace, rolls, lacking } = await watching({});
  await namespace.waitForReady(SecretWatch, 'api');
  await namespace.delete(ConfigMap, 'settings');
  await lacking('ConfigMap settings');
  await namespace.patch(SecretWatch, 'api', { spec: { configMaps: null } });
  expect((await namespace.waitForReady(SecretWatch, 'api')).status?.restartPending).toBe(false);
  expect(await rolls()).toEqual([0, 0]);
});
