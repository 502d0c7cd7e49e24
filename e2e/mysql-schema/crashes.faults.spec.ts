import { describe, expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { conditionOf, sharedCluster, sharedMySQL, TcpProxy } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { app } from '../support/app.ts';
import { createAdmin, through, uniqueSchema } from './admin.ts';
import { flavors } from './servers.ts';
import { claimsOn, hasUser, schemaOn, Tenant } from './tenant.ts';

const cluster = await sharedCluster();
const program = await app('mysql-schema');

/** An operator with a proxy on either side. */
async function startRig(flavor: (typeof flavors)[number]) {
  const lifetime = new AsyncDisposableStack();
  const mysql = await sharedMySQL({ flavor });
  const sql = lifetime.use(await TcpProxy.start(mysql.address));
  const api = lifetime.use(await cluster.startProxy());
  const env = through(sql, await createAdmin(mysql));
  const operator = lifetime.use(await cluster.startOperator(program, { env, proxy: api }));
  const shop = new Tenant(mysql, await operator.namespace());

  /** Kills the operator when a statement has taken effect and before it learns so. */
  async function killAfter(statement: RegExp, cause: () => Promise<unknown>) {
    using held = sql.holdResponse(statement);
    await cause();
    await held.waitForHit();
    await operator.kill();
  }

  /** The same for the next write of the Secret. */
  async function killAfterSecretWrite(cause: () => Promise<unknown>) {
    const before = await shop.namespace.find(Secret, shop.secretName);
    using _ = api.holdResponse({ verb: 'write', kind: Secret });
    await cause();
    await shop.namespace.waitFor(
      Secret,
      shop.secretName,
      ({ metadata }) => metadata.resourceVersion !== before?.metadata.resourceVersion,
    );
    await operator.kill();
  }

  const start = () => operator.start({ ready: false });
  return Object.assign(lifetime, { mysql, sql, api, operator, shop, start, killAfter, killAfterSecretWrite });
}

describe.each(flavors)('on %s', (flavor) => {
  test.concurrent('killed inside each step of its life, it ends with what it began', async () => {
    await using rig = await startRig(flavor);
    const { mysql, shop, start, killAfter } = rig;

    await rig.killAfterSecretWrite(() => shop.create({ deletionPolicy: 'Delete' }));
    const login = await shop.login();
    for (const step of [
      /INSERT INTO \S+claims /,
      /CREATE DATABASE \S+ COLLATE/,
      /INSERT INTO \S+claims /,
      /CREATE USER/,
      /ALTER USER .* IDENTIFIED/,
      /ACCOUNT UNLOCK/,
    ]) {
      await killAfter(step, start);
    }
    await start();

    await shop.ready();
    expect(await shop.login()).toEqual(login);
    expect(await mysql.canLogIn(login)).toBe(true);
    expect(await schemaOn(mysql, login.database)).toMatchObject({ encoding: 'utf8mb4' });
    expect(await claimsOn(mysql, shop.namespace)).toEqual([
      { kind: 'schema', name: login.database, state: 'active' },
      { kind: 'user', name: login.user, state: 'active' },
    ]);

    await killAfter(/ACCOUNT LOCK/, () => shop.namespace.delete(MySQLSchema, 'shop'));
    for (const step of [/ALTER DATABASE/, /DROP DATABASE/, /DROP USER/]) await killAfter(step, start);
    await start();
    await shop.namespace.waitForDeletion(MySQLSchema, 'shop');
    expect(await schemaOn(mysql, login.database)).toBeUndefined();
    expect(await hasUser(mysql, login.user)).toBe(false);
    expect(await claimsOn(mysql, shop.namespace)).toEqual([]);
  });

  test.concurrent("killed after each step of a rotation, the Secret's password always logs in", async () => {
    await using rig = await startRig(flavor);
    const { mysql, shop, start, killAfter, killAfterSecretWrite } = rig;
    const old = await shop.provision({ rotation: { overlap: '1h' } });
    using history = await shop.namespace.record(MySQLSchema);

    await killAfterSecretWrite(() => shop.requestRotation());
    const next = { ...old, password: (await shop.keys())['new-password']! };
    const state = async () => ({
      secret: (await shop.login()).password,
      old: await mysql.canLogIn(old),
      next: await mysql.canLogIn(next),
    });
    expect(await state()).toEqual({ secret: old.password, old: true, next: false });

    await killAfter(/RETAIN CURRENT|\) OR /, start);
    expect(await state()).toEqual({ secret: old.password, old: true, next: true });

    await killAfterSecretWrite(start);
    expect(await state()).toEqual({ secret: next.password, old: true, next: true });

    await shop.edit({ rotation: { overlap: '0s' } });
    await killAfterSecretWrite(start);
    expect(await state()).toEqual({ secret: next.password, old: true, next: true });
    await killAfter(/ALTER USER/, start);
    expect(await state()).toEqual({ secret: next.password, old: false, next: true });

    await start();
    await shop.ready();
    expect(await state()).toEqual({ secret: next.password, old: false, next: true });
    expect(history.changes.filter(({ object }) => conditionOf(object, 'Ready')?.status !== 'True')).toEqual(
      [],
    );
  });

  test.concurrent(
    'killed just after it revokes a right, it still ends the sessions that have it',
    async () => {
      await using rig = await startRig(flavor);
      const { mysql, shop, start, killAfter } = rig;
      await using session = await mysql.connect(await shop.provision());
      await killAfter(/REVOKE /, () => shop.edit({ privileges: ['SELECT'] }));
      await start();
      await shop.ready();
      await expect(session.query('SELECT 1')).rejects.toThrow();
    },
  );

  test.concurrent('a former user is found by its claim, after a kill and without status', async () => {
    await using rig = await startRig(flavor);
    const { mysql, shop, start, killAfter } = rig;
    await shop.provision({ users: [{ name: 'reports' }] });
    const login = await shop.user('reports').login();
    await using session = await mysql.connect(login);
    await killAfter(/ACCOUNT LOCK/, () => shop.edit({ users: null }));
    await shop.namespace.patch(MySQLSchema, 'shop', { status: { users: null } }, { subresource: 'status' });
    await killAfter(/DROP USER/, start);
    await start();
    await shop.ready();
    await expect(session.query('SELECT 1')).rejects.toThrow();
    expect([await hasUser(mysql, login.user), (await claimsOn(mysql, shop.namespace)).length]).toEqual([
      false,
      2,
    ]);
  });

  test.concurrent('what somebody makes while a claim is pending is never taken, even if empty', async () => {
    await using rig = await startRig(flavor);
    const { mysql, shop, start, killAfter } = rig;
    const schemaName = uniqueSchema();

    await killAfter(/INSERT INTO .*'schema'/, () => shop.create({ schemaName, deletionPolicy: 'Delete' }));
    await mysql.query('CREATE DATABASE ?? CHARACTER SET latin1', [schemaName]);
    await start();
    await shop.shows('Conflict', schemaName);
    await shop.delete();
    expect(await schemaOn(mysql, schemaName)).toMatchObject({ encoding: 'latin1' });

    const { database } = await shop.provision({ deletionPolicy: 'Delete' });
    await killAfter(/DROP DATABASE/, () => shop.namespace.delete(MySQLSchema, 'shop'));
    await mysql.query('CREATE DATABASE ??', [database]);
    await start();
    await shop.namespace.waitForDeletion(MySQLSchema, 'shop');
    expect(await schemaOn(mysql, database)).toBeDefined();

    await killAfter(/INSERT INTO .*'user'/, () =>
      shop.create({ schemaName: uniqueSchema(), deletionPolicy: 'Delete' }),
    );
    const { user } = await shop.login();
    await mysql.query("CREATE USER ? IDENTIFIED BY 'theirs'", [user]);
    await start();
    await shop.shows('Conflict', user);
    await shop.delete();
    expect(await mysql.canLogIn({ user, password: 'theirs' })).toBe(true);
    expect(await claimsOn(mysql, shop.namespace)).toEqual([]);
  });

  test.concurrent('a lost answer makes nothing twice, and no new password', async () => {
    await using rig = await startRig(flavor);
    const { mysql, sql, api, shop } = rig;
    using secrets = await shop.namespace.record(Secret);
    const lostSecret = api.loseResponse({ verb: 'write', kind: Secret, times: 1 });
    const lostStatements = [/INSERT INTO \S+claims /, /CREATE DATABASE \S+ COLLATE/, /CREATE USER/].map(
      (text) => sql.loseResponse(text),
    );

    const login = await shop.provision();
    expect([lostSecret.hits.length, ...lostStatements.map(({ hits }) => hits)]).toEqual([1, 1, 1, 1]);
    expect(secrets.changes.map(({ type }) => type)).toEqual(['ADDED']);
    expect(await mysql.canLogIn(login)).toBe(true);
    const sent = sql.connections.map((connection) => connection.sent.toString()).join();
    expect(sent.match(/CREATE DATABASE \S+ COLLATE|CREATE USER/g)).toHaveLength(2);
  });
});

