/** What is particular to PostgreSQL. `accounts.spec.ts` has the rules of every operator that keeps accounts. */
import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sharedCluster } from '@windlass/testing';
import { Tenant } from '@windlass/testing/accounts';
import { Client } from 'pg';
import { server } from './server.ts';
import { loginOf, subject } from './subject.ts';

const [cluster, postgres, tested] = await Promise.all([sharedCluster(), server.shared(), subject()]);
const operator = await cluster.startOperator(tested.operator, { env: tested.server.env });
const newTenant = async () => new Tenant(tested, await operator.namespace());

test.concurrent(
  "the Secret's uri gives an owner who can create tables, and not take every connection",
  async () => {
    const shop = await newTenant();
    const keys = await shop.provision();
    expect(Object.keys(keys)).toEqual([
      'ca.crt',
      'database',
      'host',
      'password',
      'port',
      'type',
      'uri',
      'username',
    ]);
    const uri = Object.assign(new URL(keys.uri), {
      hostname: postgres.address.host,
      port: postgres.address.port,
    });
    const client = new Client({
      connectionString: uri.href,
      ssl: { ca: keys['ca.crt'], host: uri.hostname },
    });
    await client.connect();
    await client.query('CREATE TABLE items (n int)');
    const { rows } = await client.query(
      'SELECT rolconnlimit, rolcreatedb FROM pg_roles WHERE rolname = user',
    );
    await client.end();
    expect(rows).toEqual([{ rolconnlimit: 100, rolcreatedb: false }]);
  },
);

test.concurrent(
  'no tenant can enter the claims or another database, though the spec is refused',
  async () => {
    const [shop, other] = await Promise.all([newTenant(), newTenant()]);
    const [keys, stranger] = await Promise.all([shop.provision(), other.provision()]);
    const intruder = { ...stranger, database: keys.database };
    expect(await shop.logins(intruder, { ...stranger, database: 'windlass' })).toEqual([false, false]);

    await shop.annotate({ 'windlass.dev/paused': 'true' });
    await shop.shows('Paused');
    await postgres.query(`GRANT CONNECT ON DATABASE ${keys.database} TO PUBLIC`);
    await using intrusion = await tested.server.openSession(intruder);
    await using own = await tested.server.openSession(keys);
    await shop.edit({ secretTemplate: { LINK: '{{typo}}' } });
    await shop.annotate({ 'windlass.dev/paused': null });
    await shop.shows('InvalidSpec');
    expect([await shop.logins(intruder), await intrusion.works(), await own.works()]).toEqual([
      [false],
      false,
      true,
    ]);
  },
);

test.concurrent.each(['ALTER DATABASE ? OWNER TO windlass_admin', 'REVOKE CONNECT ON DATABASE ? FROM ?'])(
  'the role gets its database back after %s',
  async (statement) => {
    const shop = await newTenant();
    const keys = await shop.provision();
    await postgres.query(statement.replaceAll('?', keys.username));
    await shop.touch();
    expect(await shop.event('Repaired', 'back to its role')).toMatchObject({ type: 'Warning' });
    await shop.expectInUse(keys);
  },
);

test.concurrent.each([
  ['ALTER DATABASE ? ALLOW_CONNECTIONS false', 'the operator did not close it'],
  ['ALTER DATABASE ? CONNECTION LIMIT 0', 'the operator did not close it'],
  ['ALTER ROLE ? CONNECTION LIMIT 0', 'the operator did not lock it'],
  ['ALTER DATABASE ? OWNER TO postgres', "belongs to postgres, for which the operator's account cannot act"],
])('%s stays, and the resource says so', async (statement, message) => {
  const shop = await newTenant();
  const keys = await shop.provision();
  await postgres.query(statement.replace('?', keys.username));
  const before = await tested.server.describe(keys);
  await shop.touch();
  await shop.shows('Conflict', message);
  expect(await tested.server.describe(keys)).toEqual(before);
});

