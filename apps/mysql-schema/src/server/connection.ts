import { addAbortListener } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Login } from '@windlass/credentials/driver';
import { createConnection, type Connection as Driver } from 'mysql2/promise';
import { isError, ServerError } from './errors.ts';

/** One connection. An abort destroys its socket, so that a server that never answers cannot block it for ever. */
export class Connection {
  readonly #socket: Socket;
  readonly #driver: Driver;

  private constructor(socket: Socket, driver: Driver) {
    this.#socket = socket;
    this.#driver = driver;
    driver.on('error', () => socket.destroy());
  }

  static async open(login: Login, signal: AbortSignal): Promise<Connection> {
    const { host, port, user, password, tls } = login;
    const socket = connect({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: 30_000 });
    // For an IP address mysql2 gives TLS no name, and Node then checks the certificate against this, or "localhost".
    Object.assign(socket, { _host: host });
    using _ = addAbortListener(signal, () => socket.destroy());
    try {
      const ssl = tls && { ...tls, verifyIdentity: !tls.checkServerIdentity };
      const options = {
        stream: socket,
        charset: 'utf8mb4',
        allowPublicKeyRetrieval: !ssl,
        connectTimeout: 20_000,
      };
      return new Connection(socket, await createConnection({ host, port, user, password, ssl, ...options }));
    } catch (error) {
      socket.destroy();
      throw new ServerError(`Cannot log in to MySQL at ${host}:${port} as ${user}`, signal.reason ?? error);
    }
  }

  get usable(): boolean {
    return !this.#socket.destroyed;
  }

  /** In the statement, `?` stands for a value and `??` for a name. */
  async query<Row>(statement: string, values: unknown[], signal: AbortSignal): Promise<Row[]> {
    signal.throwIfAborted();
    using _ = addAbortListener(signal, () => this.#socket.destroy());
    try {
      const [rows] = await this.#driver.query(statement, values);
      return rows as Row[];
    } catch (thrown) {
      const [verb = 'A statement'] = /^[A-Z]+( [A-Z]+\b)?/.exec(statement) ?? [];
      const error = new ServerError(`${verb} failed on MySQL`, signal.reason ?? thrown);
      // After a failover, only a new connection reaches the new primary.
      if (!error.isAnswer || isError(error, 'readOnly')) this.#socket.destroy();
      throw error;
    }
  }

  /** Sends QUIT, or the server would log an aborted connection. It does not wait for an answer. */
  async close(): Promise<void> {
    await this.#driver.end().catch(() => undefined);
    this.#socket.unref().setTimeout(1000, () => this.#socket.destroy());
  }
}