test.concurrent('it is Ready in one pass while Secret events lag', async () => {
  await using rig = await startRig('mysql');
  const { mysql, api, operator, shop } = rig;
  api.holdEvents({ kind: Secret });

  const login = await shop.provision();
  expect(await mysql.canLogIn(login)).toBe(true);
  expect(await operator.waitForPasses(await shop.ready())).toHaveLength(1);
  expect(api.writes({ kind: Secret })).toHaveLength(1);
  expect(operator.logs({ level: 'error' })).toEqual([]);
});

test.concurrent('a stale Secret in the cache never reaches the server', async () => {
  await using rig = await startRig('mysql');
  const { mysql, api, shop } = rig;
  const stale = await shop.provision();

  api.holdEvents({ kind: Secret });
  await shop.setPassword('the-current-password');
  await mysql.query("ALTER USER ? IDENTIFIED BY 'something else'", [stale.user]);
  const since = rig.sql.connections.map(({ sent }) => sent.length);
  await shop.touch();

  await shop.until({ ...stale, password: 'the-current-password' }, 'works');
  const sent = rig.sql.connections.map(({ sent }, index) => sent.subarray(since[index]).toString()).join();
  expect(sent).not.toContain(stale.password);
});

test.concurrent('a login that is under way at deletion does not survive it', async () => {
  await using rig = await startRig('mysql');
  const { mysql, sql, shop } = rig;
  const login = await shop.provision();
  // This empties the server's cache of the user, so that its next login takes a second round.
  await mysql.query('ALTER USER ? IDENTIFIED BY ?', [login.user, login.password]);
  await using slow = await TcpProxy.start(mysql.address);
  const firstRound = slow.holdResponse(login.user);
  const options = { host: slow.host, port: slow.port, ssl: undefined, allowPublicKeyRetrieval: true };
  const joining = mysql.connect({ ...login, ...options });
  await firstRound.waitForHit();

  const looked = sql.holdResponse('SHOW PROCESSLIST');
  await shop.namespace.delete(MySQLSchema, 'shop');
  await looked.waitForHit();
  firstRound.remove();
  await using session = await joining;
  looked.remove();

  await shop.namespace.waitForDeletion(MySQLSchema, 'shop');
  await expect(session.query('SHOW TABLES')).rejects.toThrow();
});

