import { expect, test } from '@jest/globals';
import { Deployment, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { afterPass, createWorkload, rollsOf, settledAfter } from './workloads.ts';

const cluster = await sharedCluster();
const watcher = await app('secret-watcher');
const operator = await cluster.startOperator(watcher);

const secrets = [{ name: 'token', requiredKeys: ['token'] }];

/** A Ready SecretWatch "api" on the Secret "token", which restarts the Deployment "api". */
async function watchedApplication(spec = {}) {
  const namespace = await operator.namespace();
  const api = await createWorkload(namespace, 'api');
  await namespace.create(Secret, 'token', { stringData: { token: 'first' } });
  await namespace.create(SecretWatch, 'api', { spec: { secrets, restart: [api], debounce: '0s', ...spec } });
  const setToken = (token: string) => namespace.patch(Secret, 'token', { stringData: { token } });
  return { namespace, api, setToken, watch: await namespace.waitForReady(SecretWatch, 'api') };
}

test.concurrent('each change rolls a Deployment, a StatefulSet and a DaemonSet once', async () => {
  const { namespace, api, setToken } = await watchedApplication();
  const bystander = await createWorkload(namespace, 'bystander');
  const restart = [
    api,
    await createWorkload(namespace, 'database', 'StatefulSet'),
    await createWorkload(namespace, 'agent', 'DaemonSet'),
  ];
  const rolls = () => Promise.all([...restart, bystander].map((workload) => rollsOf(namespace, workload)));
  await namespace.patch(SecretWatch, 'api', { spec: { restart } });
  const first = await namespace.waitForReady(SecretWatch, 'api');
  expect(await rolls()).toEqual([0, 0, 0, 0]);

  await setToken('second');
  const second = await settledAfter(namespace, first);
  expect(await rolls()).toEqual([1, 1, 1, 0]);
  expect(second.status!.lastChangeTime! > first.status!.lastChangeTime!).toBe(true);

  await setToken('first');
  expect((await settledAfter(namespace, second)).status?.fingerprint).toBe(first.status?.fingerprint);
  expect(await rolls()).toEqual([2, 2, 2, 0]);
});

test.concurrent('a burst of changes is one restart, when the debounce is over', async () => {
  const { namespace, api, setToken, watch } = await watchedApplication({ debounce: '1h' });
  let latest = watch;
  for (const token of ['second', 'third', 'fourth']) {
    const { fingerprint } = latest.status!;
    await setToken(token);
    latest = await namespace.waitFor(SecretWatch, 'api', ({ status }) => status?.fingerprint !== fingerprint);
  }
  expect(latest.status?.restartPending).toBe(true);
  expect(await rollsOf(namespace, api)).toBe(0);

  await namespace.patch(SecretWatch, 'api', { spec: { debounce: '3s' } });
  await settledAfter(namespace, watch);
  expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(latest.status!.lastChangeTime!) + 3000);
  expect(await rollsOf(namespace, api)).toBe(1);
  await namespace.waitForEvent(SecretWatch, 'api', { type: 'Normal', reason: 'SecretsChanged' });
});

test.concurrent('new labels and annotations on a Secret roll nothing', async () => {
  const { namespace, api, watch } = await watchedApplication();
  const metadata = { labels: { team: 'a' }, annotations: { note: 'b' } };
  const after = await afterPass(operator, namespace, watch, () =>
    namespace.patch(Secret, 'token', { metadata }),
  );
  expect(after.status).toEqual(watch.status);
  expect(await rollsOf(namespace, api)).toBe(0);
});

test.concurrent('two SecretWatches wait for the Secret that they share, then each rolls once', async () => {
  const { namespace, api, watch } = await watchedApplication();
  const worker = await createWorkload(namespace, 'worker');
  await namespace.create(SecretWatch, 'worker', { spec: { secrets, restart: [worker], debounce: '0s' } });
  const watches = [watch, await namespace.waitForReady(SecretWatch, 'worker')];

  await namespace.delete(Secret, 'token');
  for (const name of ['api', 'worker'])
    await namespace.waitForCondition(SecretWatch, name, { reason: 'Waiting' });
  expect([await rollsOf(namespace, api), await rollsOf(namespace, worker)]).toEqual([0, 0]);

  await namespace.create(Secret, 'token', { stringData: { token: 'second' } });
  for (const before of watches) expect(await settledAfter(namespace, before)).toBeReady();
  expect([await rollsOf(namespace, api), await rollsOf(namespace, worker)]).toEqual([1, 1]);
});

test.concurrent('a Secret that is made again with the same content counts as changed', async () => {
  const { namespace, api, watch } = await watchedApplication();
  await namespace.delete(Secret, 'token');
  await namespace.create(Secret, 'token', { stringData: { token: 'first' } });
  await settledAfter(namespace, watch);
  expect(await rollsOf(namespace, api)).toBe(1);
});

test.concurrent('a restart that is due waits while a required key is missing', async () => {
  const { namespace, api, setToken, watch } = await watchedApplication({ debounce: '1h' });
  await setToken('second');
  await namespace.waitFor(SecretWatch, 'api', ({ status }) => status?.restartPending);
  await namespace.patch(Secret, 'token', { data: { token: null } });
  await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting' });
  await namespace.patch(SecretWatch, 'api', { spec: { debounce: '0s' } });
  await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting', message: 'token/token' });
  expect(await rollsOf(namespace, api)).toBe(0);

  await setToken('second');
  await settledAfter(namespace, watch);
  expect(await rollsOf(namespace, api)).toBe(1);
});

