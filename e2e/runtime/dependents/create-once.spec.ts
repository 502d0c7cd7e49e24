import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, secretText, ServiceAccount } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { runPlan, sharedCluster } from '@windlass/testing';
import { operator as declared, SeedOwner } from '../fixtures/create-once.ts';
import { fixture } from '../support/fixture.ts';

const [cluster, createOnce] = await Promise.all([sharedCluster(), fixture('create-once')]);
const operator = await cluster.startOperator(createOnce);

async function withRelease(scope: Pick<typeof cluster, 'namespace'> = operator) {
  const namespace = await scope.namespace();
  await namespace.create(ConfigMap, 'release', { data: { version: 'v1' } });
  return namespace;
}

test('"create" takes no right to delete', () => {
  const { verbs } = requirementsOf(declared).permissions.find(({ resource }) => resource === 'secrets')!;
  expect(verbs).toEqual(['get', 'list', 'watch', 'create', 'patch']);
});

test.concurrent('an object that was created once is owned, and never changed', async () => {
  const namespace = await withRelease();
  const owner = await namespace.create(SeedOwner, 'shop');
  const { status } = await namespace.waitForReady(SeedOwner, 'shop');
  const { metadata } = await namespace.get(Secret, 'seed');
  expect(metadata.ownerReferences).toMatchObject([{ uid: owner.metadata.uid }]);
  expect(status?.seededAt).toBe(metadata.creationTimestamp);

  // As after a restore, it has lost its owner reference.
  await namespace.patch(Secret, 'seed', {
    metadata: { ownerReferences: null },
    stringData: { seed: 'by hand' },
  });

  const reclaimed = await namespace.waitFor(Secret, 'seed', (secret) => !!secret.metadata.ownerReferences);
  expect(secretText(reclaimed)).toEqual({ seed: 'by hand' });
});

test.concurrent("somebody else's object of that name is a Conflict", async () => {
  const namespace = await withRelease();
  const theirs = await namespace.create(Secret, 'seed');
  await namespace.create(SeedOwner, 'shop');

  await namespace.waitForCondition(SeedOwner, 'shop', { reason: 'Conflict', message: 'somebody else' });

  expect(await namespace.get(Secret, 'seed')).toEqual(theirs);
});

test.concurrent('"delete" takes an object that the step has listed', async () => {
  const namespace = await withRelease();
  await namespace.create(SeedOwner, 'shop');
  await namespace.waitFor(ConfigMap, 'draft');

  await namespace.patch(SeedOwner, 'shop', { spec: { prune: true } });
  await namespace.waitForReady(SeedOwner, 'shop');

  expect(await namespace.find(ConfigMap, 'draft')).toBeUndefined();
});

test.concurrent('a name follows a need, and the object of the old name goes', async () => {
  const namespace = await withRelease();
  const accountsAre = (names) =>
    namespace.eventually(async () => {
      const accounts = await namespace.list(ServiceAccount);
      expect(accounts.map(({ metadata }) => metadata.name).filter((name) => name !== 'default')).toEqual(
        names,
      );
    });
  await namespace.create(SeedOwner, 'shop');
  await accountsAre(['app-v1', 'worker-v1']);

  await namespace.patch(ConfigMap, 'release', { data: { version: 'v2' } });

  await accountsAre(['app-v2', 'worker-v2']);
});

test.concurrent('a plan shows what would be created, and creates nothing', async () => {
  const namespace = await withRelease(cluster);
  const input = JSON.stringify({
    apiVersion: SeedOwner.apiVersion,
    kind: SeedOwner.kind,
    metadata: { name: 'shop' },
  });

  const { stdout } = await runPlan(cluster, createOnce, ['-n', namespace.name, '-f', '-'], { input });

  const created = stdout.match(/^create .*/gm)?.map((line) => line.replace(`${namespace.name}/`, ''));
  expect(created).toEqual([
    'create ConfigMap draft',
    'create Secret seed',
    'create ServiceAccount app-v1',
    'create ServiceAccount worker-v1',
  ]);
  expect(await namespace.list(Secret)).toEqual([]);
});
