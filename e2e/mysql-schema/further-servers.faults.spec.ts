import { describe, expect, test } from '@jest/globals';
import { sharedCluster, sharedMySQL, TcpProxy, uniqueName } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { app } from '../support/app.ts';
import { asFurtherServer, createAdmin, through, uniqueSchema } from './admin.ts';
import { serversUp } from './metrics.ts';
import { claimsOn, copyClaims, hasUser, schemaOn, Tenant } from './tenant.ts';

const cluster = await sharedCluster();
const program = await app('mysql-schema');
const [mysql, mariadb] = await Promise.all([sharedMySQL(), sharedMySQL({ flavor: 'mariadb' })]);
const [silent, guarded] = await Promise.all([TcpProxy.start(mariadb.address), TcpProxy.start(mysql.address)]);
const [mysqlAdmin, mariadbAdmin] = await Promise.all([createAdmin(mysql), createAdmin(mariadb)]);

// Nothing ends by the deadline, so whatever takes all workers keeps them.
const workers = 4;
const operator = await cluster.startOperator(program, {
  flags: [`--concurrency=${workers}`, '--pass-timeout=10m'],
  env: {
    ...mysqlAdmin,
    MYSQL_SERVERS: 'EU, us-east,silent,guarded,',
    ...asFurtherServer('eu', mariadbAdmin),
    MYSQL_EU_CLIENT_HOST: 'eu.example.com',
    ...asFurtherServer('us-east', mariadbAdmin),
    MYSQL_US_EAST_NAMESPACES: 'finance-*',
    ...asFurtherServer('silent', through(silent, mariadbAdmin)),
    ...asFurtherServer('guarded', through(guarded, mysqlAdmin)),
    MYSQL_GUARDED_PASSWORD: undefined,
    MYSQL_GUARDED_PASSWORD_FILE: { file: 'outdated' },
  },
});

async function newTenants(count: number, server = mariadb) {
  const namespace = await operator.namespace();
  return Array.from({ length: count }, (_, index) => new Tenant(server, namespace, `shop-${index}`));
}

test.concurrent('a resource lives on the server that it names, and on no other', async () => {
  const namespace = await operator.namespace();
  const [shop, local] = [new Tenant(mariadb, namespace), new Tenant(mysql, namespace, 'local')];
  const schemaName = uniqueSchema();
  const spec = { schemaName, deletionPolicy: 'Delete' as const };
  const login = await shop.provision({ ...spec, server: 'eu', users: [{ name: 'reports' }] });
  expect(await claimsOn(mysql, namespace)).toEqual([]);
  await local.provision(spec);

  expect((await shop.ready()).status).toMatchObject({
    server: 'eu',
    url: expect.stringContaining('eu.example.com'),
  });
  expect(await shop.user('reports').keys()).toMatchObject({ host: 'eu.example.com' });
  await shop.requestRotation();
  for (const each of [login, await shop.phase('overlap'), await shop.user('reports').phase('overlap')])
    expect(await mariadb.canLogIn(each)).toBe(true);

  await shop.delete();
  expect(await schemaOn(mariadb, schemaName)).toBeUndefined();
  expect(await hasUser(mariadb, login.user)).toBe(false);
  expect(await local.query('SELECT DATABASE() AS name')).toEqual([{ name: schemaName }]);
  expect(operator.output).not.toContain(mariadbAdmin.MYSQL_PASSWORD);
});

test.concurrent('a server is only for the namespaces that its setting lists', async () => {
  const outsider = new Tenant(mariadb, await operator.namespace());
  const finance = new Tenant(mariadb, await operator.namespace({ name: uniqueName('finance') }));

  await outsider.create({ server: 'us-east' });
  await outsider.shows('InvalidSpec', 'MYSQL_US_EAST_NAMESPACES');
  expect(await claimsOn(mariadb, outsider.namespace)).toEqual([]);
  await outsider.delete();
  expect(await mariadb.canLogIn(await finance.provision({ server: 'us-east' }))).toBe(true);
});

