import { createConnection, type Connection, type ConnectionOptions } from 'mysql2/promise';
import type { Endpoint } from '../system/network.ts';

/** Which server. */
export type MySQLFlavor = 'mysql' | 'mariadb';

/** How to reach MySQL or MariaDB. */
export interface MySQLAccess {
  flavor: MySQLFlavor;
  /** Where tests, and operators that are local processes, reach it. */
  address: Endpoint;
  /** Where the operator under test reaches it. It differs from `address` on kind. */
  clusterAddress: Endpoint;
  /** The PEM of the authority that signed its certificate. */
  ca: string;
  rootPassword: string;
}

/** A real MySQL or MariaDB server with TLS. */
export interface MySQL extends MySQLAccess {
  /** Opens a connection over TLS, as root by default. `await using` closes it. */
  connect(options?: ConnectionOptions): Promise<Connection & AsyncDisposable>;
  /** Runs statements as root, and returns the rows. */
  query<Row = Record<string, unknown>>(sql: string, values?: unknown[]): Promise<Row[]>;
  /** Whether the server lets this user in. Any other failure throws. */
  canLogIn(login: { user: string; password: string; database?: string }): Promise<boolean>;
}

/** Access denied to the schema or the server, and a locked account on MySQL and on MariaDB. */
const refusals = new Set([1044, 1045, 1698, 3118, 4151]);

export function mysqlAt(access: MySQLAccess): MySQL {
  const { address, ca, rootPassword } = access;

  const connect: MySQL['connect'] = async (options) => {
    const root = { user: 'root', password: rootPassword };
    const connection = await createConnection({
      ...address,
      ...root,
      ssl: { ca },
      connectTimeout: 60_000,
      ...options,
    });
    // Tests stop servers and kill sessions on purpose; the next query reports it.
    connection.on('error', () => undefined);
    return Object.assign(connection, {
      [Symbol.asyncDispose]: () => connection.end().catch(() => undefined),
    });
  };

  return {
    ...access,
    connect,
    async query<Row>(sql: string, values?: unknown[]) {
      await using connection = await connect({ multipleStatements: true });
      const [rows] = await connection.query(sql, values);
      return rows as Row[];
    },
    async canLogIn(login) {
      try {
        await using _ = await connect(login);
        return true;
      } catch (error) {
        if (refusals.has((error as { errno?: number }).errno ?? 0)) return false;
        throw error;
      }
    },
  };
}
