import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { sharedCluster, type Scope } from '@windlass/testing';
import { KeyPatcher } from '../fixtures/patch-one-key.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const patchOneKey = await fixture('patch-one-key');
const operator = await cluster.startOperator(patchOneKey);

const dataOf = async (scope: Scope, name: string) => (await scope.get(ConfigMap, name)).data;

test.concurrent('two primaries patch one object, and each takes back only its own field', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'target', { data: { theirs: 'kept' } });
  for (const name of ['red', 'blue'])
    await namespace.create(KeyPatcher, name, { spec: { targets: ['target'] } });
  for (const name of ['red', 'blue']) await namespace.waitForReady(KeyPatcher, name);
  expect(await dataOf(namespace, 'target')).toEqual({ theirs: 'kept', red: 'tagged', blue: 'tagged' });

  await namespace.delete(KeyPatcher, 'red');
  await namespace.waitForDeletion(KeyPatcher, 'red');

  expect(await dataOf(namespace, 'target')).toEqual({ theirs: 'kept', blue: 'tagged' });
});

test.concurrent('a missing target is waited for, and never created', async () => {
  const namespace = await operator.namespace();
  await namespace.create(KeyPatcher, 'red', { spec: { targets: ['target'] } });
  await namespace.waitForCondition(KeyPatcher, 'red', { reason: 'Waiting', message: 'does not exist' });
  expect(await namespace.find(ConfigMap, 'target')).toBeUndefined();

  await namespace.create(ConfigMap, 'target');
  await namespace.waitForReady(KeyPatcher, 'red');
  expect(await dataOf(namespace, 'target')).toEqual({ red: 'tagged' });
});

test.concurrent("somebody else's value is a Conflict, unless the author takes it over", async () => {
  const namespace = await operator.namespace();
  const theirs = await namespace.create(ConfigMap, 'target', { data: { red: 'theirs' } });
  await namespace.create(KeyPatcher, 'red', { spec: { targets: ['target'] } });
  await namespace.waitForCondition(KeyPatcher, 'red', { reason: 'Conflict', message: 'data.red' });
  expect(await namespace.get(ConfigMap, 'target')).toEqual(theirs);

  await namespace.patch(KeyPatcher, 'red', { spec: { takeOver: true } });
  await namespace.waitForReady(KeyPatcher, 'red');
  expect(await dataOf(namespace, 'target')).toEqual({ red: 'tagged' });
});

test.concurrent('a value that somebody else wrote first is not released, even if it is equal', async () => {
  const namespace = await operator.namespace();
  const theirs = await namespace.create(ConfigMap, 'target', { data: { red: 'tagged' } });
  await namespace.create(KeyPatcher, 'red', { spec: { targets: ['target'] } });
  await namespace.waitForReady(KeyPatcher, 'red');

  await namespace.delete(KeyPatcher, 'red');
  await namespace.waitForDeletion(KeyPatcher, 'red');

  expect(await namespace.get(ConfigMap, 'target')).toEqual(theirs);
});

test.concurrent('repairs slow down while somebody keeps undoing them', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'target');
  const keyPatcher = await namespace.create(KeyPatcher, 'red', { spec: { targets: ['target'] } });

  await namespace.eventually(async () => {
    await namespace.patch(ConfigMap, 'target', { data: { red: null } });
    expect(operator.passes(keyPatcher).map(({ result }) => result)).toContain('Conflict');
  });

  await namespace.waitForEvent(KeyPatcher, 'red', { type: 'Warning', message: 'keeps undoing' });
  await namespace.waitFor(ConfigMap, 'target', (target) => target.data?.red);
});

test.concurrent('a target that was dropped while the operator was down is released', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(patchOneKey);
  for (const name of ['old', 'new']) await namespace.create(ConfigMap, name, { data: { theirs: 'kept' } });
  await namespace.create(KeyPatcher, 'red', { spec: { targets: ['old'] } });
  await namespace.waitForReady(KeyPatcher, 'red');

  await own.kill();
  await namespace.patch(KeyPatcher, 'red', { spec: { targets: ['new'] } });
  await own.start();
  await namespace.waitForReady(KeyPatcher, 'red');

  expect(await dataOf(namespace, 'old')).toEqual({ theirs: 'kept' });
  expect(await dataOf(namespace, 'new')).toEqual({ theirs: 'kept', red: 'tagged' });
});
