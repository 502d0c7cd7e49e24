import { describe, expect, test } from '@jest/globals';
import { Namespace, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { uniqueSchema } from './admin.ts';
import { installOnBoth } from './servers.ts';
import { claimsOn, grantsOn, handOver, hasUser, schemaOn, Tenant } from './tenant.ts';

const cluster = await sharedCluster();
const installations = await installOnBoth();
const unwatched = await cluster.namespace();

describe('at apply', () => {
  test.concurrent.each([
    ['spec.privileges[1]', { privileges: ['SELECT', 'SUPER'] }],
    ['spec.privileges[0]', { privileges: ['SELECT ON *.* TO root -- '] }],
    ['spec.privileges', { privileges: [] }],
    ['spec.encoding', { encoding: 'utf8mb4; DROP DATABASE mysql' }],
    ['spec.schemaName', { schemaName: 'MySQL' }],
    ['spec.schemaName', { schemaName: 'windlass' }],
    ['spec.schemaName', { schemaName: 'prod_%' }],
    ['spec.schemaName', { schemaName: 'a`b' }],
    ['spec.schemaName', { schemaName: 'x'.repeat(65) }],
    ['spec.secretName', { secretName: 'Not A Name' }],
    ['spec.secretTemplate', { secretTemplate: { 'no/key': 'x' } }],
    ['spec.secretTemplate', { secretTemplate: { password: 'x' } }],
    ['spec.secretTemplate', { secretTemplate: { 'old-password': 'x' } }],
    ['spec.secretTemplate', { secretTemplate: { 'jdbc-url': 'x' } }],
    ['spec.rotation.every', { rotation: { every: 'monthly' } }],
    ['spec.rotation.every', { rotation: { every: '0s' } }],
    ['spec.rotation.every', { rotation: { every: '0d' } }],
    ['spec.rotation.every', { rotation: { every: '500ms' } }],
    ['spec.rotation.every', { rotation: { every: '0.5s' } }],
    ['spec.rotation.overlap', { rotation: { overlap: '-1m' } }],
    ['spec.server', { server: 'EU west' }],
    ['spec.userName', { userName: "shop'@'localhost" }],
    ['spec.userName', { userName: 'x'.repeat(33) }],
    ['spec.userName', { userName: 'Event_Scheduler' }],
    ['spec.users', { users: Array.from({ length: 17 }, (_, index) => ({ name: `user-${index}` })) }],
    ['spec.users[1]', { users: [{ name: 'twice' }, { name: 'twice' }] }],
    ['spec.users[0].name', { users: [{ name: 'Not/A Name' }] }],
    ['spec.users[0].name', { users: [{ name: 'x'.repeat(33) }] }],
    ['spec.users[0].privileges[0]', { users: [{ name: 'a', privileges: ['SUPER'] }] }],
    ['spec.users[0].maxConnections', { users: [{ name: 'a', maxConnections: 0 }] }],
    ['spec.users[0].rotation.every', { users: [{ name: 'a', rotation: { every: '0s' } }] }],
    ['spec.deletionPolicy', { deletionPolicy: 'Purge' as 'Delete' }],
  ])('%s is refused in %j', async (field, spec) => {
    await expect(unwatched.create(MySQLSchema, 'bad', { spec })).rejects.toThrow(field);
  });

  test.concurrent.each(['1s', '1000ms', '1h30m', '30d', '1w12h'])(
    'a rotation every %s is accepted',
    async (every) => {
      const spec = { rotation: { every }, secretTemplate: { PASSWORD: '{{password}}' } };
      expect(await unwatched.create(MySQLSchema, 'good', { spec }, { dryRun: true })).toMatchObject({ spec });
    },
  );

  test.concurrent.each(['schemaName', 'secretName', 'userName', 'server'])(
    '%s cannot be set, changed or unset later',
    async (field) => {
      const without = new Tenant(installations[0]!.mysql, unwatched, `without-${field.toLowerCase()}`);
      const given = new Tenant(installations[0]!.mysql, unwatched, `with-${field.toLowerCase()}`);
      await without.create();
      await given.create({ [field]: 'one' });

      await expect(without.edit({ [field]: 'one' })).rejects.toThrow(field);
      await expect(given.edit({ [field]: 'two' })).rejects.toThrow(field);
      await expect(given.edit({ [field]: null })).rejects.toThrow(field);
    },
  );
});

describe.each(installations)('on $flavor', ({ mysql, operator, newTenant }) => {
  test.concurrent.each([
    ['InvalidSpec', 'spec.encoding', { encoding: 'klingon' }],
    ['InvalidSpec', 'spec.collation', { collation: 'latin1_bin' }],
    ['InvalidSpec', 'spec.collation', { collation: 'utf8mb4_klingon_ci' }],
    ['InvalidSpec', 'spec.schemaName', { schemaName: `prod_${'x'.repeat(59)}` }],
    ['InvalidSpec', 'spec.secretTemplate.URL: {{url}}', { secretTemplate: { URL: '{{url}}' } }],
    ['InvalidSpec', 'spec.rotation.every', { rotation: { every: '0d5ms' } }],
    ['InvalidSpec', 'spec.server', { server: 'mars' }],
    ['InvalidSpec', 'spec.userName: MYSQL_ALLOWED_USERS', { userName: 'other-team.shop' }],
    [
      'InvalidSpec',
      'spec.users[0].userName: MYSQL_ALLOWED_USERS',
      { users: [{ name: 'a', userName: 'root' }] },
    ],
    [
      'InvalidSpec',
      'spec.users[0].userName',
      { userName: 'shared_a', users: [{ name: 'a', userName: 'shared_A' }] },
    ],
    ['InvalidSpec', 'spec.users[0].name', { secretName: 'shop-a-secret', users: [{ name: 'a' }] }],
    ['Conflict', 'spec.schemaName', { schemaName: 'out_of_reach' }],
  ])('%s names %s, and nothing is made', async (reason, field, spec) => {
    const shop = await newTenant();
    await shop.create(spec);

    const { metadata } = await shop.shows(reason, field);
    expect(metadata.finalizers).toBeUndefined();
    expect(await shop.namespace.list(Secret)).toEqual([]);
    expect(await claimsOn(mysql, shop.namespace)).toEqual([]);
  });

  test.concurrent('templates that expand beyond 512 KiB are refused, and can be corrected', async () => {
    const shop = await newTenant();
    const keys = Array.from({ length: 32 }, (_, index) => [`URL_${index}`, '{{uri}}'.repeat(585)]);
    await shop.create({ secretTemplate: Object.fromEntries(keys) });
    await shop.shows('InvalidSpec', /spec.secretTemplate.*512 KiB/);

    await shop.edit({ secretTemplate: null });
    expect(await shop.ready()).toBeReady();
  });

  test.concurrent('the longest resource name works, given a secretName', async () => {
    const namespace = await operator.namespace();
    const [unnamed, named] = ['a', 'b'].map((letter) => `${`${letter}-`.repeat(126)}z`) as [string, string];
    await namespace.create(MySQLSchema, unnamed);
    await namespace.create(MySQLSchema, named, { spec: { secretName: 'shop-secret' } });

    await namespace.waitForCondition(MySQLSchema, unnamed, {
      reason: 'InvalidSpec',
      message: 'spec.secretName',
    });
    await namespace.waitForReady(MySQLSchema, named);
    expect(await new Tenant(mysql, namespace).query('SELECT 1 AS n')).toEqual([{ n: 1 }]);
  });

  test.concurrent('a schema made by hand is left alone until it is handed over', async () => {
    const schemaName = uniqueSchema();
    await mysql.query(
      `CREATE DATABASE ${schemaName} CHARSET latin1; CREATE TABLE ${schemaName}.t AS SELECT 1 AS n`,
    );
    const shop = await newTenant();
    await shop.create({ schemaName, deletionPolicy: 'Delete' });
    await shop.shows('Conflict', 'made by somebody else');
    await shop.delete();
    expect(await schemaOn(mysql, schemaName)).toMatchObject({ encoding: 'latin1' });

    await shop.create({ schemaName });
    await shop.shows('Conflict');
    await handOver(mysql, 'schema', schemaName, shop.owner());
    await shop.ready();
    expect(await shop.query('SELECT n FROM t')).toEqual([{ n: 1 }]);
  });

  test.concurrent(
    "another installation's schema is left alone, even under the same namespace and name",
    async () => {
      const shop = await newTenant();
      const { database, user } = await shop.provision({ schemaName: uniqueSchema() });
      await shop.delete();
      await mysql.query('UPDATE windlass.claims SET owner = ? WHERE name IN (?)', [
        `staging/${shop.namespace.name}/shop`,
        [database, user],
      ]);

      await shop.create({ schemaName: database, encoding: 'latin1', deletionPolicy: 'Delete' });
      await shop.shows('Conflict', 'belongs to another resource');
      await shop.delete();
      expect(await schemaOn(mysql, database)).toMatchObject({ encoding: 'utf8mb4' });
      expect(await hasUser(mysql, user)).toBe(true);
    },
  );

  test.concurrent('a user made by hand is left alone, and the namespace can still go', async () => {
    const shop = await newTenant();
    const { user, database } = await shop.provision({ deletionPolicy: 'Delete' });
    await shop.delete();
    await mysql.query("CREATE USER ? IDENTIFIED BY 'theirs'", [user]);

    await shop.create({ deletionPolicy: 'Delete' });
    await shop.shows('Conflict', `The user ${user}`);
    await cluster.delete(Namespace, shop.namespace.name);
    await cluster.waitForDeletion(Namespace, shop.namespace.name);
    expect(await mysql.canLogIn({ user, password: 'theirs' })).toBe(true);
    expect(await grantsOn(mysql, user)).toEqual([]);
    expect(await schemaOn(mysql, database)).toBeUndefined();
  });

  test.concurrent('an underscore in a schema name is no wildcard', async () => {
    const prefix = uniqueSchema();
    await mysql.query(`CREATE DATABASE ${prefix}1db`);
    const login = await (await newTenant()).provision({ schemaName: `${prefix}_db` });

    expect(await mysql.canLogIn(login)).toBe(true);
    expect(await mysql.canLogIn({ ...login, database: `${prefix}1db` })).toBe(false);
  });
});
