import { addAbortListener } from 'node:events';
import { connect, type Socket } from 'node:net';
import { createConnection, type Connection, type SslOptions } from 'mysql2/promise';

/** Where to connect, and as whom. */
export interface Login {
  host: string;
  port: number;
  user: string;
  password: string;
  ssl: SslOptions | undefined;
}

/** The server's error numbers that the operator acts on. */
export const errors = {
  schemaDenied: [1044],
  wrongPassword: [1045],
  missing: [1049, 1146],
  duplicateKey: [1062],
  syntax: [1064],
  noSuchSession: [1094],
  unknownEncoding: [1115],
  wrongCollation: [1253, 1273],
  denied: [1044, 1045, 1142, 1143, 1227, 1370, 1698],
  readOnly: [1290, 1792, 1836],
  /** Said only after the password was found right: the account is locked, or has too many sessions. */
  barred: [1203, 1226, 3118, 4151],
  stillDefiner: [4006],
};

/** Replaces mysql2's errors, which carry the whole statement and so any password in it. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
  readonly errno: number;

  constructor(action: string, thrown: unknown) {
    const { errno = 0, code, message } = thrown as { errno?: number; code?: string; message: string };
    const cause = errors.syntax.includes(errno) ? 'the server does not know this syntax' : message || code;
    super(`${action}: ${cause}${errno > 0 ? ` (error ${errno})` : ''}`);
    this.errno = errno;
  }
}

export function isError(error: unknown, kind: keyof typeof errors): error is ServerError {
  return error instanceof ServerError && errors[kind].includes(error.errno);
}

/** One connection. An abort destroys its socket, so a server that never answers holds nothing for long. */
export class Session {
  readonly #socket: Socket;
  readonly #connection: Connection;

  private constructor(socket: Socket, connection: Connection) {
    this.#socket = socket;
    this.#connection = connection;
    connection.on('error', () => socket.destroy());
  }

  static async open(login: Login, signal: AbortSignal): Promise<Session> {
    const { host, port, user } = login;
    const socket = connect({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: 30_000 });
    // For an IP address mysql2 gives TLS no name, and Node then checks the certificate against this, or "localhost".
    Object.assign(socket, { _host: host });
    using _ = addAbortListener(signal, () => socket.destroy());
    try {
      const options = { stream: socket, charset: 'utf8mb4', allowPublicKeyRetrieval: !login.ssl };
      return new Session(socket, await createConnection({ ...login, ...options, connectTimeout: 20_000 }));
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
      const [rows] = await this.#connection.query(statement, values);
      return rows as Row[];
    } catch (thrown) {
      const [verb = 'A statement'] = /^[A-Z]+( [A-Z]+\b)?/.exec(statement) ?? [];
      const error = new ServerError(`${verb} failed on MySQL`, signal.reason ?? thrown);
      // After a failover, only a new connection reaches the new primary.
      if (error.errno <= 0 || isError(error, 'readOnly')) this.#socket.destroy();
      throw error;
    }
  }

  /** Says goodbye, or the server would log an aborted connection, but does not wait for an answer. */
  async close(): Promise<void> {
    await this.#connection.end().catch(() => undefined);
    this.#socket.unref().setTimeout(1000, () => this.#socket.destroy());
  }
}