test.concurrent('a key that comes back as it was rolls nothing', async () => {
  const { namespace, api, setToken, watch } = await watchedApplication();
  await namespace.patch(Secret, 'token', { data: { token: null } });
  await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting' });
  await setToken('first');
  const { status } = await namespace.waitForReady(SecretWatch, 'api');
  expect(status).toMatchObject({ lastChangeTime: watch.status?.lastChangeTime, restartPending: false });
  expect(await rollsOf(namespace, api)).toBe(0);
});

test.concurrent('a Secret that joins or leaves the selector is a change', async () => {
  const labels = { app: 'api' };
  const { namespace, api, watch } = await watchedApplication({ selector: { matchLabels: labels } });
  await namespace.create(Secret, 'extra', { metadata: { labels } });
  const joined = await settledAfter(namespace, watch);
  await namespace.delete(Secret, 'extra');
  await settledAfter(namespace, joined);
  expect(await rollsOf(namespace, api)).toBe(2);
});

test.concurrent('adding a Secret to the spec rolls nothing, and hides no change to the others', async () => {
  const { namespace, api, setToken, watch } = await watchedApplication();
  await namespace.create(Secret, 'second');
  await namespace.patch(SecretWatch, 'api', { spec: { secrets: [...secrets, { name: 'second' }] } });
  await settledAfter(namespace, watch);
  expect(await rollsOf(namespace, api)).toBe(0);

  await namespace.patch(SecretWatch, 'api', { spec: { secrets: [...secrets, { name: 'third' }] } });
  const waiting = await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting' });
  await setToken('second');
  await settledAfter(namespace, waiting);
  expect(await rollsOf(namespace, api)).toBe(1);
});

test.concurrent('adding a workload, dropping one and deleting the SecretWatch roll nothing', async () => {
  const { namespace, api, setToken, watch } = await watchedApplication();
  await setToken('second');
  await settledAfter(namespace, watch);

  const worker = await createWorkload(namespace, 'worker');
  await namespace.patch(SecretWatch, 'api', { spec: { restart: [worker] } });
  expect((await namespace.waitForReady(SecretWatch, 'api')).metadata.finalizers).toBeUndefined();
  await namespace.delete(SecretWatch, 'api');
  await namespace.create(SecretWatch, 'api', { spec: { secrets, restart: [api, worker], debounce: '0s' } });
  expect((await namespace.waitForReady(SecretWatch, 'api')).status?.restartPending).toBe(false);
  expect([await rollsOf(namespace, api), await rollsOf(namespace, worker)]).toEqual([1, 0]);
});

test.concurrent("two SecretWatches on one workload do not undo each other's restarts", async () => {
  const { namespace, api, setToken, watch } = await watchedApplication();
  const longName = 'a.very-long-name'.repeat(15);
  await namespace.create(Secret, 'other');
  await namespace.create(SecretWatch, longName, {
    spec: { secrets: [{ name: 'other' }], restart: [api], debounce: '0s' },
  });
  const other = await namespace.waitForReady(SecretWatch, longName);

  await setToken('second');
  await settledAfter(namespace, watch);
  await namespace.patch(Secret, 'other', { stringData: { key: 'value' } });
  await settledAfter(namespace, other);
  const { spec } = await namespace.get(Deployment, 'api');
  expect(Object.keys(spec!.template.metadata!.annotations!)).toHaveLength(2);
  expect(await rollsOf(namespace, api)).toBe(2);
});

test.concurrent('a missing workload holds up no other, and is not rolled when it comes', async () => {
  const restart = [
    { kind: 'Deployment', name: 'late' },
    { kind: 'Deployment', name: 'api' },
  ];
  const { namespace, api, setToken, watch } = await watchedApplication({ restart });
  await setToken('second');
  const { status } = await namespace.waitForCondition(SecretWatch, 'api', {
    reason: 'Waiting',
    message: /Deployment .*late does not exist/,
  });
  expect(await rollsOf(namespace, api)).toBe(1);

  // A creation time has whole seconds.
  await namespace.eventually(() => Date.now() > Date.parse(status!.lastChangeTime!) + 1000);
  const late = await createWorkload(namespace, 'late');
  await settledAfter(namespace, watch);
  expect([await rollsOf(namespace, api), await rollsOf(namespace, late)]).toEqual([1, 0]);
});

test.concurrent('of a change of data and one of labels while the operator was down, one rolls', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(watcher);
  const watchOn = async (name: string) => {
    const restart = [await createWorkload(namespace, name)];
    await namespace.create(Secret, name, { stringData: { token: 'first' } });
    await namespace.create(SecretWatch, name, { spec: { secrets: [{ name }], restart, debounce: '1s' } });
    return namespace.waitForReady(SecretWatch, name);
  };
  const [edited, labelled] = await Promise.all([watchOn('edited'), watchOn('labelled')]);
  const rollouts = async () =>
    (await own.metrics()).sum('windlass_rollouts_total', { controller: 'secretwatch', kind: 'Deployment' });
  for (const watch of [edited, labelled]) await own.waitForPasses(watch);
  expect(await rollouts()).toBe(0);

  await own.stop();
  await namespace.patch(Secret, 'edited', { stringData: { token: 'second' } });
  await namespace.patch(Secret, 'labelled', { metadata: { labels: { team: 'a' } } });
  expect((await afterPass(own, namespace, labelled, () => own.start())).status).toEqual(labelled.status);
  await settledAfter(namespace, edited);
  expect(await rollsOf(namespace, { kind: 'Deployment', name: 'edited' })).toBe(1);
  expect(await rollsOf(namespace, { kind: 'Deployment', name: 'labelled' })).toBe(0);
  // The counter goes up at the end of the pass, after the status is written.
  await namespace.eventually(async () => (await rollouts()) > 0);
  expect(await rollouts()).toBe(1);
});
