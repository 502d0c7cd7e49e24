/** What `verifyAccounts` has to know of the operator, and what an administrator does to its server by hand. */
import type { AccountServer, AccountSubject, Keys } from '@windlass/testing/accounts';
import { DatabaseError, escapeLiteral, type ClientConfig } from 'pg';
import { PostgresDatabase } from '../../apps/postgres-database/src/resource.ts';
import { app } from '../support/app.ts';
import { server, type Server } from './server.ts';

export async function subject(): Promise<AccountSubject> {
  const [home, away] = await Promise.all([server.shared(), server.shared({ second: true })]);
  return {
    operator: await app('postgres-database'),
    kind: PostgresDatabase,
    secretName: (name) => `${name}-secret`,
    accountField: 'roleName',
    data: { field: 'databaseName', key: 'database' },
    hasOverlap: false,
    server: await administer(home, away),
    otherServer: await administer(away, home),
  };
}

export function loginOf({ username, password, database }: Keys): ClientConfig {
  return { user: username, password, database };
}

/** For `catch`: the server has refused. Any other failure is thrown. */
function refused(error: unknown): false {
  if (error instanceof DatabaseError) return false;
  throw error;
}

export async function administer(own: Server, other = own): Promise<AccountServer> {
  const { query, address } = own;
  const [admin, inClaims] = [{ user: 'windlass_admin', database: 'windlass' }, { database: 'windlass' }];
  const claimsOf = (owner: string): string => `claim ->> 'owner' = '${owner}'`;
  const addData = ({ database }: Keys, on = own): Promise<unknown> =>
    on.query("CREATE TABLE orders AS SELECT 'rope' AS item", { database });
  const restoreData = async (keys: Keys, on = own): Promise<unknown> => {
    await on.query(`CREATE DATABASE ${keys.database} TEMPLATE template0`, admin);
    return addData(keys, on);
  };

  return {
    env: await own.install(),
    processEnv: { POSTGRES_HOST: address.host, POSTGRES_PORT: address.port },
    otherAddress: { POSTGRES_CLIENT_HOST: 'promoted.example.com' },
    ca: own.ca,

    // pg will not try an empty password.
    canLogIn: async (keys) => keys.password !== '' && query('SELECT 1', loginOf(keys)).then(Boolean, refused),
    async describe({ username, database }) {
      const rows = await query(
        `SELECT to_jsonb(r) FROM pg_authid r WHERE rolname = '${username}'
         UNION ALL SELECT to_jsonb(d) FROM pg_database d WHERE datname = '${database}'`,
      );
      return rows.length > 0 ? rows : undefined;
    },
    claimsOf: (owner) => query(`SELECT * FROM claims WHERE ${claimsOf(owner)} ORDER BY kind`, inClaims),
    addData,
    hasData: ({ database }) => query('SELECT FROM orders', { database }).then(Boolean, refused),
    async openSession(keys) {
      const session = await own.connect(loginOf(keys));
      return Object.assign(session, { works: () => session.query('SELECT 1').then(Boolean, () => false) });
    },

    setPassword: ({ username, password }) =>
      query(`ALTER ROLE ${username} PASSWORD ${escapeLiteral(password)}`),
    setLocked: ({ username }, isLocked) => query(`ALTER ROLE ${username} ${isLocked ? 'NOLOGIN' : 'LOGIN'}`),
    expire: ({ username }) => query(`ALTER ROLE ${username} VALID UNTIL '2020-01-01'`),
    dropAccount: ({ username }) =>
      query(`REASSIGN OWNED BY ${username} TO windlass_admin; DROP ROLE ${username}`),
    dropData: ({ database }) => query(`DROP DATABASE ${database} WITH (FORCE)`),
    restoreData,
    deleteClaims: (owner) => query(`DELETE FROM claims WHERE ${claimsOf(owner)}`, inClaims),
    deleteNotes: (owner) =>
      query(`UPDATE claims SET claim = claim || '{"notes": []}' WHERE ${claimsOf(owner)}`, inClaims),
    async copyToOther(keys, owner) {
      await restoreData(keys, other);
      const [row] = await query(
        `SELECT json_agg(c)::text AS json FROM claims c WHERE ${claimsOf(owner)}`,
        inClaims,
      );
      const copies = `json_populate_recordset(NULL::claims, ${escapeLiteral(String(row?.json))})`;
      await other.query(`INSERT INTO claims SELECT * FROM ${copies}`, inClaims);
    },
  };
}
