import { expect, test } from '@jest/globals';
import { ConfigMap, keyOf, Namespace, Secret } from '@windlass/runtime';
import { sharedCluster, type Scope } from '@windlass/testing';
import { Account } from '../fixtures/external-dependents.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge, secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const externalDependents = await fixture('external-dependents');
const ledger = await Ledger.start();
const { env } = ledger;
const operator = await cluster.startOperator(externalDependents, { env });

const setFinalizers = (scope: Scope, name: string, finalizers: string[] | null) =>
  scope.patch(ConfigMap, name, { metadata: { finalizers } });

test.concurrent('the finalizer is stored before the first external effect', async () => {
  const namespace = await operator.namespace();
  const held = ledger.hold({ key: namespace.name, method: 'PUT' });
  await namespace.create(Account, 'shop');

  await held.waitForHit();

  const { metadata } = await namespace.get(Account, 'shop');
  expect(metadata.finalizers).toEqual(['windlass.dev/test-external-dependents.account']);
  held.remove();
});

test.concurrent('deletion goes last first, and waits until each dependent is really gone', async () => {
  const namespace = await operator.namespace();
  const key = keyOf((await namespace.create(Account, 'shop', { spec: { audited: true } })).metadata);
  await namespace.waitForReady(Account, 'shop');
  await setFinalizers(namespace, 'shop-report', ['example.com/slow']);

  await namespace.delete(Account, 'shop');
  await namespace.waitForCondition(Account, 'shop', { reason: 'Deleting', message: 'shop-report is gone' });
  expect(ledger.entries.has(`${key}/trail`)).toBe(true);

  const held = ledger.hold({ key, method: 'DELETE' });
  await setFinalizers(namespace, 'shop-report', null);
  await held.waitForHit();
  expect(await namespace.find(Secret, 'shop')).toBeDefined();

  held.remove();
  await namespace.waitForDeletion(Account, 'shop');
  expect(ledger.writes(key).slice(2)).toEqual([`DELETE ${key}/trail`, `DELETE ${key}`]);
  expect(await namespace.find(Secret, 'shop')).toBeUndefined();
});

test.concurrent('a cleanup that fails keeps the resource, and is tried until it works', async () => {
  const namespace = await operator.namespace();
  const key = keyOf((await namespace.create(Account, 'shop')).metadata);
  await namespace.waitForReady(Account, 'shop');
  const outage = ledger.fail({ key });

  await namespace.delete(Account, 'shop');
  await namespace.waitForCondition(Account, 'shop', { reason: 'Failed', message: 'Cannot finish deleting' });

  outage.remove();
  await namespace.waitForDeletion(Account, 'shop');
  expect(ledger.entries.has(key)).toBe(false);
});

test.concurrent('deletion that orphans leaves the owned objects', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Account, 'shop');
  await namespace.waitForReady(Account, 'shop');

  await namespace.delete(Account, 'shop', { propagationPolicy: 'Orphan' });
  await namespace.waitForDeletion(Account, 'shop');

  expect(await namespace.find(ConfigMap, 'shop')).toBeDefined();
  expect(await namespace.find(Secret, 'shop')).toBeDefined();
});

test.concurrent('deleting a namespace cleans up, although the Secret goes first', async () => {
  const namespace = await operator.namespace();
  const key = keyOf((await namespace.create(Account, 'shop')).metadata);
  await namespace.waitForReady(Account, 'shop');

  await cluster.delete(Namespace, namespace.name);
  await cluster.waitForDeletion(Namespace, namespace.name);

  expect(ledger.entries.has(key)).toBe(false);
});

test.concurrent(
  'the namespace of a resource that was never provisioned goes while the server is down',
  async () => {
    const namespace = await operator.namespace();
    ledger.fail({ key: namespace.name });
    await namespace.create(Account, 'shop');
    await namespace.waitForCondition(Account, 'shop', { reason: 'Failed' });

    await cluster.delete(Namespace, namespace.name);
    await cluster.waitForDeletion(Namespace, namespace.name);

    expect(ledger.writes(namespace.name)).toEqual([]);
  },
);

test.concurrent('a paused resource is left alone, its cleanup included', async () => {
  const namespace = await operator.namespace();
  const key = keyOf((await namespace.create(Account, 'shop')).metadata);
  await namespace.waitForReady(Account, 'shop');
  await namespace.annotate(Account, 'shop', { 'windlass.dev/paused': 'true' });
  await namespace.waitForCondition(Account, 'shop', { reason: 'Paused' });

  await namespace.delete(ConfigMap, 'shop');
  await namespace.delete(Account, 'shop');
  await nudge(operator, namespace, Account, 'shop');
  await namespace.waitForCondition(Account, 'shop', { reason: 'Paused' });
  expect(await namespace.find(ConfigMap, 'shop')).toBeUndefined();
  expect(ledger.entries.has(key)).toBe(true);

  await namespace.annotate(Account, 'shop', { 'windlass.dev/paused': null });
  await namespace.waitForDeletion(Account, 'shop');
  expect(ledger.entries.has(key)).toBe(false);
});

test.concurrent('what was switched off while the operator was down is removed, last first', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(externalDependents, { env });
  const trail = `${keyOf((await namespace.create(Account, 'shop')).metadata)}/trail`;
  await namespace.waitForReady(Account, 'shop');
  await namespace.patch(Account, 'shop', { spec: { audited: true } });
  expect((await namespace.waitForReady(Account, 'shop')).status?.trail).toBe(trail);
  expect((await namespace.get(ConfigMap, 'shop-report')).data).toEqual({ trail });

  await own.kill();
  await namespace.patch(Account, 'shop', { spec: { audited: false } });
  const held = ledger.hold({ key: trail, method: 'DELETE' });
  await own.start();
  await held.waitForHit();
  expect(await namespace.find(ConfigMap, 'shop-report')).toBeUndefined();

  held.remove();
  const account = await namespace.waitForReady(Account, 'shop');
  expect(account).toHaveCondition({ type: 'Report', reason: 'Absent' });
  expect(account.status).not.toHaveProperty('trail');
  expect(ledger.entries.has(trail)).toBe(false);
  expect((await namespace.get(ConfigMap, 'shop')).data?.trail).toBe('none');
});

test.concurrent('a resource deleted after a kill in mid-creation leaks nothing', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(externalDependents, { env });
  const held = ledger.hold({ key: namespace.name, method: 'PUT' });
  const key = keyOf((await namespace.create(Account, 'shop')).metadata);
  await held.waitForHit();
  await own.kill();
  held.remove();
  await namespace.eventually(() => ledger.entries.has(key));

  await namespace.delete(Account, 'shop');
  await own.start();
  await namespace.waitForDeletion(Account, 'shop');

  expect(ledger.entries.has(key)).toBe(false);
});

test.concurrent('polling repairs external drift, and writes nothing otherwise', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(externalDependents, {
    env,
    flags: ['--poll-interval', '200ms'],
  });
  const account = await namespace.create(Account, 'shop');
  const key = keyOf(account.metadata);
  await own.waitForPasses(account, 4);
  expect(ledger.writes(key)).toHaveLength(1);

  ledger.entries.set(key, 'drifted');

  const { password } = await secretValues(namespace, 'shop');
  await namespace.eventually(() => ledger.entries.get(key) === password);
});
