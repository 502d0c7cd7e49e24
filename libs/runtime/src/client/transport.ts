import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { parseJson } from '../json.ts';
import type { Log } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import { traced } from '../telemetry/tracing.ts';
import { sleep, type Clock } from '../time/clock.ts';
import { ApiError, isApiError, isConnectionReset } from './api-error.ts';
import { fileLifetime, type Connection } from './connection.ts';
import { Credentials, type Identity } from './credentials.ts';
import { openSockets, type Sockets } from './sockets.ts';
import { Warnings } from './warnings.ts';

export interface Request {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  accept?: string | undefined;
  contentType?: string;
  body?: object;
  signal?: AbortSignal | undefined;
  /** Milliseconds until the whole response has arrived. Default 30 s. */
  timeout?: number | undefined;
  /** Gives up on a longer response with a `TooLong`. Default: any length. */
  maxLength?: number | undefined;
  /** Takes the server's warnings, which can quote what was sent. Default: the operator's log. */
  log?: Log | undefined;
}

/** The response has more characters than the request allows. */
export class TooLong extends Error {}

/** Takes a streamed response as it arrives. */
export interface LineReader {
  opened(): void;
  line(text: string): void;
}

export interface TransportOptions {
  connection: Connection;
  userAgent: string;
  clock: Clock;
  log: Log;
  requests: Metrics['requests'];
}

const defaultTimeout = 30_000;
const maxAttempts = 4;

/** Plain JSON over kept-alive HTTP. It repeats a read that was cut off, and a request that the server asks to have again. */
export class Transport {
  readonly #options: TransportOptions;
  readonly #identity: Credentials<Identity>;
  readonly #authorities: Credentials<{ ca: string | undefined; expires: number }>;
  readonly #warnings = new Warnings();
  #sockets: Sockets | undefined;

