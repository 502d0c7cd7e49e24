import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { request as send, type Agent } from 'node:https';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import type { KubeObject } from '@windlass/runtime';
import type { ExchangeControls, Fault } from './fault.ts';
import type { ProxiedRequest } from './request.ts';

/** One request on its way through the proxy, and its answer on the way back. */
export class Exchange implements ExchangeControls {
  readonly request: ProxiedRequest;
  readonly target: URL;
  /** True while the API server has the request, and has not answered. */
  isAtServer = false;
  readonly #response: ServerResponse;
  readonly #faults: readonly Fault[];
  #finished = false;

  constructor(request: ProxiedRequest, server: string, response: ServerResponse, faults: readonly Fault[]) {
    this.request = request;
    this.target = new URL(server);
    // We set the path and query on the API server's URL. If we resolved the request's URL against it, a path like
    // `//other-host/` could send the proxy to another server.
    [this.target.pathname = '/', this.target.search = ''] = request.url.split(/(?=\?)/, 2);
    this.#response = response;
    this.#faults = faults;
    response.on('close', () => (this.#finished = true));
  }

  async relay(agent: Agent, body: Buffer): Promise<void> {
    if (!(await this.#applyFaults('request'))) return;
    this.isAtServer = true;
    const answer = await this.#forward(agent, body).finally(() => (this.isAtServer = false));
    this.request.status = answer.statusCode;
    if (this.request.verb === 'watch' && answer.statusCode === 200) return this.#relayEvents(answer);

    const content = await buffer(answer);
    if (!(await this.#applyFaults('response'))) return;
    const { 'content-length': _length, 'transfer-encoding': _encoding, ...headers } = answer.headers;
    const isList = this.request.verb === 'list' && answer.statusCode === 200;
    this.#response
      .writeHead(answer.statusCode ?? 502, headers)
      .end(isList ? this.#filterList(content) : content);
  }

  refuse(code: number, { message, retryAfter }: { message?: string; retryAfter?: number } = {}): undefined {
    const headers = retryAfter === undefined ? {} : { 'retry-after': retryAfter };
    this.#answer(code, headers, statusOf(code, message));
  }

  expire(): undefined {
    this.#answer(200, {}, { type: 'ERROR', object: statusOf(410, 'too old resource version') });
  }

  reset(): undefined {
    this.#finished = true;
    this.#response.destroy();
  }

  /** Keeps the connection open, and never sends anything on it again. */
  silence(): undefined {
    this.#finished = true;
  }

  #answer(code: number, headers: object, body: object): void {
    this.#finished = true;
    this.request.status = code;
    this.#response.writeHead(code, { 'content-type': 'application/json', ...headers });
    this.#response.end(`${JSON.stringify(body)}\n`);
  }

  /** Lets each matching fault act. Returns false if the exchange has ended. */
  async #applyFaults(point: 'request' | 'response'): Promise<boolean> {
    for (const fault of [...this.#faults]) {
      if (!this.#finished && fault.effects[point] && fault.tryHit(this.request))
        await fault.effects[point](this, fault);
    }
    return !this.#finished;
  }

  #forward(agent: Agent, body: Buffer): Promise<IncomingMessage> {
    // The proxy reads lists and events, so it asks for them uncompressed.
    const { host: _host, 'accept-encoding': _encodings, ...headers } = this.request.headers;
    return new Promise((resolve, reject) => {
      const outgoing = send(this.target, { method: this.request.method, headers, agent }, resolve);
      if (this.request.verb === 'watch') this.#response.on('close', () => outgoing.destroy());
      outgoing.on('error', reject).end(body);
    });
  }

  async #relayEvents(answer: IncomingMessage): Promise<void> {
    this.#response.writeHead(200, { 'content-type': answer.headers['content-type'] }).flushHeaders();
    let delivered = Promise.resolve();
    await new Promise((resolve) => {
      createInterface({ input: answer })
        .on('line', (line) => {
          const arrived = performance.now();
          delivered = delivered.then(() => this.#relayEvent(line, arrived)).catch(() => this.reset());
        })
        .on('error', resolve)
        .on('close', resolve);
    });
    await delivered;
    if (this.#finished) return;
    if (answer.complete) this.#response.end();
    else this.reset();
  }

  async #relayEvent(line: string, arrived: number): Promise<void> {
    const { type, object } = JSON.parse(line) as { type: string; object: KubeObject };
    if (type !== 'ERROR' && this.#hides(object)) return;
    for (const fault of [...this.#faults]) {
      if (fault.effects.event && fault.tryHit(this.request)) await fault.effects.event(arrived, fault);
    }
    if (!this.#finished) this.#response.write(`${line}\n`);
  }

  #filterList(content: Buffer): Buffer | string {
    if (!this.#faults.some(({ effects }) => effects.hides)) return content;
    const list = JSON.parse(content.toString()) as { items: KubeObject[] | null };
    return JSON.stringify({ ...list, items: list.items?.filter((item) => !this.#hides(item)) ?? null });
  }

  #hides(object: KubeObject): boolean {
    return this.#faults.some((fault) => fault.effects.hides?.(object) && fault.tryHit(this.request));
  }
}

const reasons: Record<number, string> = { 410: 'Expired', 422: 'Invalid', 500: 'InternalError' };

function statusOf(code: number, message = `${STATUS_CODES[code] ?? code}, says the fault proxy`): object {
  const reason = reasons[code] ?? STATUS_CODES[code]?.replaceAll(' ', '');
  return { apiVersion: 'v1', kind: 'Status', metadata: {}, status: 'Failure', code, reason, message };
}
