import { expect, test } from '@jest/globals';
import { CustomResourceDefinition, Secret } from '@windlass/runtime';
import { startControlPlane } from '@windlass/testing';
import { NamedEntry } from '../fixtures/external-ids.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const [externalIds, ledger] = await Promise.all([fixture('external-ids'), Ledger.start()]);
// The test deletes a CRD, so it has a cluster to itself.
const cluster = await startControlPlane({ crds: externalIds.crds });

test('a primary that goes because its CRD is deleted keeps its external object and its Secret', async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(externalIds, { env: ledger.env });
  await namespace.create(Secret, 'token');
  await namespace.create(NamedEntry, 'shop');
  await namespace.waitForReady(NamedEntry, 'shop');

  const crd = 'namedentries.test.windlass.dev';
  await cluster.delete(CustomResourceDefinition, crd);
  await cluster.waitForDeletion(CustomResourceDefinition, crd);

  expect([...ledger.entries.keys()]).toEqual([`${namespace.name}/first`]);
  expect((await namespace.get(Secret, 'shop')).metadata.ownerReferences).toBeUndefined();
  await operator.waitForLog({ level: 'warn', msg: /all that it made is retained/ });
  await namespace.waitFor(Secret, 'token', ({ metadata }) => !metadata.finalizers);
});
