import { LoginGate, unlessAborted } from '@windlass/credentials/driver';
import { InvalidCredentialsError } from 'ldapts';
import { Connection, timeout, type Request, type Server } from './connection.ts';
import { isRefusal, Refusal, withAction } from './refusal.ts';

/** The operator's own account. */
export interface Admin {
  dn: string;
  password: () => string;
}

/** One pass's use of the pool. */
export interface Visit {
  signal: AbortSignal;
  /** The server of its first request. */
  server?: Server;
}

/** For this long after a failed login, every pass gets the same error instead of logging in again. */
const loginPause = 1000;
/** While another server is in use, the first is tried again this often. */
const returnPause = 5000;

/** Holds at most two connections. All passes share the first. The second checks accounts' passwords, one at a time. */
export class Pool {
  /** The servers of one directory, in the order in which they are tried. */
  readonly #servers: Server[];
  readonly #admin: Admin;
  readonly #reportUp: (isUp: boolean) => void;
  readonly #gate = new LoginGate((error) => isRefusal(error, 'invalidCredentials'));
  readonly #gateOfFirst = new LoginGate((error) => error instanceof InvalidCredentialsError);
  #connection: Connection | undefined;
  #nextReturn = 0;
  #login: Promise<Connection> | undefined;
  #passwordChecks: Promise<unknown> = Promise.resolve();

  /** `reportUp` is told whether the directory answered, after each failed login and each request. */
  constructor(servers: Server[], admin: Admin, reportUp: (isUp: boolean) => void) {
    this.#servers = servers;
    this.#admin = admin;
    this.#reportUp = reportUp;
  }

  /** A pass stays with one server. What it has read from one must not decide what it writes to another. */
  async connect(visit: Visit): Promise<Connection> {
    const connection = await unlessAborted(this.#connect(), visit.signal);
    visit.signal.throwIfAborted();
    if ((visit.server ??= connection.server) === connection.server) return connection;
    throw new Error(`The operator has just moved to ${connection.server.url.href}, and starts again there`);
  }

  /** Sends a request at most once. */
  async sendOnce<T>(request: Request<T>, visit: Visit): Promise<T> {
    const connection = await this.connect(visit);
    try {
      return await unlessAborted(this.#reportOutcome(connection.send(request)), visit.signal);
    } catch (error) {
      // A read-only replica has refused a write. Close the connection, so that the retry starts from the first URL.
      const isFallback = connection.server !== this.#servers[0];
      if (isFallback && isRefusal(error, 'referral', 'unwillingToPerform')) await connection.close();
      throw error;
    }
  }

  /** Sends a request, and repeats it once if the directory dropped an idle connection just as it went out. */
  async sendWithRetry<T>(request: Request<T>, visit: Visit): Promise<T> {
    const reused = this.#connection?.ended === false ? this.#connection : undefined;
    try {
      return await this.sendOnce(request, visit);
    } catch (error) {
      if (!reused?.ended) throw error;
      return this.sendOnce(request, visit);
    }
  }

  /** Asks the server that passes write to, because another may not have the password yet. */
  canBind(dn: string, password: string, visit: Visit): Promise<boolean> {
    const check = async (): Promise<boolean> => {
      const { server } = await this.connect(visit);
      try {
        const connection = await Connection.open(server, dn, password);
        await connection.close();
        return true;
      } catch (error) {
        if (error instanceof InvalidCredentialsError) return false;
        throw withAction(`try the password of ${dn}`, error);
      }
    };
    const result = this.#passwordChecks.then(check, check);
    this.#passwordChecks = result;
    return unlessAborted(result, visit.signal);
  }

  async close(): Promise<void> {
    await this.#connection?.close();
  }

  /** A directory that refuses a request is up: it has answered. */
  async #reportOutcome<T>(request: Promise<T>): Promise<T> {
    try {
      const result = await request;
      this.#reportUp(true);
      return result;
    } catch (error) {
      this.#reportUp(error instanceof Refusal);
      throw error;
    }
  }

  #connect(): Promise<Connection> {
    if (this.#connection?.ended !== false) return (this.#login ??= this.#logIn());
    if (this.#connection.server !== this.#servers[0] && Date.now() >= this.#nextReturn)
      void this.#returnToFirst();
    return Promise.resolve(this.#connection);
  }

  /** Nobody waits for this, because a server that is down may take long to say so. */
  async #returnToFirst(): Promise<void> {
    const [first] = this.#servers as [Server];
    this.#nextReturn = Infinity;
    try {
      const password = this.#admin.password();
      this.#use(
        await this.#gateOfFirst.logIn(password, () => Connection.open(first, this.#admin.dn, password)),
      );
    } catch {
      // It is not back yet.
    }
    this.#nextReturn = Date.now() + returnPause;
  }

  #use(connection: Connection): Connection {
    const earlier = this.#connection;
    // Its requests are over by then.
    if (earlier?.ended === false)
      setTimeout(() => void earlier.close().catch(() => undefined), timeout).unref();
    return (this.#connection = connection);
  }

  async #logIn(): Promise<Connection> {
    try {
      const password = this.#admin.password();
      const connection = await this.#gate.logIn(password, () => this.#openFirstThatAnswers(password));
      this.#login = undefined;
      return this.#use(connection);
    } catch (error) {
      this.#reportUp(false);
      setTimeout(() => (this.#login = undefined), loginPause).unref();
      throw error;
    }
  }

  async #openFirstThatAnswers(password: string): Promise<Connection> {
    const { dn } = this.#admin;
    const errors: Error[] = [];
    for (const server of this.#servers) {
      try {
        return await Connection.open(server, dn, password);
      } catch (thrown) {
        const error = withAction(`log in to ${server.url.href} as ${dn}`, thrown);
        // The others would refuse the password too, and each refusal counts towards a lockout.
        if (isRefusal(error, 'invalidCredentials') || this.#servers.length === 1) throw error;
        errors.push(error);
      }
    }
    throw new AggregateError(errors, 'No server of LDAP_URL answers');
  }
}
