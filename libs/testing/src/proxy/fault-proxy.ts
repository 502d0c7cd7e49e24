import type { IncomingMessage, ServerResponse } from 'node:http';
import { Agent, createServer } from 'node:https';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import type { Address, Kind } from '@windlass/runtime';
import { createAuthority, issueCertificate } from '../system/authority.ts';
import { withLifetime } from '../system/lifetime.ts';
import { listen, loopback } from '../system/network.ts';
import { poll, type WaitOptions } from '../system/wait.ts';
import { Exchange } from './exchange.ts';
import { Fault, type Effects, type ExchangeControls, type FaultMatch } from './fault.ts';
import { describeRequest, matches, type ProxiedRequest, type RequestMatch } from './request.ts';

/** Stands between an operator and a real API server, records every request and injects faults. */
export class FaultProxy implements AsyncDisposable {
  /** The PEM that its certificate is signed with. */
  readonly ca: string;
  readonly #upstream: string;
  readonly #agent: Agent;
  readonly #lifetime: AsyncDisposable;
  readonly #faults: Fault[] = [];
  readonly #sockets = new Set<Socket>();
  readonly #watches = new Set<Exchange>();
  readonly #underWay = new Set<Exchange>();
  #requests: ProxiedRequest[] = [];
  #port = 0;

  private constructor(upstream: { server: string; ca: string }, ca: string, lifetime: AsyncDisposable) {
    this.ca = ca;
    this.#upstream = upstream.server;
    this.#agent = new Agent({ keepAlive: true, ca: upstream.ca });
    this.#lifetime = lifetime;
  }

  /** Starts one in front of any API server. It passes on the caller's token and adds no rights. */
  static start(upstream: { server: string; ca: string }): Promise<FaultProxy> {
    return withLifetime(async (lifetime) => {
      const authority = await createAuthority();
      const identity = await issueCertificate(authority, { name: 'fault-proxy', hosts: [loopback] });
      const proxy = new FaultProxy(upstream, authority.cert, lifetime);
      // Closing an idle connection can race with a request, and that would be a fault that nobody asked for.
      const server = createServer({ ...identity, keepAliveTimeout: 0 }, (incoming, response) => {
        proxy.#serve(incoming, response).catch(() => response.destroy());
      });
      server.on('connection', (socket: Socket) => {
        proxy.#sockets.add(socket.on('close', () => proxy.#sockets.delete(socket)));
      });
      proxy.#port = await listen(server);
      lifetime.defer(() => {
        server.close();
        proxy.resetConnections();
        proxy.heal();
        proxy.#agent.destroy();
      });
      return proxy;
    });
  }

  /** Its URL. */
  get server(): string {
    return `https://${loopback}:${this.#port}`;
  }

  /** The requests so far, in order. */
  requests(match: RequestMatch = {}): ProxiedRequest[] {
    return this.#requests.filter((request) => matches(request, match));
  }

  /** The writes so far, except renewals of a Lease. */
  writes(match: RequestMatch = {}): ProxiedRequest[] {
    return this.requests({ verb: 'write', ...match }).filter(
      ({ resource }) => match.kind ?? resource !== 'leases',
    );
  }

  /** Forgets the requests so far. */
  clearRequests(): void {
    this.#requests = [];
  }

  /** Waits for a request, and returns the first that matches. */
  waitForRequest(match: RequestMatch, options?: WaitOptions): Promise<ProxiedRequest> {
    const what = `the request ${inspect({ ...match, kind: match.kind?.kind })}`;
    const explain = (): string =>
      this.#requests
        .slice(-20)
        .map(({ method, url, status }) => `${method} ${url} ${status ?? 'unanswered'}`)
        .join('\n');
    return poll(() => this.requests(match)[0] ?? false, { what, explain, ...options });
  }

