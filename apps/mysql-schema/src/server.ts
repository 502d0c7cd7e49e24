import { isIP } from 'node:net';
import { tlsSettings } from '@windlass/credentials';
import { service, setting, type Pass, type SettingValues } from '@windlass/runtime';
import { z } from 'zod';
import { Pool } from './pool.ts';
import { isError, Session, type Login } from './session.ts';

const poolSize = 8;

const host = z
  .string()
  .transform((text) => text.replace(/^\[(.*)\]$/, '$1'))
  .refine(
    (text) => isIP(text) > 0 || /^[\w.-]+$/.test(text),
    'must be a host name or IP address, without a port',
  );
const port = z
  .string()
  .transform(Number)
  .refine((number) => Number.isInteger(number) && number > 0 && number < 65_536, 'must be a port number');

const settings = {
  host: setting.env('MYSQL_HOST', host, { description: 'The MySQL or MariaDB server.' }),
  port: setting.env('MYSQL_PORT', port, { description: "The server's port.", default: '3306' }),
  user: setting.env('MYSQL_USER', z.string(), { description: 'The admin account.' }),
  password: setting.secret('MYSQL_PASSWORD', { description: "The admin account's password." }),
  ...tlsSettings('MYSQL', 'require', 'off'),
  clientHost: setting.env('MYSQL_CLIENT_HOST', host.optional(), {
    description: 'The host to write into Secrets. Default: MYSQL_HOST.',
  }),
  clientPort: setting.env('MYSQL_CLIENT_PORT', port.optional(), {
    description: 'The port to write into Secrets. Default: MYSQL_PORT.',
  }),
};

export type Flavor = 'mysql' | 'mariadb';

/** The server, as one pass uses it. */
export interface Database {
  /** In the statement, `?` stands for a value and `??` for a name. */
  query: <Row>(statement: string, values?: unknown[]) => Promise<Row[]>;
  flavor: () => Promise<Flavor>;
  /** Whether the password is right, even if the account is locked. */
  accepts: (user: string, password: string) => Promise<boolean>;
}

/** The one server that the operator manages, behind a bounded pool of admin sessions. */
class Server {
  /** Where applications reach it. */
  readonly clientAddress: { host: string; port: number };
  readonly #settings: SettingValues<typeof settings>;
  readonly #pool = new Pool(poolSize, (signal) => this.#openAsAdmin(signal));
  #flavor: Flavor | undefined;

  constructor(values: SettingValues<typeof settings>) {
    this.#settings = values;
    this.clientAddress = { host: values.clientHost ?? values.host, port: values.clientPort ?? values.port };
  }

  until(signal: AbortSignal): Database {
    const pool = this.#pool;
    return {
      query: (statement, values = []) =>
        pool.use(signal, (session) => session.query(statement, values, signal)),
      flavor: async () => this.#flavor ?? pool.use(signal, (session) => flavorOf(session, signal)),
      // It takes a slot of the pool, which bounds these logins too.
      accepts: (user, password) => pool.use(signal, () => canLogIn(this.#login(user, password), signal)),
    };
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #openAsAdmin(signal: AbortSignal): Promise<Session> {
    const { user, password } = this.#settings;
    const session = await Session.open(this.#login(user, password()), signal);
    try {
      this.#flavor = await flavorOf(session, signal);
      // Escaping and SHOW GRANTS depend on these, so the server's defaults must not apply. The lock timeout
      // keeps an application's open transaction from holding a slot.
      const mode = this.#flavor === 'mariadb' ? 'STRICT_ALL_TABLES,NO_AUTO_CREATE_USER' : 'STRICT_ALL_TABLES';
      const variables = 'sql_quote_show_create = 1, autocommit = 1, lock_wait_timeout = 5';
      await session.query(`SET NAMES utf8mb4, sql_mode = '${mode}', ${variables}`, [], signal);
      return session;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  #login(user: string, password: string): Login {
    const { host, port, tls, ca } = this.#settings;
    const verify = tls === 'verify';
    const ssl =
      tls === 'off' ? undefined : { ca: ca?.(), rejectUnauthorized: verify, verifyIdentity: verify };
    return { host, port, user, password, ssl };
  }
}

export const server = service({
  settings,
  open: (values) => new Server(values),
  close: (instance) => instance.close(),
});

/** The server, for as long as the pass may use it. */
export function database(pass: Pass<unknown>): Database {
  return pass.use(server).until(pass.signal);
}

async function flavorOf(session: Session, signal: AbortSignal): Promise<Flavor> {
  const [row] = await session.query<{ version: string }>('SELECT VERSION() AS version', [], signal);
  return row?.version.includes('MariaDB') ? 'mariadb' : 'mysql';
}

async function canLogIn(login: Login, signal: AbortSignal): Promise<boolean> {
  try {
    await (await Session.open(login, signal)).close();
    return true;
  } catch (error) {
    if (isError(error, 'barred')) return true;
    if (isError(error, 'wrongPassword')) return false;
    throw error;
  }
}
