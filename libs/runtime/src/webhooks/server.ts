import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo, ListenOptions } from 'node:net';
import { describeError } from '../errors.ts';
import type { KeyPair } from './certificates/key-pair.ts';
import type { WebhookMetrics } from './metrics.ts';
import { HttpError, type Handler } from './review.ts';

const MiB = 1024 * 1024;
/** An update has two objects of up to 1.5 MiB each, and JSON can spell a character with six. */
const largestBody = 16 * MiB;
/** Once parsed, each `{}` takes some 60 bytes. Real objects of `largestBody` have about half as many. */
const maxContainers = 1_000_000;
/** For all the requests that are being answered. The first 256 KiB of each are always let in. */
const maxBytesAtOnce = 32 * MiB;

/** Serves webhooks over HTTPS. Until it has a certificate, every handshake fails. */
export class WebhookServer {
  readonly #handlers: Map<string, Handler>;
  readonly #metrics: WebhookMetrics;
  readonly #server: Server;
  #bytesHeld = 0;
  #draining = false;

  constructor(handlers: Map<string, Handler>, metrics: WebhookMetrics) {
    this.#handlers = handlers;
    this.#metrics = metrics;
    const timeouts = {
      // Longer than the API server's 90 s, so that we never close a connection just as it sends a request.
      keepAliveTimeout: 120_000,
      handshakeTimeout: 10_000,
      requestTimeout: 10_000,
      connectionsCheckingInterval: 2000,
    };
    this.#server = createServer(timeouts, (request, response) => void this.#serve(request, response));
  }

  /** Returns the port. */
  async listen(address: ListenOptions): Promise<number> {
    await once(this.#server.listen(address), 'listening');
    return (this.#server.address() as AddressInfo).port;
  }

  /** For new connections. Those that are open stay. */
  useCertificate({ cert, key }: KeyPair): void {
    this.#server.setSecureContext({ cert, key });
  }

  /** Goes on serving, but closes each connection after its answer, so that the next request finds another replica. */
  drain(): void {
    this.#draining = true;
  }

  /** Resolves when the requests that have arrived are answered. */
  async close(): Promise<void> {
    if (this.#server.listening) await this.#server[Symbol.asyncDispose]();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = (code: number, text: string): void => {
      response.writeHead(code, {
        'content-type': code === 200 ? 'application/json' : 'text/plain; charset=utf-8',
        ...(this.#draining && { connection: 'close' }),
        // The API server then sends the request again.
        ...(code === 429 && { 'retry-after': '1' }),
      });
      response.end(text);
    };
    const webhook = request.url?.replace(/\?.*/, '') ?? '';
    const handler = this.#handlers.get(webhook);
    if (!handler) {
      reply(404, 'This version of the operator has no such webhook');
      return;
    }

    const { requests, inFlight, latency } = this.#metrics;
    const stopTimer = latency.startTimer({ webhook });
    inFlight.inc({ webhook });
    try {
      if (request.method !== 'POST') throw new HttpError(405, 'A webhook takes only POST');
      reply(200, JSON.stringify(await this.#withBody(request, handler)));
    } catch (error) {
      reply(error instanceof HttpError ? error.code : 500, describeError(error));
    }
    // A client that is still sending would miss the answer if we hung up.
    request.resume();
    inFlight.dec({ webhook });
    requests.inc({ webhook, code: response.statusCode });
    stopTimer();
  }

  async #withBody(request: IncomingMessage, handler: Handler): Promise<object> {
    const tooLarge = new HttpError(413, `The body has more than ${largestBody / MiB} MiB`);
    if (Number(request.headers['content-length']) > largestBody) throw tooLarge;
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        chunks.push(chunk);
        size += chunk.length;
        this.#bytesHeld += chunk.length;
        if (size > largestBody) throw tooLarge;
        if (size > MiB / 4 && this.#bytesHeld > maxBytesAtOnce)
          throw new HttpError(429, 'Too many large requests are being answered');
      }
      const text = Buffer.concat(chunks.splice(0)).toString();
      return await handler(parseBody(text), text);
    } finally {
      this.#bytesHeld -= size;
    }
  }
}

function parseBody(text: string): unknown {
  if (text.length > 2 * maxContainers && text.matchAll(/[{[]/g).drop(maxContainers).next().value)
    throw new HttpError(413, `The body has more than ${maxContainers} objects and lists`);
  try {
    return JSON.parse(text);
  } catch {
    throw new HttpError(400, 'The body is not JSON');
  }
}