test.concurrent('a server that stops answering holds up no resource of another', async () => {
  // It takes two namespaces to occupy every worker.
  const [first, ...stuck] = [...(await newTenants(workers)), ...(await newTenants(2))];
  await first!.provision({ server: 'silent' });
  const outage = silent.hold('windlass.server');
  for (const tenant of stuck) await tenant.create({ server: 'silent' });
  await cluster.eventually(() => outage.hits >= workers);

  const [shop] = await newTenants(1, mysql);
  expect(await mysql.canLogIn(await shop!.provision())).toBe(true);

  outage.remove();
  for (const tenant of stuck) await tenant.ready();
});

test.concurrent('a wrong admin password costs a few logins, however many resources there are', async () => {
  const tenants = await newTenants(9, mysql);
  const resources = await Promise.all(tenants.map((tenant) => tenant.create({ server: 'guarded' })));
  for (const tenant of tenants) await tenant.shows('Failed', 'Access denied');
  for (const resource of resources) await operator.waitForPasses(resource, 4);
  // Each pass wanted a login. Six refusals take over a minute.
  expect(guarded.connections.length).toBeLessThanOrEqual(6);
  expect(await serversUp(operator)).toMatchObject({ guarded: 0 });

  await operator.writeFile('MYSQL_GUARDED_PASSWORD_FILE', mysqlAdmin.MYSQL_PASSWORD);
  for (const tenant of tenants) await tenant.ready();
  expect(await serversUp(operator)).toMatchObject({ guarded: 1 });
});

describe('going back on the settings', () => {
  test.concurrent('a namespace that has lost its server is refused, and can still clean up', async () => {
    const namespace = await cluster.namespace();
    const [shop, kept] = [new Tenant(mariadb, namespace), new Tenant(mariadb, namespace, 'kept')];
    const env = { ...mysqlAdmin, MYSQL_SERVERS: 'eu', ...asFurtherServer('eu', mariadbAdmin) };
    await using own = await namespace.startOperator(program, { env });
    const spec = { server: 'eu', deletionPolicy: 'Delete' as const };
    const [dropped, login] = await Promise.all([shop.provision(spec), kept.provision(spec)]);

    await own.restart({ env: { MYSQL_EU_NAMESPACES: 'finance' } });
    await shop.shows('InvalidSpec', 'MYSQL_EU_NAMESPACES');
    await shop.delete();
    expect(await schemaOn(mariadb, dropped.database)).toBeUndefined();

    await own.restart({ env: { MYSQL_SERVERS: undefined } });
    await namespace.delete(MySQLSchema, kept.name);
    await kept.shows('InvalidSpec', /Cannot finish deleting.*MYSQL_SERVERS/);
    expect(await serversUp(own)).toEqual({});
    await kept.edit({ deletionPolicy: 'Orphan' });
    await namespace.waitForDeletion(MySQLSchema, kept.name);
    expect(await mariadb.canLogIn(login)).toBe(true);
  });
});

test.concurrent(
  'a deletion that waited for the copy on another server goes on there after a refused step',
  async () => {
    const shop = new Tenant(mysql, await cluster.namespace());
    await using own = await shop.namespace.startOperator(program, { env: mysqlAdmin });
    const { database } = await shop.provision({ deletionPolicy: 'Delete' });
    await own.restart({ env: mariadbAdmin });
    await shop.shows('Conflict', 'another server');
    await shop.namespace.delete(MySQLSchema, shop.name);

    // A foreign key from another schema makes the server refuse the drop, which leaves the claim pending.
    const other = uniqueSchema();
    await mariadb.query(
      `CREATE DATABASE ${database}; CREATE TABLE ${database}.t (n INT PRIMARY KEY);
     CREATE DATABASE ${other}; CREATE TABLE ${other}.t (n INT, FOREIGN KEY (n) REFERENCES ${database}.t (n))`,
    );
    await copyClaims(shop.owner(), mysql, mariadb);
    await shop.touch();
    await shop.shows('Failed', 'DROP DATABASE');

    await mariadb.query('DROP DATABASE ??', [other]);
    await shop.namespace.waitForDeletion(MySQLSchema, shop.name);
    expect(await schemaOn(mariadb, database)).toBeUndefined();
  },
);
