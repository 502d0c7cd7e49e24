import { expect, test } from '@jest/globals';
import { Namespace, Secret } from '@windlass/runtime';
import { sharedCluster, uniqueName, type RunningOperator, type TestNamespace } from '@windlass/testing';
import { Bucket, StorageServer } from './buckets.ts';
import { recipe } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const cluster = await sharedCluster();
const buckets = await recipe('notifications');
const storage = await Ledger.start();
const env = { PUSH_PORT: 0 };
const operator = await cluster.startOperator(buckets, { env });

const addToken = (namespace: TestNamespace, token = 'first-token') =>
  namespace.create(Secret, 'storage', { stringData: { token } });

/** A Ready bucket, on a server whose token is in the namespace `vault`. */
async function bucketIn(namespace: TestNamespace, vault = namespace) {
  const server = uniqueName('server');
  await addToken(vault);
  await cluster.create(StorageServer, server, {
    spec: { url: storage.url, secret: { namespace: vault.name, name: 'storage' } },
  });
  await namespace.create(Bucket, 'photos', { spec: { server } });
  await namespace.waitForReady(Bucket, 'photos');
  return `${namespace.name}/photos`;
}

async function push(to: RunningOperator, path: string) {
  const { port } = to.logs({ msg: 'Listening for notifications' }).at(-1)!.address as { port: number };
  return (await fetch(`http://127.0.0.1:${port}/${path}`, { method: 'POST' })).status;
}

test.concurrent(
  'cleanup reads the credentials too, and while they are missing it waits and names them',
  async () => {
    // Beside the bucket, a finalizer would hold the Secret.
    const [namespace, vault] = [await cluster.namespace(), await cluster.namespace()];
    await using own = await cluster.startOperator(buckets, { env, namespaces: [namespace, vault] });
    const id = await bucketIn(namespace, vault);
    expect(storage.entries.get(id)).toBe('1Gi');
    expect((await own.metrics()).sum('storage_requests_total', { controller: 'bucket', method: 'PUT' })).toBe(
      1,
    );

    await own.kill();
    await vault.delete(Secret, 'storage');
    await namespace.delete(Bucket, 'photos');
    await own.start();
    await namespace.waitForCondition(Bucket, 'photos', {
      reason: 'Deleting',
      message: new RegExp(`Secret ${vault.name}/storage`),
    });

    await addToken(vault, 'second-token');
    await namespace.waitForDeletion(Bucket, 'photos');
    expect(storage.calls({ key: id, method: 'DELETE' })).toMatchObject([{ caller: 'second-token' }]);
  },
);

test.concurrent('killed in the middle of a deletion, it finishes it', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(buckets, { env });
  const id = await bucketIn(namespace);
  const held = storage.fail({ key: id, method: 'DELETE' });
  await namespace.delete(Bucket, 'photos');
  await held.waitForHit();
  await own.kill();
  held.remove();

  await own.start();
  await namespace.waitForDeletion(Bucket, 'photos');
  expect(storage.entries.has(id)).toBe(false);
});

test.concurrent.each(['its own', 'another'])(
  'if the credentials went with %s namespace, the leak is logged and counted, and deletion finishes',
  async (which) => {
    await using own = await cluster.startOperator(buckets, { env });
    const namespace = await own.namespace();
    const vault = which === 'another' ? await own.namespace() : namespace;
    const id = await bucketIn(namespace, vault);
    await vault.delete(Secret, 'storage');
    await namespace.waitForCondition(Bucket, 'photos', { reason: 'Waiting' });

    await cluster.delete(Namespace, vault.name);
    if (vault !== namespace) {
      await cluster.waitForDeletion(Namespace, vault.name);
      await namespace.delete(Bucket, 'photos');
    }
    await namespace.waitForDeletion(Bucket, 'photos');
    await own.waitForLog({ level: 'error', msg: /Bucket may be left behind.*\/storage/, id });
    expect((await own.metrics()).sum('windlass_external_leaks_total', { dependent: 'Bucket' })).toBe(1);
  },
);

test.concurrent('a push has drift repaired without waiting for a poll', async () => {
  const namespace = await operator.namespace();
  const id = await bucketIn(namespace);
  storage.entries.set(id, 'changed');

  expect(await push(operator, `${namespace.name}/photos`)).toBe(202);
  await operator.waitForLog({ msg: 'Pass finished', object: `${namespace.name}/photos`, triggers: /pushed/ });
  await namespace.eventually(() => storage.entries.get(id) === '1Gi');
  expect([await push(operator, `${namespace.name}/other`), await push(operator, 'photos')]).toEqual([
    503, 400,
  ]);
});

test.concurrent('a standby says that it runs no pass, until the leader is killed', async () => {
  const namespace = await cluster.namespace();
  const lease = ['--leader-elect', `--leader-election-id=${namespace.name}`];
  await using leader = await namespace.startOperator(buckets, { env, flags: lease });
  await bucketIn(namespace);
  await using standby = await namespace.startOperator(buckets, { env, flags: lease });
  expect(await push(standby, `${namespace.name}/photos`)).toBe(503);

  await leader.kill();
  await namespace.eventually(async () => (await push(standby, `${namespace.name}/photos`)) === 202);
});
