/** What needs a server that no other test uses. */
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runPlan, sharedCluster } from '@windlass/testing';
import { Tenant } from '@windlass/testing/accounts';
import { server } from './server.ts';
import { administer, subject } from './subject.ts';

const [cluster, postgres] = await Promise.all([sharedCluster(), server.start()]);
const tested = { ...(await subject()), server: await administer(postgres) };
const operator = await cluster.startOperator(tested.operator, { env: tested.server.env });
const newTenant = async () => new Tenant(tested, await operator.namespace());

test("no password gets into the server's log", async () => {
  const shop = await newTenant();
  const all = [await shop.provision(), await shop.rotate()];
  const log = (await postgres.log()).join('\n');
  expect(log).toContain(`ALTER ROLE "${all[0].username}" PASSWORD`);
  for (const { password } of all) expect(log).not.toContain(password);
});

test('a CREATE DATABASE that outlives the operator leaves a closed database, which a deletion drops', async () => {
  const shop = await newTenant();
  const databases = () =>
    postgres.query(
      `SELECT datallowconn FROM pg_database WHERE strpos(datname, '${shop.namespace.name.slice(-8)}') > 0`,
    );
  // A superuser's open transaction on the template holds the statement up. Ours then stands in for one that takes long.
  await using blocker = await postgres.connect();
  await blocker.query("BEGIN; COMMENT ON DATABASE template0 IS 'busy'");
  await shop.create({ deletionPolicy: 'Delete' });
  const waiting =
    "SELECT pid, query FROM pg_stat_activity WHERE query LIKE 'CREATE DATABASE%' AND state = 'active'";
  const { query } = await shop.namespace.eventually(async () => (await postgres.query(waiting))[0] ?? false);
  await operator.kill();
  await postgres.query(`SELECT pg_terminate_backend(pid) FROM (${waiting}) AS statements`);
  const creation = postgres.query(query, { user: 'windlass_admin', database: 'windlass' });

  await shop.namespace.delete(shop.kind, shop.name);
  await operator.start();
  await shop.shows('Deleting', 'still running');
  await operator.kill();
  await blocker.query('ROLLBACK');
  await creation;
  expect(await databases()).toEqual([{ datallowconn: false }]);

  await operator.start();
  await shop.namespace.waitForDeletion(shop.kind, shop.name);
  expect([await databases(), await tested.server.claimsOf(shop.owner())]).toEqual([[], []]);
});

test('a role that pg_hba.conf does not let in is never Ready', async () => {
  const shop = await newTenant();
  const allow = async (users) => {
    const [{ hba_file: file }] = await postgres.query('SHOW hba_file');
    await postgres.query(`COPY (SELECT 'host all ${users} all scram-sha-256') TO '${file}'`);
    await postgres.stop();
    await postgres.start();
  };
  await allow('postgres,windlass_admin');
  using history = await shop.namespace.record(shop.kind);
  await shop.create();
  await shop.shows('Failed', 'no pg_hba.conf entry');
  expect(JSON.stringify(history.changes)).not.toContain('"reason":"Ready"');
  await allow('all');
  await shop.touch();
  await shop.ready();
});

test('a standby says so, and a deletion waits for its promotion', async () => {
  const shop = await newTenant();
  const keys = await shop.provision({ deletionPolicy: 'Delete' });
  const [{ data_directory: folder }] = await postgres.query('SHOW data_directory');
  await postgres.query(`COPY (SELECT '') TO '${folder}/standby.signal'`);
  await postgres.stop();
  await postgres.start();
  await shop.namespace.delete(shop.kind, shop.name);
  await shop.shows('Failed', 'read-only. It may be a standby');

  await postgres.query('SELECT pg_promote()');
  await shop.namespace.waitForDeletion(shop.kind, shop.name);
  expect(await shop.onServer(keys)).toEqual([[undefined], []]);
});

test('a plan shows what a new resource would get, and changes nothing', async () => {
  const { name } = await cluster.namespace();
  const example = join(import.meta.dirname, '../../apps/postgres-database/examples/orders.yaml');
  const { env } = tested.server;
  const { stdout, code } = await runPlan(cluster, tested.operator, ['-f', example, '-n', name], { env });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/Create the database[^]*Create the role/)]);
  expect(await tested.server.claimsOf(`prod/${name}/orders`)).toEqual([]);
  expect((await postgres.log()).join()).not.toContain(name.slice(-8));
});
