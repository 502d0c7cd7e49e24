import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';
import { settledDeployment } from './workloads.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('web-app'));

const fromKey = { env: [{ name: 'URL', valueFrom: { secretKeyRef: { name: 'database', key: 'uri' } } }] };
const fromAll = { envFrom: [{ secretRef: { name: 'database' } }] };
const fromMap = (optional = false) => ({ envFrom: [{ configMapRef: { name: 'flags', optional } }] });

/** A WebApp "store". `rollsAfter` makes a change, and returns how often the pod template has changed in all. */
async function running(spec) {
  const namespace = await operator.namespace();
  const metadata = { annotations: { 'windlass.dev/ignore-keys': 'old-password,new-password' } };
  await namespace.create(Secret, 'database', { metadata, stringData: { uri: 'first' } });
  await namespace.create(ConfigMap, 'flags', { data: { mode: 'first' } });
  // Each kind has its own watch, so wait until the operator can have seen both.
  await namespace.create(WebApp, 'warm-up', { spec: { image: 'v1', ...fromKey, ...fromMap() } });
  await namespace.waitFor(Deployment, 'warm-up');
  await namespace.create(WebApp, 'store', { spec: { image: 'v1', ...spec } });
  await namespace.waitFor(Deployment, 'store');

  let scalings = 0;
  async function rollsAfter(change: Promise<unknown>, id: string) {
    const since = operator.mark();
    await change;
    const object = `${namespace.name}/store`;
    await namespace.eventually(() =>
      operator
        .logs({ msg: 'Pass finished', object }, { since })
        .some(({ triggers }) => JSON.stringify(triggers).includes(`${namespace.name}/${id}`)),
    );
    const { metadata } = await settledDeployment(namespace, 1 + ++scalings);
    return metadata.generation! - 1 - scalings;
  }
  return {
    namespace,
    rollsAfter,
    setSecret: (stringData) => rollsAfter(namespace.patch(Secret, 'database', { stringData }), 'database'),
    dropKey: (key) => rollsAfter(namespace.patch(Secret, 'database', { data: { [key]: null } }), 'database'),
  };
}

test.concurrent.each([
  ['one key', fromKey],
  ['all keys', fromAll],
])('pods that take %s of a Secret roll once for a rotation', async (_, variables) => {
  const { setSecret, dropKey } = await running(variables);
  expect(await setSecret({ 'new-password': 'second' })).toBe(0);
  expect(await setSecret({ uri: 'second', 'old-password': 'first' })).toBe(1);
  expect(await dropKey('old-password')).toBe(1);
});

test.concurrent('pods stay while a required key is missing, and then roll for what has changed', async () => {
  const { namespace, rollsAfter, setSecret, dropKey } = await running({ ...fromKey, ...fromMap() });
  expect(await dropKey('uri')).toBe(0);
  await namespace.waitForCondition(WebApp, 'store', { message: 'Create Secret database with the key uri' });
  expect(await setSecret({ uri: 'first', unused: 'new' })).toBe(0);

  expect(await rollsAfter(namespace.delete(Secret, 'database'), 'database')).toBe(0);
  expect(await rollsAfter(namespace.patch(ConfigMap, 'flags', { data: { mode: 'second' } }), 'flags')).toBe(
    0,
  );
  const again = namespace.create(Secret, 'database', { stringData: { uri: 'first' } });
  expect(await rollsAfter(again, 'database')).toBe(1);
});

test.concurrent('pods roll when an optional ConfigMap goes', async () => {
  const { namespace, rollsAfter } = await running(fromMap(true));
  expect(await rollsAfter(namespace.delete(ConfigMap, 'flags'), 'flags')).toBe(1);
});

test.concurrent('equal values give each WebApp another digest', async () => {
  const apps = await Promise.all([running(fromKey), running(fromKey)]);
  const deployments = await Promise.all(apps.map(({ namespace }) => namespace.get(Deployment, 'store')));
  const [one, other] = deployments.map(({ spec }) => spec?.template.metadata?.annotations);
  expect(one).toHaveProperty(['apps.windlass.dev/variables']);
  expect(one).not.toEqual(other);
});
