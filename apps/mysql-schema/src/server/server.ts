import { AdminPool, type DriverContext, type Login, type ServerSettings } from '@windlass/credentials/driver';
import { Connection } from './connection.ts';
import { isError, ServerError } from './errors.ts';
import { NamespaceLimiter } from './namespace-limiter.ts';

export type Flavor = 'mysql' | 'mariadb';

export interface MySQLSettings extends ServerSettings {
  requireTls: boolean;
}

type Variables = Record<'partialRevokes' | 'lowerCaseNames' | 'maxConnections', number>;

/** A server, as one pass uses it. */
export interface Database extends DriverContext {
  /** In the statement, `?` stands for a value and `??` for a name. */
  query: <Row>(statement: string, values?: unknown[]) => Promise<Row[]>;
  flavor: () => Promise<Flavor>;
  variables: () => Promise<Variables>;
  /** Whether the password is right, even if the account is locked. */
  accepts: (user: string, password: string) => Promise<boolean>;
  /** Runs work that an application's locks can block, within the namespace's limit. See `NamespaceLimiter`. */
  limited: <T>(work: () => Promise<T>) => Promise<T>;
}

/** One server. */
export class Server {
  readonly settings: MySQLSettings;
  readonly pool: AdminPool<Connection>;
  readonly #limiter = new NamespaceLimiter();
  #flavor: Flavor | undefined;

  constructor(settings: MySQLSettings, reportUp: (isUp: boolean) => void) {
    this.settings = settings;
    this.pool = new AdminPool(
      settings,
      {
        connect: (login, signal) => this.#openAsAdmin(login, signal),
        isRefusedLogin: (error) => isError(error, 'loginRefused'),
        isAnswer: (error) => error instanceof ServerError && error.isAnswer,
      },
      reportUp,
    );
  }

  database(context: DriverContext): Database {
    const { signal, owner, dryRun } = context;
    const { pool } = this;
    let variables: Promise<Variables> | undefined;
    const db: Database = {
      ...context,
      async query<Row>(statement: string, values: unknown[] = []) {
        // A safety net: a verb that is only meant to look fails in a plan, instead of changing the server.
        if (dryRun && !/^(SELECT|SHOW)\s/.test(statement))
          throw new Error('A plan may only read. Put this change in "effect"');
        try {
          return await pool.use(signal, (connection) => connection.query<Row>(statement, values, signal));
        } catch (error) {
          // A session keeps the global rights that it had at its login. Only a new one has those granted since.
          if (isError(error, 'denied')) await pool.close();
          throw error;
        }
      },
      flavor: async () => this.#flavor ?? pool.use(signal, (connection) => flavorOf(connection, signal)),
      variables: () => (variables ??= variablesOf(db)),
      // This login needs no admin connection, but taking one limits how many such logins run at once.
      accepts: (user, password) => pool.use(signal, () => canLogIn(pool.loginAs(user, password), signal)),
      limited: (work) => this.#limiter.run(owner.split('/')[1] ?? '', work),
    };
    return db;
  }

  async #openAsAdmin(login: Login, signal: AbortSignal): Promise<Connection> {
    const connection = await Connection.open(login, signal);
    try {
      this.#flavor = await flavorOf(connection, signal);
      // Escaping and SHOW GRANTS depend on these variables, so the server's defaults must not apply. The lock timeout
      // keeps an application's open transaction from blocking one of our connections.
      const mode = this.#flavor === 'mariadb' ? 'STRICT_ALL_TABLES,NO_AUTO_CREATE_USER' : 'STRICT_ALL_TABLES';
      const variables = 'sql_quote_show_create = 1, autocommit = 1, lock_wait_timeout = 5';
      await connection.query(`SET NAMES utf8mb4, sql_mode = '${mode}', ${variables}`, [], signal);
      return connection;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }
}

async function flavorOf(connection: Connection, signal: AbortSignal): Promise<Flavor> {
  const [row] = await connection.query<{ version: string }>('SELECT VERSION() AS version', [], signal);
  return row?.version.includes('MariaDB') ? 'mariadb' : 'mysql';
}

async function variablesOf({ query, flavor }: Database): Promise<Variables> {
  const [variables] = (await query<Variables>(
    `SELECT ${(await flavor()) === 'mysql' ? '@@partial_revokes' : '0'} AS partialRevokes,
       @@lower_case_table_names AS lowerCaseNames, @@max_connections AS maxConnections`,
  )) as [Variables];
  return variables;
}

async function canLogIn(login: Login, signal: AbortSignal): Promise<boolean> {
  try {
    await (await Connection.open(login, signal)).close();
    return true;
  } catch (error) {
    if (isError(error, 'lockedOrBusy')) return true;
    if (isError(error, 'wrongPassword')) return false;
    throw error;
  }
}
