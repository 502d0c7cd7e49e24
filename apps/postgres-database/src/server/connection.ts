import type { Login, Protocol } from '@windlass/credentials/driver';
import { Client, DatabaseError } from 'pg';

/** Sends a statement as the admin. Without `values`, it can be several, which run as one transaction. */
export type Query = <Row>(statement: string, values?: unknown[]) => Promise<Row[]>;

/** The server's error codes that the operator acts on. */
const errorCodes = {
  loginRefused: ['28P01', '28000'],
  wrongPassword: ['28P01'],
  /** The database is missing, closed, forbidden or full. The server checks that after the password. */
  notAdmitted: ['3D000', '55000', '42501', '53300'],
  /** A right, or the operator's own database or table, is missing. */
  notSetUp: ['42501', '3D000', '42P01'],
  lockTimeout: ['55P03'],
  stillNeeded: ['2BP01'],
};

export function isError(error: unknown, kind: keyof typeof errorCodes): boolean {
  const { cause } = error as Error;
  return cause instanceof DatabaseError && errorCodes[kind].includes(cause.code ?? '');
}

function failure(action: string, cause: unknown): Error {
  const error = new Error(action, { cause });
  if (isError(error, 'notSetUp'))
    error.message += `: ${(cause as Error).message}. Compare the server with the operator's admin.sql`;
  return error;
}

export class Connection {
  usable = true;
  readonly #client: Client;

  private constructor(client: Client) {
    this.#client = client;
    client.on('error', () => void this.close());
  }

  static async open({ tls, ...login }: Login, database: string): Promise<Connection> {
    // The lock timeout keeps an application's open transaction from blocking one of our connections.
    const timeouts = { connectionTimeoutMillis: 20_000, lock_timeout: 5000 };
    const keepAlive = { keepAlive: true, keepAliveInitialDelayMillis: 30_000 };
    const client = new Client({ ...login, database, ssl: tls ?? false, ...timeouts, ...keepAlive });
    const connection = new Connection(client);
    await client.connect().catch(async (error: unknown) => {
      await connection.close();
      throw failure(`Cannot log in to PostgreSQL at ${login.host}:${login.port} as ${login.user}`, error);
    });
    return connection;
  }

  async query<Row>(statement: string, values?: unknown[]): Promise<Row[]> {
    const { rows } = await this.#client.query(statement, values).catch((error: unknown) => {
      throw failure(`${/^[A-Z]+( [A-Z]+\b)?/.exec(statement)?.[0]} failed on PostgreSQL`, error);
    });
    return rows as Row[];
  }

  /** It does not wait for the server, which may never answer. */
  close(): Promise<void> {
    this.usable = false;
    void this.#client.end();
    return Promise.resolve();
  }
}

export const protocol: Protocol<Connection> = {
  connect: (login) => Connection.open(login, 'windlass'),
  isRefusedLogin: (error) => isError(error, 'loginRefused'),
  isAnswer: (error) => (error as Error).cause instanceof DatabaseError,
};