test.concurrent.each(flavors)(
  'on %s, a hidden schema is dropped if the rights return in mid-deletion',
  async (flavor) => {
    const mysql = await sharedMySQL({ flavor });
    await using sql = await TcpProxy.start(mysql.address);
    const env = through(sql, await createAdmin(mysql));
    const shop = new Tenant(mysql, await cluster.namespace());
    await using _ = await shop.namespace.startOperator(program, { env });
    const { database } = await shop.provision({ deletionPolicy: 'Delete' });

    const schemas = '`prod\\_%`.*';
    await mysql.query(`REVOKE ALL ON ${schemas} FROM ${env.MYSQL_USER}`);
    await mysql.query(`REVOKE GRANT OPTION ON ${schemas} FROM ${env.MYSQL_USER}`);
    await shop.namespace.delete(MySQLSchema, shop.name);
    await shop.shows('Failed', 'has no rights on the schema');
    const checkOfRights = sql.hold('SHOW CREATE DATABASE');
    await checkOfRights.waitForHit();
    await mysql.query(`GRANT ALL ON ${schemas} TO ${env.MYSQL_USER} WITH GRANT OPTION`);
    checkOfRights.remove();

    await shop.namespace.waitForDeletion(MySQLSchema, shop.name);
    expect(await schemaOn(mysql, database)).toBeUndefined();
  },
);