  /** Waits until the API server has answered every write that reached it. A new fault does not stop those. */
  async waitForAnswers(): Promise<void> {
    const isOpenWrite = ({ isAtServer, request }: Exchange): boolean =>
      isAtServer && request.method !== 'GET';
    await poll(() => ![...this.#underWay].some(isOpenWrite), { what: 'the API server to answer' });
  }

  /** The watches that are open now. */
  openWatches(match: RequestMatch = {}): ProxiedRequest[] {
    return this.#open(match).map(({ request }) => request);
  }

  /** Delays requests. Each page of a list is a request of its own. */
  delay(match: FaultMatch, milliseconds: number): Fault {
    return this.#add(match, { request: (_, fault) => pause(milliseconds, fault) });
  }

  /** Holds requests back from the API server until the fault is removed. To simulate a stall, never remove it. */
  hold(match: FaultMatch): Fault {
    return this.#add(match, { request: (_, fault) => fault.removed });
  }

  /** Lets requests take effect, and keeps their answers until the fault is removed. */
  holdResponse(match: FaultMatch): Fault {
    return this.#add(match, { response: (_, fault) => fault.removed });
  }

  /** Lets requests take effect, and drops the connection in place of the answer. */
  loseResponse(match: FaultMatch): Fault {
    return this.#add(match, { response: (exchange) => exchange.reset() });
  }

  /** Answers with an error, such as 403, 410, 429 or 500. `retryAfter` is in seconds. */
  fail(match: FaultMatch, status: number, details?: { message?: string; retryAfter?: number }): Fault {
    return this.#add(match, { request: (exchange) => exchange.refuse(status, details) });
  }

  /** Drops the connection of requests before they reach the API server. */
  reset(match: FaultMatch): Fault {
    return this.#add(match, { request: (exchange) => exchange.reset() });
  }

  /** Answers 401 to every request that carries this token. */
  rejectToken(token: string): Fault {
    return this.fail({ where: ({ headers }) => headers.authorization === `Bearer ${token}` }, 401);
  }

  /** Cuts lists into pages of `size` objects. */
  limitPages(match: FaultMatch, size: number): Fault {
    const request = ({ target }: ExchangeControls): undefined => {
      target.searchParams.set('limit', String(size));
    };
    return this.#add({ ...match, verb: 'list' }, { request });
  }

  /** Answers 410 to a request for a later page of a list. Once, unless `times` says otherwise. */
  expireContinueToken(match: FaultMatch = {}): Fault {
    const where = (request: ProxiedRequest): boolean => !!request.query.continue && matches(request, match);
    return this.fail({ times: match.times ?? 1, where }, 410, {
      message: 'The continue parameter is too old',
    });
  }

  /** Answers a new watch with 410 inside the stream. Once, unless `times` says otherwise. */
  expireWatch(match: FaultMatch = {}): Fault {
    return this.#add({ times: 1, ...match, verb: 'watch' }, { request: (exchange) => exchange.expire() });
  }

  /** Makes watch events lag, in order, also on watches that are open already. */
  delayEvents(match: FaultMatch, milliseconds: number): Fault {
    return this.#add(match, {
      event: (arrived, fault) => pause(arrived + milliseconds - performance.now(), fault),
    });
  }

  /** Keeps watch events until the fault is removed, and then delivers them in order. */
  holdEvents(match: FaultMatch): Fault {
    return this.#add(match, { event: (_, fault) => fault.removed });
  }

  /** Leaves an object out of lists and watches. A `get` still finds it. */
  hide(kind: Kind, { name, namespace }: Address): Fault {
    const hides: Effects['hides'] = ({ metadata }) =>
      metadata.name === name && (namespace === undefined || metadata.namespace === namespace);
    return this.#add({ kind }, { hides });
  }

  /** Leaves the watches that are open now connected, but silent for good. New ones work. */
  silenceWatches(match: RequestMatch = {}): void {
    for (const watch of this.#open(match)) watch.silence();
  }

  /** Drops the watches that are open now. */
  cutWatches(match: RequestMatch = {}): void {
    for (const watch of this.#open(match)) watch.reset();
  }

  /** Resets every connection that is open now. */
  resetConnections(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Removes every fault. */
  heal(): void {
    for (const fault of this.#faults) fault.remove();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#lifetime[Symbol.asyncDispose]();
  }

  #open(match: RequestMatch): Exchange[] {
    return [...this.#watches].filter(({ request }) => request.status === 200 && matches(request, match));
  }

  #add(match: FaultMatch, effects: Effects): Fault {
    const fault = new Fault(match, effects);
    this.#faults.push(fault);
    void fault.removed.then(() => this.#faults.splice(this.#faults.indexOf(fault), 1));
    return fault;
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await buffer(incoming);
    const exchange = new Exchange(describeRequest(incoming, body), this.#upstream, response, this.#faults);
    this.#requests.push(exchange.request);
    if (exchange.request.verb === 'watch') {
      this.#watches.add(exchange);
      response.on('close', () => this.#watches.delete(exchange));
    }
    this.#underWay.add(exchange);
    await exchange.relay(this.#agent, body).finally(() => this.#underWay.delete(exchange));
  }
}

function pause(milliseconds: number, fault: Fault): Promise<unknown> {
  return Promise.race([sleep(Math.max(0, milliseconds), undefined, { ref: false }), fault.removed]);
}