test.concurrent('a role that was renamed keeps its database, until it has its name back', async () => {
  const shop = await newTenant();
  const keys = await shop.provision();
  await postgres.query('CREATE TABLE items (n int)', loginOf(keys));
  await postgres.query(`ALTER ROLE ${keys.username} RENAME TO old_${keys.username.slice(-20)}`);
  await shop.touch();
  await shop.shows('Conflict', 'If it was renamed');

  await postgres.query(`ALTER ROLE old_${keys.username.slice(-20)} RENAME TO ${keys.username}`);
  await shop.touch();
  await shop.expectInUse(keys);
  expect(await postgres.query('SELECT * FROM items', loginOf(keys))).toEqual([]);
});

test.concurrent('a tenant cannot hold up its lock-out or the drop of its database', async () => {
  const shop = await newTenant();
  const keys = await shop.provision({ deletionPolicy: 'Delete' });
  await using session = await postgres.connect(loginOf(keys));
  await session.query(`ALTER DATABASE ${keys.database} IS_TEMPLATE true`);
  await session.query("BEGIN; ALTER ROLE CURRENT_USER PASSWORD 'mine'");
  await shop.delete();
  expect(await shop.onServer(keys)).toEqual([[undefined], []]);
});

test.concurrent('a role that has something in another database stays, locked', async () => {
  const shop = await newTenant();
  const keys = await shop.provision({ deletionPolicy: 'Delete' });
  await postgres.query('SELECT lo_create(0)', { ...loginOf(keys), database: 'postgres' });
  await shop.delete();
  await shop.event('RoleKept', 'in another database');
  expect(await shop.logins({ ...keys, database: 'postgres' })).toEqual([false]);
});

test.concurrent.each(['\uFEFFwith a mark', 'decompose\u0301d', 'no\u00A0break'])(
  'the password %j, on which clients disagree, is refused, and the last one keeps working',
  async (password) => {
    const shop = await newTenant();
    const keys = await shop.provision();
    await shop.setKeys({ password });
    await shop.shows('Failed', 'clients disagree');
    expect(await shop.logins(keys)).toEqual([true]);
  },
);

test.concurrent('a name in status stays text', async () => {
  const shop = await newTenant();
  const keys = await shop.provision({ deletionPolicy: 'Delete' });
  await shop.annotate({ 'windlass.dev/paused': 'true' });
  await shop.shows('Paused');
  const roleName = `x'"; DROP TABLE claims; --`;
  const patch = `--patch=${JSON.stringify({ status: { roleName, databaseName: roleName } })}`;
  await shop.namespace.kubectl([
    'patch',
    'postgresdatabase/shop',
    '--subresource=status',
    '--type=merge',
    patch,
  ]);
  await shop.annotate({ 'windlass.dev/paused': null });
  await shop.shows('Conflict', roleName);
  await shop.delete();
  expect(await tested.server.hasData(keys)).toBe(true);
});

test.concurrent.each([
  ['NOCREATEDB', /CREATE DATABASE failed.*permission denied to create database.*admin\.sql/],
  ['NOCREATEROLE', /CREATE ROLE failed.*permission denied to create role.*admin\.sql/],
  ["PASSWORD 'another'", /Cannot log in to PostgreSQL at .* password authentication failed/],
])('an admin with %s is told so', async (option, message) => {
  const user = `admin_${randomUUID().slice(0, 8)}`;
  await postgres.query(
    `CREATE ROLE ${user} LOGIN CREATEDB CREATEROLE PASSWORD '${user}-secret' IN ROLE windlass_admin;
     ALTER ROLE ${user} ${option}`,
  );
  const namespace = await cluster.namespace();
  const env = { ...tested.server.env, POSTGRES_USER: user, POSTGRES_PASSWORD: `${user}-secret` };
  await using _ = await namespace.startOperator(tested.operator, { env });
  const shop = new Tenant(tested, namespace);
  await shop.create({ deletionPolicy: 'Orphan' });
  expect(await shop.shows('Failed', message)).toBeDefined();
  await shop.delete();
});