  constructor(options: TransportOptions) {
    const { connection, clock } = options;
    this.#options = options;
    this.#identity = new Credentials(connection.identity, clock);
    this.#authorities = new Credentials(
      async () => ({ ca: await connection.ca(), expires: clock.now() + fileLifetime }),
      clock,
    );
  }

  /** What a request that is sent now would use, for another client that shares this connection. */
  async credentials(): Promise<Identity & { ca: string | undefined }> {
    return { ...(await this.#identity.current()), ca: (await this.#authorities.current()).ca };
  }

  /** Closes the connections that wait for a further request. */
  closeIdle(): void {
    this.#sockets?.closeIdle();
  }

  text(request: Request): Promise<string> {
    return traced(
      request.method,
      { 'http.request.method': request.method, 'url.path': pathOf(request) },
      () => this.#send(request),
    );
  }

  async json(request: Request): Promise<unknown> {
    return parseJson(await this.text(request), labelOf(request));
  }

  /** Resolves when the server ends the stream. Whatever the reader throws ends it too. */
  async stream(request: Request, reader: LineReader): Promise<void> {
    await this.#send(request, reader);
  }

  async #send(request: Request, reader?: LineReader): Promise<string> {
    const { clock } = this.#options;
    const giveUpAt = clock.elapsed() + (request.timeout ?? defaultTimeout);
    for (let attempt = 1; ; attempt++) {
      const identity = await this.#inTime(request, this.#identity.current());
      const authorities = await this.#authorities.current();
      try {
        return await this.#exchange(
          await this.#socketsFor(identity, authorities.ca),
          identity,
          request,
          reader,
        );
      } catch (error) {
        if (isApiError(error, 401)) this.#identity.refused(identity);
        // A connection can fail because the server has a new certificate, and the file a new CA.
        if (!(error instanceof ApiError || error instanceof TooLong)) this.#authorities.refused(authorities);
        const pause = pauseAfter(error, attempt, request, !!reader);
        if (pause === undefined || attempt === maxAttempts || clock.elapsed() + pause > giveUpAt) throw error;
        await sleep(clock, pause, request.signal);
      }
    }
  }

  /** A credential plugin may take any time. A request gives up on it, and leaves it running for the next. */
  #inTime(request: Request, identity: Identity | Promise<Identity>): Identity | Promise<Identity> {
    if (!(identity instanceof Promise)) return identity;
    const arrived = new AbortController();
    const signal = AbortSignal.any([arrived.signal, ...(request.signal ? [request.signal] : [])]);
    const late = sleep(this.#options.clock, request.timeout ?? defaultTimeout, signal).then(() => {
      request.signal?.throwIfAborted();
      const cause = this.#options.connection.usesPlugin
        ? "is still waiting for the kubeconfig's credential plugin"
        : 'timed out before its token or certificate was read. The process may be short of CPU';
      throw new Error(`${labelOf(request)} ${cause}`);
    });
    return Promise.race([identity, late]).finally(() => arrived.abort());
  }

  async #socketsFor(identity: Identity, ca: string | undefined): Promise<Sockets> {
    const before = this.#sockets;
    if (before && before.cert === identity.cert && before.ca === ca) return before;
    const opened = await openSockets(this.#options.connection, identity, ca);
    // Of several first requests, all use the sockets of the one that got here first.
    return (this.#sockets = this.#sockets && this.#sockets !== before ? this.#sockets : opened);
  }

  #exchange(sockets: Sockets, identity: Identity, request: Request, reader?: LineReader): Promise<string> {
    const { method, path, signal, timeout = defaultTimeout, maxLength = Infinity } = request;
    const { connection, clock, requests } = this.#options;
    signal?.throwIfAborted();
    const body = request.body && textOf(request.body);
    const outgoing = sockets.request(method, path, this.#headers(request, identity, body));

    return new Promise((resolve, reject) => {
      let code: number | undefined;
      let settled = false;
      const settle = (): boolean => {
        if (settled) return false;
        cancelTimeout();
        signal?.removeEventListener('abort', abort);
        if (!code) requests.inc({ code: '<error>', method, host: connection.server.host });
        return (settled = true);
      };
      const fail = (error: unknown): void => {
        if (!settle()) return;
        outgoing.destroy();
        reject(error instanceof Error ? error : new Error(String(error)));
      };
      const broken = (cause: Error): void => fail(new Error(`${labelOf(request)} failed`, { cause }));
      const abort = (): void => fail(signal?.reason);
      const cancelTimeout = clock.after(timeout, () => {
        sockets.closeIdle();
        fail(new Error(`${labelOf(request)} was not answered within ${Math.round(timeout / 1000)} s`));
      });
      signal?.addEventListener('abort', abort);

      outgoing.on('error', broken).on('response', (response: IncomingMessage) => {
        const status = (code = response.statusCode ?? 500);
        requests.inc({ code, method, host: connection.server.host });
        if (response.headers.warning)
          this.#warnings.log(response.headersDistinct.warning, request.log ?? this.#options.log);
        const lines = status < 300 ? reader : undefined;
        let text = '';
        lines?.opened();
        response.setEncoding('utf8').on('error', broken);
        response.on('data', (chunk: string) => {
          text += chunk;
          if (text.length > maxLength) fail(new TooLong());
          if (!lines || settled || !chunk.includes('\n')) return;
          try {
            text = readLines(text, lines);
          } catch (error) {
            fail(error);
          }
        });
        response.on('end', () => {
          if (!settle()) return;
          if (status < 300) resolve(text);
          else reject(ApiError.fromResponse(labelOf(request), status, text, response.headers['retry-after']));
        });
      });
      outgoing.end(body);
    });
  }

  #headers(request: Request, { token }: Identity, body: string | undefined): OutgoingHttpHeaders {
    const { connection, userAgent } = this.#options;
    const headers: OutgoingHttpHeaders = {
      ...connection.headers,
      accept: request.accept ?? 'application/json',
      'user-agent': userAgent,
    };
    if (token) headers.authorization = `Bearer ${token}`;
    if (body) {
      headers['content-type'] = request.contentType ?? 'application/json';
      headers['content-length'] = Buffer.byteLength(body);
    }
    return headers;
  }
}

/** The server reads an apply as YAML 1.1. That is no superset of JSON: it folds or refuses these characters. */
function textOf(body: object): string {
  return JSON.stringify(body).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Returns how long to wait before a request is sent again, or `undefined` if it is not to be. */
function pauseAfter(
  error: unknown,
  attempt: number,
  { method }: Request,
  isWatch: boolean,
): number | undefined {
  if (isApiError(error, 401)) return attempt === 1 ? 0 : undefined;
  if (isApiError(error, 429)) return error.retryAfter ?? 1000;
  // A failed watch is not retried here: the cache must know of the failure, because it lists again after an outage.
  if (isWatch) return undefined;
  if (error instanceof ApiError) return error.code >= 500 ? error.retryAfter : undefined;
  return method === 'GET' && isConnectionReset(error) ? 100 * attempt : undefined;
}

/** Hands over each complete line and returns the unfinished rest. */
function readLines(text: string, reader: LineReader): string {
  const lines = text.split('\n');
  const rest = lines.pop() ?? '';
  for (const line of lines) if (line) reader.line(line);
  return rest;
}

function pathOf({ path }: Request): string {
  const query = path.indexOf('?');
  return query < 0 ? path : path.slice(0, query);
}

function labelOf(request: Request): string {
  return `${request.method} ${pathOf(request)}`;
}
