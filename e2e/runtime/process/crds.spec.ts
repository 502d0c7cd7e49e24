import { expect, test } from '@jest/globals';
import { keyOf } from '@windlass/runtime';
import { wholeCluster } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { Account } from '../fixtures/external-dependents.ts';
import { OptionalPrimary } from '../fixtures/optional-controller.ts';
import { Note } from '../fixtures/owned-secret.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

// These tests remove and change CRDs that other files use.
const [cluster, externalDependents, optionalController] = await Promise.all([
  wholeCluster(),
  fixture('external-dependents'),
  fixture('optional-controller'),
]);
const ledger = await Ledger.start();

test('without its CRD an operator is unready and says so, while an optional controller just waits', async () => {
  const namespace = await cluster.namespace();
  const crdOf = (plural: string) =>
    optionalController.crds.filter(({ metadata }) => metadata?.name?.startsWith(plural));
  const names = optionalController.crds.map(({ metadata }) => metadata!.name!);
  await cluster.kubectl(['delete', 'crd', ...names, '--ignore-not-found']);
  await using operator = await namespace.startOperator({ ...optionalController, crds: [] }, { ready: false });
  const advice = 'Install the CRD notes.test.windlass.dev';
  await operator.waitForLog({ level: 'warn', msg: new RegExp(advice) });
  expect(await operator.probe('/readyz')).toEqual({ status: 503, text: expect.stringContaining(advice) });
  expect((await operator.metrics()).sum('windlass_operator_ready')).toBe(0);

  await cluster.install(crdOf('notes'));
  await operator.waitUntilReady();
  expect((await operator.metrics()).sum('windlass_operator_ready')).toBe(1);
  await namespace.create(Note, 'memo');
  await namespace.waitForReady(Note, 'memo');

  await cluster.install(crdOf('optionalprimaries'));
  await namespace.create(OptionalPrimary, 'bonus');
  await namespace.waitForReady(OptionalPrimary, 'bonus');
  expect(operator.logs({ level: 'warn', msg: /optional/ })).toEqual([]);
});

test('a stored resource that the schema now refuses is an InvalidSpec, and is still cleaned up', async () => {
  const namespace = await cluster.namespace();
  const crds = JSON.parse(JSON.stringify(externalDependents.crds).replace('"minimum":1', '"minimum":0'));
  await using operator = await namespace.startOperator({ ...externalDependents, crds }, { env: ledger.env });
  const key = keyOf((await namespace.create(Account, 'bad')).metadata);
  await namespace.waitForReady(Account, 'bad');
  await operator.stop();
  await namespace.patch(Account, 'bad', { spec: { seats: 0 } });
  await cluster.install(externalDependents.crds);
  const good = numbered('good', 10);
  await forAll(good, (name) => namespace.create(Account, name));

  await operator.start();

  await forAll(good, (name) => namespace.waitForReady(Account, name));
  await namespace.waitForCondition(Account, 'bad', { reason: 'InvalidSpec', message: 'spec.seats' });
  expect(ledger.entries.has(key)).toBe(true);
  await namespace.delete(Account, 'bad');
  await namespace.waitForDeletion(Account, 'bad');
  expect(ledger.entries.has(key)).toBe(false);
});
