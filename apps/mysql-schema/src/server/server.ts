import { LoginGate, type DriverContext } from '@windlass/credentials/driver';
import { Connection, type Login } from './connection.ts';
import { isError, ServerError } from './errors.ts';
import { NamespaceLimiter } from './namespace-limiter.ts';
import { Pool } from './pool.ts';

const poolSize = 8;

export type Flavor = 'mysql' | 'mariadb';

/** Where one server is, and how the operator logs in to it. */
export interface ServerSettings {
  host: string;
  port: number;
  user: string;
  password: () => string;
  tls: 'verify' | 'verify-ca' | 'require' | 'off';
  ca: (() => string[]) | undefined;
  requireTls: boolean;
  clientHost: string | undefined;
  clientPort: number | undefined;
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

/** One server, behind a bounded pool of admin connections. */
export class Server {
  /** Where applications reach it. */
  readonly clientAddress: { host: string; port: number };
  readonly settings: ServerSettings;
  /** Sets this server's series of `windlass_external_server_up`. */
  readonly #reportUp: (isUp: boolean) => void;
  readonly #pool = new Pool(poolSize, (signal) =>
    this.#openAsAdmin(signal).catch((error: unknown) => {
      this.#reportUp(false);
      throw error;
    }),
  );
  readonly #gate = new LoginGate((error) => isError(error, 'loginRefused'));
  readonly #limiter = new NamespaceLimiter();
  #flavor: Flavor | undefined;

  constructor(settings: ServerSettings, reportUp: (isUp: boolean) => void) {
    this.settings = settings;
    this.#reportUp = reportUp;
    const { host, port, clientHost = host, clientPort = port } = settings;
    this.clientAddress = { host: clientHost, port: clientPort };
  }

  get authorities(): string | undefined {
    return this.settings.tls === 'off' ? undefined : this.settings.ca?.().join('');
  }

  database(context: DriverContext): Database {
    const { signal, owner, dryRun } = context;
    const pool = this.#pool;
    let variables: Promise<Variables> | undefined;
    const db: Database = {
      ...context,
      query: (statement, values = []) =>
        // A safety net: a verb that is only meant to look fails in a plan, instead of changing the server.
        dryRun && !/^(SELECT|SHOW)\s/.test(statement)
          ? Promise.reject(new Error('A plan may only read. Put this change in "effect"'))
          : pool.use(signal, (connection) =>
              this.#reportOutcome(connection.query(statement, values, signal)),
            ),
      flavor: async () => this.#flavor ?? pool.use(signal, (connection) => flavorOf(connection, signal)),
      variables: () => (variables ??= variablesOf(db)),
      // This login needs no admin connection, but taking one limits how many such logins run at once.
      accepts: (user, password) => pool.use(signal, () => canLogIn(this.#login(user, password), signal)),
      limited: (work) => this.#limiter.run(owner.split('/')[1] ?? '', work),
    };
    return db;
  }

  /** Closes the idle connections. */
  close(): Promise<void> {
    return this.#pool.close();
  }

  /** A server that refuses a statement is up: it has answered. */
  async #reportOutcome<T>(request: Promise<T>): Promise<T> {
    try {
      const result = await request;
      this.#reportUp(true);
      return result;
    } catch (error) {
      if (error instanceof ServerError) this.#reportUp(error.isAnswer);
      throw error;
    }
  }

  async #openAsAdmin(signal: AbortSignal): Promise<Connection> {
    const login = this.#login(this.settings.user, this.settings.password());
    const connection = await this.#gate.logIn(login.password, () => Connection.open(login, signal), signal);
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

  #login(user: string, password: string): Login {
    const { host, port, tls, ca } = this.settings;
    const checks = { rejectUnauthorized: tls !== 'require', verifyIdentity: tls === 'verify' };
    const ssl = tls === 'off' ? undefined : { ca: ca?.(), ...checks };
    return { host, port, user, password, ssl };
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
