import { addAbortListener } from 'node:events';
import { isIPv6 } from 'node:net';
import { LoginGate } from './login-gate.ts';

const poolSize = 8;

/** Where one server is, and how the operator logs in to it. */
export interface ServerSettings {
  host: string;
  port: number;
  user: string;
  password: () => string;
  tls: 'verify' | 'verify-ca' | 'require' | 'off';
  ca: (() => string[]) | undefined;
  clientHost: string | undefined;
  clientPort: number | undefined;
}

/** Where to connect, and as whom. */
export interface Login {
  host: string;
  port: number;
  user: string;
  password: string;
  /** For Node's `tls.connect`. It is `undefined` if TLS is off. */
  tls:
    | {
        host: string;
        ca: string[] | undefined;
        rejectUnauthorized: boolean;
        checkServerIdentity?: () => undefined;
      }
    | undefined;
}

/** What the pool needs of a connection. */
export interface PooledConnection {
  /** False once it has ended, for whatever reason. */
  readonly usable: boolean;
  /** Also called when a pass is aborted, and must then fail the request that is under way. It never throws. */
  close(): Promise<void>;
}

/** How to talk to one kind of server. */
export interface Protocol<Connection extends PooledConnection> {
  /** Must give up by itself if the server does not answer. */
  connect(login: Login, signal: AbortSignal): Promise<Connection>;
  /** Whether the server has refused a login. Logins then pause, so that the admin account is not locked. */
  isRefusedLogin(error: unknown): boolean;
  /** Whether the server sent this error. One that refuses a request is still up. */
  isAnswer(error: unknown): boolean;
}

/**
 * The admin's connections to one server, of which there are at most eight. A client library's own pool usually cannot
 * abort a wait, or take up a changed password or CA.
 */
export class AdminPool<Connection extends PooledConnection> {
  /** Where applications reach the server. `hostAndPort` is spelt as in a URL. */
  readonly clientAddress: { host: string; port: number; hostAndPort: string };
  readonly #settings: ServerSettings;
  readonly #protocol: Protocol<Connection>;
  readonly #reportUp: (isUp: boolean) => void;
  readonly #gate: LoginGate;
  readonly #idle: Connection[] = [];
  readonly #waiting = new Set<() => void>();
  #free = poolSize;

  /** `reportUp` is told whether the server answered, after each failed login and each use. */
  constructor(settings: ServerSettings, protocol: Protocol<Connection>, reportUp: (isUp: boolean) => void) {
    this.#settings = settings;
    this.#protocol = protocol;
    this.#reportUp = reportUp;
    this.#gate = new LoginGate((error) => protocol.isRefusedLogin(error));
    const { clientHost: host = settings.host, clientPort: port = settings.port } = settings;
    this.clientAddress = { host, port, hostAndPort: `${isIPv6(host) ? `[${host}]` : host}:${port}` };
  }

  /** For `Driver.authorities`. */
  get authorities(): string | undefined {
    return this.#settings.tls === 'off' ? undefined : this.#settings.ca?.().join('');
  }

  /** Returns a login to this server with the operator's TLS settings, for trying an account's password. */
  loginAs(user: string, password: string): Login {
    const { host, port, tls, ca } = this.#settings;
    if (tls === 'off') return { host, port, user, password, tls: undefined };
    const anyName = tls === 'verify' ? {} : { checkServerIdentity: (): undefined => undefined };
    const options = { host, ca: ca?.(), rejectUnauthorized: tls !== 'require', ...anyName };
    return { host, port, user, password, tls: options };
  }

  /** Lends a connection, in order of asking. */
  async use<T>(signal: AbortSignal, work: (connection: Connection) => Promise<T>): Promise<T> {
    await this.#takeSlot(signal);
    let connection = this.#idle.pop();
    try {
      while (connection && !connection.usable) connection = this.#idle.pop();
      connection ??= await this.#open(signal);
      signal.throwIfAborted();
      return await this.#lend(connection, signal, work);
    } finally {
      if (connection?.usable) this.#idle.push(connection);
      this.#releaseSlot();
    }
  }

  /** Closes the idle connections. After a failover, only a new one reaches the new primary. */
  async close(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((connection) => connection.close()));
  }

  async #open(signal: AbortSignal): Promise<Connection> {
    try {
      const login = this.loginAs(this.#settings.user, this.#settings.password());
      return await this.#gate.logIn(login.password, () => this.#protocol.connect(login, signal), signal);
    } catch (error) {
      this.#reportUp(false);
      throw error;
    }
  }

  async #lend<T>(
    connection: Connection,
    signal: AbortSignal,
    work: (connection: Connection) => Promise<T>,
  ): Promise<T> {
    using _ = addAbortListener(signal, () => void connection.close());
    try {
      const result = await work(connection);
      this.#reportUp(true);
      return result;
    } catch (error) {
      this.#reportUp(this.#protocol.isAnswer(error));
      throw error;
    }
  }

  async #takeSlot(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.#free > 0) {
      this.#free--;
      return;
    }
    const { promise: turn, resolve, reject } = Promise.withResolvers<undefined>();
    const admit = (): void => resolve(undefined);
    using _ = addAbortListener(signal, () => {
      if (this.#waiting.delete(admit)) reject(signal.reason);
    });
    this.#waiting.add(admit);
    await turn;
  }

  #releaseSlot(): void {
    const [next] = this.#waiting;
    if (next && this.#waiting.delete(next)) next();
    else this.#free++;
  }
}
