/**
 * The driver for PostgreSQL. Start here:
 *
 *     databases.ts   roles.ts    the verbs
 *     claims.ts                  the table that says whose they are
 *     connection.ts              one connection, and its errors
 */
import type { AdminPool, Driver, DriverContext, FoundAccount } from '@windlass/credentials/driver';
import { Connection, isError, type Query } from './connection.ts';
import { databaseVerbs } from './databases.ts';
import { roleVerbs, type Rights } from './roles.ts';

export function driver(pool: AdminPool<Connection>, { signal }: DriverContext): Driver<FoundAccount, Rights> {
  const query: Query = (statement, values) =>
    pool.use(signal, (connection) => connection.query(statement, values));

  /** The id is a row of ours, so that a standby or a full dump has the same one. Every pass begins with this. */
  async function serverId(): Promise<string | undefined> {
    const [row] = await query<{ id: string; isReadOnly: boolean }>(
      `SELECT (SELECT id FROM server), current_setting('transaction_read_only')::bool AS "isReadOnly"`,
    );
    if (!row?.isReadOnly) return row?.id;
    await pool.close();
    throw new Error(
      'The PostgreSQL server is read-only. It may be a standby that lags, so nothing is done there',
    );
  }

  async function logsIn(role: string, password: string): Promise<boolean> {
    try {
      await (await Connection.open(pool.loginAs(role, password), role)).close();
      return true;
    } catch (error) {
      if (isError(error, 'wrongPassword')) return false;
      if (isError(error, 'notAdmitted')) return true;
      throw error;
    }
  }

  return {
    data: databaseVerbs(query),
    accounts: {
      ...roleVerbs(query),
      // This login needs no admin connection, but taking one limits how many run at once.
      accepts: ({ name }, password) => pool.use(signal, () => logsIn(name, password)),
    },
    serverId,
    assertWritable: serverId,
    authorities: pool.authorities,
  };
}
