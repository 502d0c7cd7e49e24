import { beforeAll, describe, expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { backend, createAuthority, sharedCluster, sharedMySQL, startMySQL } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { app } from '../support/app.ts';
import { createAdmin, uniqueSchema } from './admin.ts';
import { serversUp } from './metrics.ts';
import { awkwardPassword, grantsOn, hasUser, schemaOn, Tenant } from './tenant.ts';

const cluster = await sharedCluster();
const program = await app('mysql-schema');

const sqlMode = '--sql-mode=NO_BACKSLASH_ESCAPES,ANSI_QUOTES';
const unusualServers = await Promise.all(
  [
    {
      flavor: 'mysql' as const,
      flags: [sqlMode, '--partial-revokes=ON', '--password-history=5', '--autocommit=OFF'],
      script: 'admin-partial-revokes.sql',
    },
    { flavor: 'mariadb' as const, flags: [sqlMode, '--lower-case-table-names=1', '--autocommit=OFF'] },
  ].map(async ({ flavor, flags, script }) => {
    const mysql = await startMySQL({ flavor, flags });
    const env = await createAdmin(mysql, script);
    const operator = await cluster.startOperator(program, { env });
    return { flavor, mysql, operator, admin: env.MYSQL_USER };
  }),
);

describe.each(unusualServers)('on $flavor with unusual settings', ({ mysql, operator, admin }) => {
  const newTenant = async () => new Tenant(mysql, await operator.namespace());

  test('a user reaches only its own schema, and its grants are left alone', async () => {
    const prefix = uniqueSchema();
    await mysql.query(`CREATE DATABASE ${prefix}1db`);
    const shop = await newTenant();
    const login = await shop.provision({ schemaName: `${prefix}_DB` });
    expect(await mysql.canLogIn(login)).toBe(true);
    expect(await mysql.canLogIn({ ...login, database: `${prefix}1db` })).toBe(false);

    const counts = () => mysql.query("SHOW GLOBAL STATUS WHERE variable_name IN ('Com_grant', 'Com_revoke')");
    const before = await counts();
    await shop.edit({ deletionPolicy: 'Delete' });
    await shop.ready();
    expect(await counts()).toEqual(before);
  });

  test('any text works as a password, and is set back after a change', async () => {
    const shop = await newTenant();
    const login = { ...(await shop.provision()), password: awkwardPassword };
    await shop.setPassword(awkwardPassword);
    await shop.until(login, 'works');

    await mysql.query(`ALTER USER ${login.user} IDENTIFIED BY 'other'`);
    await shop.touch();
    await shop.until(login, 'works');
    expect(operator.output).not.toContain('telltale');
  });

  test('a rotation that the server refuses shows why, and the old password keeps working', async () => {
    const shop = await newTenant();
    const login = await shop.provision();
    // A session keeps the rights that it logged in with, so the operator's have to go too.
    const setRight = async (statement: string) => {
      await mysql.query(statement);
      const sessions = await mysql.query<{ Id: number; User: string }>('SHOW PROCESSLIST');
      for (const { Id, User } of sessions) if (User === admin) await mysql.query(`KILL ${Id}`);
    };

    await setRight(`REVOKE CREATE USER ON *.* FROM ${admin}`);
    await shop.requestRotation();
    await shop.shows('Failed', 'ALTER USER failed on MySQL: Access denied');
    expect(await serversUp(operator)).toEqual({ default: 1 });
    expect(await shop.login()).toEqual(login);
    expect(await mysql.canLogIn(login)).toBe(true);

    await setRight(`GRANT CREATE USER ON *.* TO ${admin}`);
    expect(await mysql.canLogIn(await shop.phase('overlap'))).toBe(true);
  });

  test('an admin that may not kill sessions ends them through mysql.rds_kill or mysql.az_kill', async () => {
    for (const name of ['rds_kill', 'az_kill'])
      await mysql.query(`CREATE PROCEDURE mysql.${name} (thread BIGINT) SQL SECURITY DEFINER KILL thread`);
    const env = await createAdmin(mysql, 'admin-rds.sql');
    const shop = new Tenant(mysql, await cluster.namespace());
    // With partial_revokes the script's pattern matches nothing.
    const schemaName = uniqueSchema();
    if (mysql.flavor === 'mysql')
      await mysql.query(`GRANT ALL ON ${schemaName}.* TO ${env.MYSQL_USER} WITH GRANT OPTION`);
    await using _ = await shop.namespace.startOperator(program, { env });
    await using first = await mysql.connect(await shop.provision({ schemaName, privileges: ['SELECT'] }));

    await shop.edit({ privileges: ['INSERT'] });
    await shop.ready();
    await expect(first.query('SELECT 1')).rejects.toThrow();

    await using session = await mysql.connect(await shop.login());
    await mysql.query(`REVOKE EXECUTE ON PROCEDURE mysql.rds_kill FROM ${env.MYSQL_USER}`);
    await shop.namespace.delete(MySQLSchema, shop.name);
    await shop.shows('Failed', /CONNECTION_ADMIN.*mysql.rds_kill/);

    await mysql.query(`GRANT EXECUTE ON PROCEDURE mysql.az_kill TO ${env.MYSQL_USER}`);
    await shop.namespace.waitForDeletion(MySQLSchema, shop.name);
    await expect(session.query('SELECT 1')).rejects.toThrow();
  });

  test('a deletion waits while the server is read-only', async () => {
    const shop = await newTenant();
    const login = await shop.provision();
    await mysql.query('SET GLOBAL read_only = ON');
    await shop.namespace.delete(MySQLSchema, shop.name);
    await shop.shows('Failed', 'read-only');
    await mysql.query('SET GLOBAL read_only = OFF');
    await shop.namespace.waitForDeletion(MySQLSchema, shop.name);
    expect(await mysql.canLogIn(login)).toBe(false);
  });

  test('a deletion after the table of claims was dropped says what it has left', async () => {
    const shop = await newTenant();
    const login = await shop.provision({ deletionPolicy: 'Delete', users: [{ name: 'reports' }] });
    const reports = await shop.user('reports').login();
    await mysql.query('DROP TABLE windlass.claims');

    await shop.delete();
    const { type, message } = await shop.event('LeftBehind');
    expect(type).toBe('Warning');
    for (const left of [`schema ${login.database}`, `user ${login.user}`, `user ${reports.user}`])
      expect(message).toContain(left);
    expect(await mysql.canLogIn(login)).toBe(true);
  });

  test('while the server is down resources show why, lose nothing, and then recover unaided', async () => {
    const [running, leaving, arriving, passing] = await Promise.all([
      newTenant(),
      newTenant(),
      newTenant(),
      newTenant(),
    ]);
    const login = await running.provision();
    const left = await leaving.provision({ deletionPolicy: 'Delete' });

    await mysql.stop();
    await running.requestRotation();
    await leaving.namespace.delete(MySQLSchema, 'shop');
    await Promise.all([arriving.create(), passing.create()]);
    for (const tenant of [running, leaving, arriving, passing])
      await tenant.shows('Failed', 'Cannot log in to MySQL');
    await passing.delete();
    const { status } = await running.shows('Failed');
    expect(status?.schemaName).toBe(login.database);
    expect(await running.login()).toEqual(login);
    await operator.waitForPasses(await arriving.shows('Failed'), 5);
    expect(await serversUp(operator)).toEqual({ default: 0 });

    await mysql.start();
    // On kind the cluster's DNS remembers a missing server for half a minute, so a later retry has to find it.
    const afterOutage = backend() === 'kind' ? { timeout: 120_000 } : {};
    await Promise.all([
      running.ready(afterOutage),
      arriving.ready(afterOutage),
      leaving.namespace.waitForDeletion(MySQLSchema, 'shop', afterOutage),
    ]);
    expect(await mysql.canLogIn(await running.phase('overlap'))).toBe(true);
    expect(await schemaOn(mysql, left.database)).toBeUndefined();
    expect(await serversUp(operator)).toEqual({ default: 1 });
  });
});

describe('under a password policy', () => {
  const { mysql, operator } = unusualServers[0]!;
  const demand = (specials: number) =>
    mysql.query('SET GLOBAL validate_password.special_char_count = ?', [specials]);
  const newTenants = async (count: number) => {
    const namespace = await operator.namespace();
    return Array.from({ length: count }, (_, index) => new Tenant(mysql, namespace, `shop-${index}`));
  };
  beforeAll(() => mysql.query("INSTALL COMPONENT 'file://component_validate_password'"));

  test('20 resources become Ready where two special characters are needed', async () => {
    await demand(2);
    const tenants = await newTenants(20);
    const logins = await Promise.all(tenants.map((tenant) => tenant.provision()));
    for (const login of logins) expect(await mysql.canLogIn(login)).toBe(true);
  });

  test('a generated password that is refused is replaced, and one that a user chose never is', async () => {
    const [shop] = (await newTenants(1)) as [Tenant];
    // The operator's throwaway password has 8 special characters and more, so that the account can be made.
    await demand(8);
    using secrets = await shop.namespace.record(Secret);
    await shop.create({ users: [{ name: 'reports' }] });
    await shop.namespace.eventually(() => secrets.changes.some(({ type }) => type === 'MODIFIED'));
    await demand(2);
    await shop.ready();
    const login = await shop.login();
    for (const each of [login, await shop.user('reports').login()])
      expect(await mysql.canLogIn(each)).toBe(true);

    await shop.setPassword('weak');
    await shop.shows('Failed', 'policy');
    expect(await shop.login()).toMatchObject({ password: 'weak' });
    expect(await mysql.canLogIn(login)).toBe(true);
    await shop.delete();
  });
});

test.concurrent(
  'the CA and password files are read as people save them, and again when they change',
  async () => {
    const mysql = await sharedMySQL();
    const settings = await createAdmin(mysql);
    const shop = new Tenant(mysql, await cluster.namespace());
    await using operator = await shop.namespace.startOperator(program, {
      env: {
        ...settings,
        MYSQL_PASSWORD: undefined,
        MYSQL_PASSWORD_FILE: { file: 'outdated\n' },
        MYSQL_TLS_CA_FILE: { file: (await createAuthority()).cert },
        MYSQL_CLIENT_HOST: '[fd00::1]',
        MYSQL_CLIENT_PORT: '6033',
      },
    });
    await shop.create();
    await shop.shows('Failed', /certificate/);

    await operator.writeFile('MYSQL_TLS_CA_FILE', `\uFEFFOur CA\r\n${mysql.ca.replaceAll('\n', '\r\n  ')}`);
    await shop.shows('Failed', 'Access denied');

    await operator.writeFile('MYSQL_PASSWORD_FILE', `${settings.MYSQL_PASSWORD}\r\n`);
    const { status } = await shop.ready();
    expect(status?.url).toBe(`jdbc:mysql://[fd00::1]:6033/${status?.schemaName}`);
    expect(await shop.keys()).toMatchObject({ host: 'fd00::1', port: '6033' });
  },
);

test.concurrent('MYSQL_REQUIRE_TLS=false lets users log in through a proxy that ends TLS', async () => {
  const mysql = await sharedMySQL();
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(program, { env: await createAdmin(mysql) });
  const earlier = await new Tenant(mysql, namespace).provision();
  await operator.restart({ env: { MYSQL_REQUIRE_TLS: 'false' } });
  for (const login of [earlier, await new Tenant(mysql, namespace, 'later').provision()]) {
    const inTheClear = { ...login, ssl: undefined, allowPublicKeyRetrieval: true };
    await using session = await namespace.eventually(() => mysql.connect(inTheClear));
    expect(await session.query('SELECT 1')).toBeDefined();
  }
});

test.concurrent('verify checks the name, verify-ca only the authority, and require neither', async () => {
  const mysql = await sharedMySQL();
  const shop = new Tenant(mysql, await cluster.namespace());
  const env = { ...(await createAdmin(mysql)), MYSQL_HOST: 'localhost', MYSQL_PORT: mysql.address.port };
  await using operator = await shop.namespace.startOperator(program, { env, asProcess: true });
  await shop.create();
  await shop.shows('Failed', /does not match/);

  await operator.restart({ env: { MYSQL_TLS: 'verify-ca' } });
  await shop.ready();

  await operator.restart({ env: { MYSQL_TLS_CA_FILE: { file: (await createAuthority()).cert } } });
  await shop.shows('Failed', /certificate/);

  await operator.restart({ env: { MYSQL_TLS: 'Require', MYSQL_TLS_CA_FILE: undefined } });
  expect(await shop.ready()).toBeReady();
});

test.concurrent(
  'an admin that may not orphan views still deletes, and keeps a user that views need',
  async () => {
    const mysql = await sharedMySQL();
    const env = await createAdmin(mysql);
    const [right] = /ALLOW_NONEXISTENT_DEFINER|SET_USER_ID/.exec(
      String(await grantsOn(mysql, env.MYSQL_USER)),
    )!;
    await mysql.query(`REVOKE ${right} ON *.* FROM ${env.MYSQL_USER}`);
    const shop = new Tenant(mysql, await cluster.namespace());
    await using _ = await shop.namespace.startOperator(program, { env });
    const liveOnce = async (deletionPolicy: 'Retain' | 'Delete') => {
      const login = await shop.provision({ schemaName: uniqueSchema(), deletionPolicy });
      await shop.query('CREATE VIEW v AS SELECT 1');
      await shop.delete();
      return login;
    };

    expect(await hasUser(mysql, (await liveOnce('Delete')).user)).toBe(false);

    await liveOnce('Retain');
    const last = await liveOnce('Delete');
    expect(await schemaOn(mysql, last.database)).toBeUndefined();
    expect(await hasUser(mysql, last.user)).toBe(true);
    expect(await mysql.canLogIn({ user: last.user, password: last.password })).toBe(false);
  },
);

test.concurrent('bad settings stop the start, with a line for each', async () => {
  const namespace = await cluster.namespace();
  const env = {
    MYSQL_HOST: 'db:3306',
    MYSQL_PORT: 'x',
    MYSQL_TLS: 'yes',
    MYSQL_TLS_CA_FILE: { file: 'no PEM' },
    MYSQL_ALLOWED_USERS: '{team}.*',
    MYSQL_US_EAST_PORT: '0',
  };
  await using operator = await namespace.startOperator(program, {
    env: { ...env, MYSQL_SERVERS: 'us-east' },
    asProcess: true,
    ready: false,
  });

  expect(await operator.waitForExit()).toMatchObject({ code: 2 });
  const missing = [
    'MYSQL_USER',
    'MYSQL_PASSWORD',
    'MYSQL_US_EAST_HOST',
    'MYSQL_US_EAST_PASSWORD',
    '--installation',
  ];
  for (const setting of [...Object.keys(env), ...missing])
    expect(operator.output).toMatch(new RegExp(`${setting}(:| is required)`));
});

test.each(['mysql', 'mariadb'] as const)(
  'on %s, a deletion waits while the admin account cannot see sessions',
  async (flavor) => {
    const mysql = await sharedMySQL({ flavor });
    const env = await createAdmin(mysql);
    await mysql.query('REVOKE PROCESS ON *.* FROM ?', [env.MYSQL_USER]);
    const shop = new Tenant(mysql, await cluster.namespace());
    await using operator = await shop.namespace.startOperator(program, { env });
    await shop.provision();
    await shop.namespace.delete(MySQLSchema, shop.name);
    expect(await shop.shows('Failed', /PROCESS/)).not.toBeReady();

    await mysql.query('GRANT PROCESS ON *.* TO ?', [env.MYSQL_USER]);
    // A session keeps the global rights that it logged in with.
    await operator.restart();
    await shop.namespace.waitForDeletion(MySQLSchema, shop.name);
  },
);

test.concurrent(
  'a spec that the server refused becomes Ready, unedited, once the server allows it',
  async () => {
    await using mysql = await startMySQL();
    const env = await createAdmin(mysql);
    await mysql.query('GRANT ALL ON *.* TO ? WITH GRANT OPTION', [env.MYSQL_USER]);
    const shop = new Tenant(mysql, await cluster.namespace());
    await using _ = await shop.namespace.startOperator(program, { env });
    await shop.create({ schemaName: 'prod_'.padEnd(64, 'x') });
    await shop.shows('InvalidSpec', 'an underscore counts twice');

    await mysql.query('SET GLOBAL partial_revokes = ON');

    expect(await shop.ready()).toBeReady();
  },
);

test.concurrent.each(['mysql', 'mariadb'] as const)(
  'on %s, a schema that the admin account can no longer see is not taken for dropped',
  async (flavor) => {
    const mysql = await sharedMySQL({ flavor });
    const env = await createAdmin(mysql);
    const namespace = await cluster.namespace();
    const [shop, kept] = [new Tenant(mysql, namespace), new Tenant(mysql, namespace, 'kept')];
    await using _ = await namespace.startOperator(program, { env });
    const [{ database }] = await Promise.all([
      shop.provision({ deletionPolicy: 'Delete' }),
      kept.provision(),
    ]);

    const schemas = '`prod\\_%`.*';
    await mysql.query(`REVOKE ALL ON ${schemas} FROM ${env.MYSQL_USER}`);
    await mysql.query(`REVOKE GRANT OPTION ON ${schemas} FROM ${env.MYSQL_USER}`);
    await namespace.delete(MySQLSchema, shop.name);
    await shop.shows('Failed', `has no rights on the schema ${database}`);
    await kept.delete();

    await mysql.query(`GRANT ALL ON ${schemas} TO ${env.MYSQL_USER} WITH GRANT OPTION`);
    await namespace.waitForDeletion(MySQLSchema, shop.name);
    expect(await schemaOn(mysql, database)).toBeUndefined();
  },
);

test.concurrent.each([
  ['mysql', 'CREATE USER'],
  ['mariadb', 'CONNECTION ADMIN'],
  ['mariadb', 'PROCESS'],
] as const)('on %s, a deletion goes on once the admin account is granted %s', async (flavor, right) => {
  const mysql = await sharedMySQL({ flavor });
  const env = await createAdmin(mysql);
  const shop = new Tenant(mysql, await cluster.namespace());
  await using operator = await shop.namespace.startOperator(program, { env });
  const login = await shop.provision();
  await using session = await mysql.connect(login);

  await mysql.query(`REVOKE ${right} ON *.* FROM ${env.MYSQL_USER}`);
  await operator.restart();
  await shop.namespace.delete(MySQLSchema, shop.name);
  await shop.shows('Failed', new RegExp(right.replace(' ', '.')));

  await mysql.query(`GRANT ${right} ON *.* TO ${env.MYSQL_USER}`);
  await shop.namespace.waitForDeletion(MySQLSchema, shop.name);
  expect(await mysql.canLogIn(login)).toBe(false);
  await expect(session.query('SELECT 1')).rejects.toThrow();
});
