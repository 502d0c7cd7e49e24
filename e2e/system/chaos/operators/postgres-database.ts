import assert from 'node:assert/strict';
import { TcpProxy } from '@windlass/testing';
import type { Keys } from '@windlass/testing/accounts';
import { PostgresDatabase } from '../../../../apps/postgres-database/src/resource.ts';
import { server as postgresServer } from '../../../postgres-database/server.ts';
import { administer } from '../../../postgres-database/subject.ts';
import { toOneOf, type Prepare } from '../scenario.ts';
import { churning, everyone, Tenants } from '../tenants.ts';

/** The role or database is not there yet, or any more, or the operator is changing it just now. */
const raced = /does not exist|tuple concurrently|invalid database|cache lookup failed/;

export const prepare: Prepare = async (namespace, dice) => {
  const postgres = await postgresServer.start();
  const [server, administrator] = [await TcpProxy.start(postgres.address), await administer(postgres)];
  const tenants = new Tenants({
    namespace,
    dice,
    kind: PostgresDatabase,
    hasOverlap: false,
    disposable: churning,
    specOf: () => ({ deletionPolicy: dice.pick(['Delete', 'Retain']) }),
    canLogIn: (keys) => administrator.canLogIn(keys as Keys),
  });
  for (const name of everyone) await tenants.create(name);

  const tampering = (statement: string): (() => Promise<string>) =>
    toOneOf(dice, churning, async (name) => {
      const { username = '' } = await tenants.keysOf(name);
      await postgres.query(statement.replace('?', username)).catch((error: unknown) => {
        if (!raced.test(String(error))) throw error;
      });
      await tenants.touch(name);
    });

  /** Only a database that `tampering` has opened may be open to other tenants, and only those of churning ones are. */
  async function assertNoStrangerGetsIn(): Promise<string> {
    const open = await postgres.query(
      `SELECT datname FROM pg_database WHERE datname ~ '^prod_' AND datname !~ 'churning'
         AND datallowconn AND has_database_privilege('public', oid, 'CONNECT')`,
    );
    assert.deepEqual(open, []);
    return 'all';
  }

  return {
    env: { ...administrator.env, POSTGRES_HOST: server.host, POSTGRES_PORT: server.port },
    server,
    acts: {
      ...tenants.acts,
      'change the password': tampering("ALTER ROLE ? PASSWORD 'tampered'"),
      'take the database away': tampering('ALTER DATABASE ? OWNER TO windlass_admin'),
      'open the database to all': tampering('GRANT CONNECT ON DATABASE ? TO PUBLIC'),
      'look for an open database': assertNoStrangerGetsIn,
    },
    createGuest: (guests) =>
      guests
        .create(PostgresDatabase, 'guest', { spec: { deletionPolicy: 'Delete' } })
        .then(() => PostgresDatabase),
    saveExpectations: () => tenants.saveExpectations(),

    async assertConverged() {
      await tenants.assertConverged();
      const names = (await namespace.list(PostgresDatabase)).map(({ status }) => status?.databaseName);
      const open = await postgres.query(
        "SELECT datname FROM pg_database WHERE has_database_privilege('public', oid, 'CONNECT')",
      );
      assert.deepEqual(
        open.filter(({ datname }) => names.includes(String(datname))),
        [],
      );
    },
    removeAll: () => tenants.removeAll(),
    async assertNothingLeft() {
      await tenants.assertAllGone();
      const left = `SELECT name FROM claims UNION SELECT datname FROM pg_database UNION SELECT rolname FROM pg_roles`;
      const select = `SELECT name FROM (${left}) AS names WHERE name ~ '^prod_'`;
      assert.deepEqual(await postgres.query(select, { database: 'windlass' }), []);
    },
    secrets: () => [administrator.env.POSTGRES_PASSWORD as string, ...tenants.passwords],
  };
};
