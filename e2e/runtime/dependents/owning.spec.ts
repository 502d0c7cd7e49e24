import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Secret, secretText } from '@windlass/runtime';
import { sharedCluster, type Scope } from '@windlass/testing';
import { Site } from '../fixtures/owned-objects.ts';
import { fixture } from '../support/fixture.ts';
import { secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('owned-objects'));

const ours = { labels: 'app.kubernetes.io/managed-by=test-owned-objects' };
const pagesIn = async (scope: Scope) => (await scope.list(ConfigMap, ours)).map((page) => page.metadata.name);

test.concurrent('an owned object names its owner, and goes with it without a finalizer', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'shop', { spec: {} });
  const site = await namespace.waitForReady(Site, 'shop');

  const [secret] = await namespace.list(Secret, ours);
  expect(secret?.metadata.ownerReferences).toMatchObject([{ uid: site.metadata.uid, controller: true }]);
  expect(secret?.metadata.managedFields).toMatchObject([{ manager: 'test-owned-objects/site/Secret' }]);
  expect(site.metadata.finalizers).toBeUndefined();

  await namespace.delete(Site, 'shop');
  await namespace.waitForDeletion(Secret, 'shop');
});

test.concurrent("drift is repaired, a key that is no longer wanted goes, and others' keys stay", async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'shop', { spec: { keys: { old: 'ours' } } });
  await namespace.waitForReady(Site, 'shop');

  await namespace.patch(Secret, 'shop', { stringData: { motto: 'backward', added: 'theirs' } });
  await namespace.waitFor(Secret, 'shop', (secret) => secretText(secret).motto === 'onward');
  await namespace.patch(Site, 'shop', { spec: { keys: { old: null } } });
  await namespace.waitForReady(Site, 'shop');

  expect(await secretValues(namespace, 'shop')).toEqual({ motto: 'onward', added: 'theirs' });
});

test.concurrent('an object that loses its label and its owner reference gets both back', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'shop', { spec: {} });
  const { uid } = (await namespace.waitFor(Secret, 'shop')).metadata;

  await namespace.patch(Secret, 'shop', { metadata: { labels: null, ownerReferences: null } });

  const { metadata } = await namespace.waitFor(Secret, 'shop', (secret) => secret.metadata.labels);
  expect(metadata).toMatchObject({ uid, ownerReferences: [{ name: 'shop' }] });
});

test.concurrent('a name that somebody else holds is a Conflict until they give it up', async () => {
  const namespace = await operator.namespace();
  const theirs = await namespace.create(Secret, 'shop', { stringData: { motto: 'mine' } });
  await namespace.create(Site, 'shop', { spec: {} });

  await namespace.waitForCondition(Site, 'shop', { reason: 'Conflict', message: 'made by somebody else' });
  expect(await namespace.get(Secret, 'shop')).toEqual(theirs);

  await namespace.delete(Secret, 'shop');
  await namespace.waitForReady(Site, 'shop');
});

test.concurrent('of two resources that want one name, the second gets a Conflict', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'first', { spec: { secretName: 'shared' } });
  await namespace.waitForReady(Site, 'first');
  const secret = await namespace.get(Secret, 'shared');

  await namespace.create(Site, 'second', { spec: { secretName: 'shared', keys: { more: 'text' } } });
  await namespace.waitForCondition(Site, 'second', { reason: 'Conflict', message: 'belongs to Site first' });
  await namespace.patch(Site, 'second', { spec: { secretName: null } });
  await namespace.waitForReady(Site, 'second');

  expect(await namespace.get(Secret, 'shared')).toEqual(secret);
});

test.concurrent('a new name replaces the old object', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'shop', { spec: {} });
  await namespace.waitForReady(Site, 'shop');

  await namespace.patch(Site, 'shop', { spec: { secretName: 'renamed' } });
  await namespace.waitForReady(Site, 'shop');

  expect(await namespace.list(Secret, ours)).toMatchObject([{ metadata: { name: 'renamed' } }]);
});

test.concurrent('an object that the server refuses is an InvalidSpec, and is polled', async () => {
  const namespace = await operator.namespace();
  const site = await namespace.create(Site, 'shop', { spec: { secretName: 'Not_A_Name' } });

  await namespace.waitForCondition(Site, 'shop', { reason: 'InvalidSpec', message: 'metadata.name' });

  const [pass] = await operator.waitForPasses(site);
  expect(pass).toMatchObject({ level: 'warn', result: 'InvalidSpec' });
  expect(pass).not.toHaveProperty('retryInMs');
  // On kind, the Deployment's controller may cause other passes first.
  await operator.waitForLog({ object: `${namespace.name}/shop`, result: 'InvalidSpec', triggers: /poll/ });
});

test.concurrent('what needs an object waits until that passes its readiness check', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'shop', { spec: { approval: true, pages: ['home'] } });

  const waiting = await namespace.waitForCondition(Site, 'shop', { message: 'Approve the Deployment' });
  expect(waiting).toHaveCondition({ type: 'Pages', reason: 'Waiting', message: 'Waiting for Server' });
  expect(await pagesIn(namespace)).toEqual([]);

  await namespace.annotate(Deployment, 'shop', { approved: 'yes' });
  await namespace.waitForReady(Site, 'shop');
  expect(await pagesIn(namespace)).toEqual(['shop-home']);

  await namespace.annotate(Deployment, 'shop', { approved: null });
  await namespace.waitForCondition(Site, 'shop', { reason: 'Waiting' });
  expect(await pagesIn(namespace)).toEqual(['shop-home']);
});

test.concurrent('a set of owned objects follows its items', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'shop', { spec: { pages: ['about', 'home'] } });
  await namespace.waitForReady(Site, 'shop');
  const home = await namespace.get(ConfigMap, 'shop-home');

  await namespace.patch(Site, 'shop', { spec: { pages: ['home', 'news'] } });
  await namespace.waitForReady(Site, 'shop');

  expect(await pagesIn(namespace)).toEqual(['shop-home', 'shop-news']);
  expect(await namespace.get(ConfigMap, 'shop-home')).toEqual(home);
});

test.concurrent('one item in conflict does not keep the others from being made', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'shop-about');
  await namespace.create(Site, 'shop', { spec: { pages: ['about', 'home'] } });

  await namespace.waitForCondition(Site, 'shop', { reason: 'Conflict', message: 'shop-about' });

  expect(await pagesIn(namespace)).toEqual(['shop-home']);
});

test.concurrent('two items with one name are refused', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Site, 'shop', { spec: { pages: ['home', 'home'] } });

  await namespace.waitForCondition(Site, 'shop', { reason: 'InvalidSpec', message: 'shop-home' });

  expect(await pagesIn(namespace)).toEqual([]);
});
