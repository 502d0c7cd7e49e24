import { describe, expect, test } from '@jest/globals';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { uniqueSchema } from './admin.ts';
import { installOnBoth } from './servers.ts';
import { claimsOn, grantsOn, hasUser, schemaOn } from './tenant.ts';

describe.each(await installOnBoth())('on $flavor', ({ mysql, operator, newTenant }) => {
  test.concurrent('a resource without a spec gives a schema, a user and a Secret that logs in', async () => {
    const shop = await newTenant();
    const { user, password, database } = await shop.provision();
    const { host, port } = mysql.clusterAddress;
    const url = `jdbc:mysql://${host}:${port}/${database}`;

    expect(database).toMatch(/^prod_.*_shop_[a-z0-9]{10}$/);
    expect(await shop.keys()).toEqual({
      type: 'mysql',
      host,
      port: String(port),
      database,
      username: user,
      password,
      uri: `mysql://${user}:${password}@${host}:${port}/${database}`,
      'jdbc-url': url,
      'ca.crt': mysql.ca,
    });
    expect((await shop.ready()).status).toMatchObject({
      schemaName: database,
      userName: user,
      secretName: 'shop-secret',
      url,
      server: 'default',
      serverId: (await mysql.query('SELECT id FROM windlass.server'))[0]?.id,
      lastRotationTime: expect.any(String),
    });
    expect(await schemaOn(mysql, database)).toMatchObject({ encoding: 'utf8mb4' });
    expect(await shop.query('CREATE TABLE t (n INT)', 'INSERT INTO t VALUES (1)', 'SELECT n FROM t')).toEqual(
      [{ n: 1 }],
    );
  });

  test.concurrent('Retain ends password and sessions, and gives rows, views and triggers back', async () => {
    const shop = await newTenant();
    const old = await shop.provision();
    await shop.query(
      'CREATE TABLE t (n INT)',
      'CREATE TRIGGER doubling BEFORE INSERT ON t FOR EACH ROW SET NEW.n = NEW.n * 2',
      'CREATE VIEW v AS SELECT n FROM t',
      'INSERT INTO t VALUES (1)',
    );
    await using session = await mysql.connect(old);
    await shop.requestRotation();
    const rotated = await shop.phase('overlap');

    await shop.delete();
    expect(await mysql.canLogIn(old)).toBe(false);
    expect(await mysql.canLogIn(rotated)).toBe(false);
    await expect(session.query('SELECT 1')).rejects.toThrow();

    await shop.provision();
    expect(await shop.query('INSERT INTO t VALUES (2)', 'SELECT n FROM v')).toEqual([{ n: 2 }, { n: 4 }]);
    expect(await mysql.canLogIn(old)).toBe(false);
    expect(await mysql.canLogIn(rotated)).toBe(false);
  });

  test.concurrent(
    'Delete drops schema, user and claims, despite a view and an open transaction',
    async () => {
      const shop = await newTenant();
      const login = await shop.provision({ deletionPolicy: 'Delete' });
      await shop.query('CREATE TABLE t (n INT)', 'CREATE VIEW v AS SELECT n FROM t');
      await using session = await mysql.connect(login);
      await session.query('BEGIN');
      await session.query('INSERT INTO t VALUES (1)');

      await shop.delete();
      expect(await schemaOn(mysql, login.database)).toBeUndefined();
      expect(await hasUser(mysql, login.user)).toBe(false);
      expect(await claimsOn(mysql, shop.namespace)).toEqual([]);
      await expect(session.query('SELECT 1')).rejects.toThrow();
    },
  );

  test.concurrent("deletion ends a session inside another definer's routine, and nobody else's", async () => {
    const shop = await newTenant();
    const login = await shop.provision();
    const { user, database } = login;
    const other = { user: `other_${user.slice(-10)}`, password: 'theirs', database };
    const wait = `DO GET_LOCK('${user}', 600), RELEASE_LOCK('${user}')`;
    await mysql.query('CREATE USER ? IDENTIFIED BY ?', [other.user, other.password]);
    await mysql.query('GRANT EXECUTE ON ??.* TO ?', [database, other.user]);
    await mysql.query(`CREATE DEFINER = ? PROCEDURE ??.slow() ${wait}`, [other.user, database]);
    await using gate = await mysql.connect(other);
    await using bystander = await mysql.connect(other);
    await using hidden = await mysql.connect(login);
    await using idle = await mysql.connect(login);
    await gate.query('DO GET_LOCK(?, 0)', [user]);
    const theirCall = bystander.query('CALL slow()');
    const calls = Promise.allSettled([theirCall, hidden.query('CALL slow()')]);
    const waiting = "SELECT 1 FROM information_schema.processlist WHERE db = ? AND state = 'User lock'";
    await shop.namespace.eventually(async () => (await mysql.query(waiting, [database])).length === 2);

    await shop.namespace.delete(MySQLSchema, 'shop');
    await shop.namespace.eventually(() => expect(idle.query('SELECT 1')).rejects.toThrow());
    await gate.query('DO RELEASE_LOCK(?)', [user]);
    await calls;
    await shop.namespace.waitForDeletion(MySQLSchema, 'shop');
    await expect(hidden.query('SELECT 1')).rejects.toThrow();
    await expect(theirCall).resolves.toBeDefined();
    await expect(bystander.query('SELECT 1')).resolves.toBeDefined();
  });

  test.concurrent(
    'Retain after a refused drop keeps the rows, and a new resource repairs the schema',
    async () => {
      const shop = await newTenant();
      const { database } = await shop.provision({ deletionPolicy: 'Delete' });
      const before = await schemaOn(mysql, database);
      await shop.query('CREATE TABLE t (n INT PRIMARY KEY)', 'INSERT INTO t VALUES (1)');
      const other = uniqueSchema();
      await mysql.query('CREATE DATABASE ??', [other]);
      await mysql.query('CREATE TABLE ??.t (n INT, FOREIGN KEY (n) REFERENCES ??.t (n))', [other, database]);
      const states = async () => (await claimsOn(mysql, shop.namespace)).map(({ state }) => state);

      await shop.namespace.delete(MySQLSchema, 'shop');
      await shop.namespace.eventually(async () => expect(await states()).toEqual(['pending', 'active']));
      await shop.edit({ deletionPolicy: 'Retain' });
      await shop.namespace.waitForDeletion(MySQLSchema, 'shop');

      await shop.provision();
      expect(await shop.query('SELECT n FROM t')).toEqual([{ n: 1 }]);
      expect(await schemaOn(mysql, database)).toEqual(before);
      expect(await states()).toEqual(['active', 'active']);
    },
  );

  test.concurrent('a resource created again with another schemaName loses the retained schema', async () => {
    const shop = await newTenant();
    const first = await shop.provision({ schemaName: uniqueSchema() });
    await shop.query('CREATE VIEW v AS SELECT 1');
    await shop.delete();

    const second = await shop.provision({ schemaName: uniqueSchema(), deletionPolicy: 'Delete' });
    expect(await mysql.canLogIn({ ...second, database: first.database })).toBe(false);
    await shop.delete();
    expect(await schemaOn(mysql, first.database)).toBeDefined();
    expect(await schemaOn(mysql, second.database)).toBeUndefined();
  });

  /** The README's way to free the name of a schema. */
  const free = (name: string) =>
    mysql.query("DROP DATABASE ??; DELETE FROM windlass.claims WHERE kind = 'schema' AND name = ?", [
      name,
      name,
    ]);

  test.concurrent("a freed name gives its earlier users no way into the next owner's schema", async () => {
    const [earlier, next] = await Promise.all([newTenant(), newTenant()]);
    const schemaName = uniqueSchema();
    const { user } = await earlier.provision({ schemaName });
    await earlier.delete();

    await free(schemaName);
    await next.provision({ schemaName });
    // It is locked, but its routines and events in another retained schema would run with these.
    expect(await grantsOn(mysql, user)).toEqual([]);
  });

  test.concurrent('a freed name is a Conflict while an earlier user of it can log in', async () => {
    const [earlier, next] = await Promise.all([newTenant(), newTenant()]);
    const schemaName = uniqueSchema();
    const { user } = await earlier.provision({ schemaName, deletionPolicy: 'Orphan' });
    await earlier.delete();

    await free(schemaName);
    await next.create({ schemaName });
    await next.shows('Conflict', 'still has privileges');
    expect(await schemaOn(mysql, schemaName)).toBeUndefined();
    await mysql.query('DROP USER ?', [user]);
    await next.touch();
    await next.ready();
  });

  test.concurrent('privileges, encoding and collation follow the spec, as people type them', async () => {
    const shop = await newTenant();
    const { user, database } = await shop.provision({ encoding: 'UTF8', collation: 'UTF8_BIN' });
    const on = `ON \`${database.replaceAll('_', '\\_')}\`.*`;
    expect(await schemaOn(mysql, database)).toEqual({ encoding: 'utf8mb3', collation: 'utf8mb3_bin' });
    expect(await grantsOn(mysql, user)).toEqual([`GRANT ALL PRIVILEGES ${on}`]);

    await shop.edit({
      encoding: 'Latin1',
      collation: null,
      privileges: ['select', ' Lock  Tables', 'SELECT'],
    });
    await shop.ready();
    expect(await schemaOn(mysql, database)).toMatchObject({ encoding: 'latin1' });
    expect(await grantsOn(mysql, user)).toEqual([`GRANT SELECT, LOCK TABLES ${on}`]);

    await shop.edit({ privileges: ['all privileges'] });
    await shop.ready();
    expect(await grantsOn(mysql, user)).toEqual([`GRANT ALL PRIVILEGES ${on}`]);
  });

  test.concurrent.each([
    ['a missing privilege', 'REVOKE INSERT ON {grant}.* FROM {user}', 'Granted INSERT'],
    [
      'a further privilege',
      'GRANT DROP ON {grant}.* TO {user} WITH GRANT OPTION',
      'Revoked DROP, GRANT OPTION',
    ],
    ['a global privilege', 'GRANT FILE, RELOAD ON *.* TO {user}', 'Revoked RELOAD, FILE on *.*'],
    ['a right on other schemas', 'GRANT SELECT ON `%`.* TO {user}', 'Revoked SELECT on `%`.*'],
    [
      'a right on a column',
      'CREATE TABLE {schema}.`a TO ? b` (n INT); GRANT UPDATE (n) ON {schema}.`a TO ? b` TO {user}',
      'Revoked UPDATE (`n`)',
    ],
    ['a role', 'CREATE ROLE {role}; GRANT {role} TO {user}', 'Revoked the role `role_'],
    ['no need for TLS', 'ALTER USER {user} REQUIRE NONE', 'only with TLS'],
    ['an expired password', 'ALTER USER {user} PASSWORD EXPIRE', 'Set the password'],
    ['another encoding', 'ALTER DATABASE {schema} CHARACTER SET latin1', 'from latin1'],
  ])('drift is repaired, and an Event says how: %s', async (_, statement, message) => {
    const shop = await newTenant();
    const { user, database } = await shop.provision({
      encoding: 'utf8mb4',
      privileges: ['SELECT', 'INSERT'],
    });
    const state = async () => [
      await grantsOn(mysql, user),
      await schemaOn(mysql, database),
      await shop.query('SELECT 1'),
    ];
    const before = await state();

    const grant = `\`${database.replaceAll('_', '\\_')}\``;
    await mysql.query(
      statement
        .replaceAll('{user}', user)
        .replaceAll('{role}', `role_${user.slice(-10)}`)
        .replaceAll('{schema}', database)
        .replace('{grant}', grant),
    );
    await shop.touch();
    await shop.namespace.eventually(async () => expect(await state()).toEqual(before));
    await shop.namespace.waitForEvent(MySQLSchema, 'shop', { message });
    expect(operator.logs({ level: 'error', object: `${shop.namespace.name}/shop` })).toEqual([]);
  });

  test.concurrent(
    'an unset encoding leaves a schema alone, and one that starts empty has the collation',
    async () => {
      const shop = await newTenant();
      const { database } = await shop.provision();
      await mysql.query('ALTER DATABASE ?? CHARACTER SET latin1', [database]);
      await shop.edit({ collation: 'latin1_bin' });
      await shop.ready();
      expect(await schemaOn(mysql, database)).toEqual({ encoding: 'latin1', collation: 'latin1_bin' });

      await mysql.query('DROP DATABASE ??', [database]);
      await shop.edit({ collation: 'utf8mb4_bin' });
      await shop.shows('Conflict');
      await shop.namespace.annotate(MySQLSchema, 'shop', { 'windlass.dev/retry': 'now' });
      await shop.event('SchemaRecreated');
      await shop.ready();
      expect(await schemaOn(mysql, database)).toMatchObject({ collation: 'utf8mb4_bin' });
    },
  );

  test.concurrent('creation gives no Event, an edit a Normal one, and a repair a Warning', async () => {
    const shop = await newTenant();
    const { user } = await shop.provision();
    await shop.edit({ privileges: ['SELECT'] });
    expect(await shop.event('Updated', 'Revoked')).toMatchObject({ type: 'Normal' });
    expect(await shop.reasons()).toEqual(['Updated']);

    await mysql.query('ALTER USER ? WITH MAX_USER_CONNECTIONS 0', [user]);
    await shop.touch();
    expect(await shop.event('Repaired', user)).toMatchObject({ type: 'Warning' });
  });

  test.concurrent('a dropped user comes back with the same password, and its views work', async () => {
    const shop = await newTenant();
    const login = await shop.provision();
    await shop.query('CREATE VIEW v AS SELECT 1 AS n');

    await mysql.query('DROP USER ?', [login.user]);
    await shop.touch();
    await shop.until(login, 'works');
    expect(await shop.query('SELECT n FROM v')).toEqual([{ n: 1 }]);
  });
});
