import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { text } from 'node:stream/consumers';
import type { Kind } from '@windlass/runtime';
import type { KeyPair } from '../system/authority.ts';

/** How an administrator reaches a cluster. */
export interface ClusterAccess {
  server: string;
  /** The PEM of the authority that signed the server's certificate. */
  ca: string;
  /** The administrator's client certificate. */
  admin: KeyPair;
  /** An authority whose client certificates the server accepts. */
  clientAuthority: KeyPair;
  /** The path of an administrator's kubeconfig. */
  kubeconfig: string;
  /** For a server in a test that the API server calls: listen on `bind`, and put `name` in its URL. */
  testHost: { bind: string; name: string };
  /** True if its workloads get pods. */
  hasPods?: boolean;
  /** Its name, if it is a kind cluster. */
  kindName?: string;
}

/** The parts of a request besides its method and path. */
export interface RequestOptions {
  query?: Record<string, string | undefined>;
  body?: unknown;
  /** Default `application/json`. */
  contentType?: string;
}

/** The response to a GET of an API group and version, such as `/apis/apps/v1`. */
export interface Discovery {
  resources: { name: string; kind: string; namespaced: boolean }[];
}

/** The API server refused a request. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The kit's own API client. It shares no code with the runtime's, so a bug there cannot hide itself from a test. */
export class Api implements Disposable {
  readonly access: ClusterAccess;
  readonly #agent: Agent;

  constructor(access: ClusterAccess) {
    this.access = access;
    this.#agent = new Agent({ keepAlive: true, ca: access.ca, ...access.admin });
  }

  /** Sends a request and returns its JSON answer. A refusal throws a `RequestError`. */
  async json<T>(method: string, path: string, options?: RequestOptions): Promise<T> {
    return JSON.parse(await text(await this.stream(method, path, options))) as T;
  }

  /** Sends a request and returns its answer unread. A refusal throws a `RequestError`. */
  async stream(method: string, path: string, options?: RequestOptions): Promise<IncomingMessage> {
    const response = await this.send(method, path, options);
    const status = response.statusCode ?? 0;
    if (status < 400) return response;
    const answer = await text(response);
    const isStatus = response.headers['content-type'] === 'application/json';
    const reason = isStatus ? (JSON.parse(answer) as { message: string }).message : answer;
    throw new RequestError(status, `${method} ${path} gave ${status}: ${reason}`);
  }

  /** Sends a request and returns its answer, whatever the status. */
  send(method: string, path: string, options: RequestOptions = {}): Promise<IncomingMessage> {
    const { query = {}, body, contentType = 'application/json' } = options;
    const url = new URL(path, this.access.server);
    for (const [key, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(key, value);
    const payload = body === undefined ? '' : JSON.stringify(body);
    const headers = {
      'content-type': contentType,
      'content-length': Buffer.byteLength(payload),
      'user-agent': 'windlass-test',
    };
    return new Promise((resolve, reject) => {
      const outgoing = request(url, { method, headers, agent: this.#agent }, (response) => {
        clearTimeout(timer);
        resolve(response);
      });
      const timer = setTimeout(() => outgoing.destroy(new Error(`${method} ${path} got no answer`)), 90_000);
      outgoing.on('close', () => clearTimeout(timer));
      outgoing.on('error', reject).end(payload);
    });
  }

  [Symbol.dispose](): void {
    this.#agent.destroy();
  }
}

export function groupPath(apiVersion: string): string {
  return apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
}

export function pathOf(kind: Kind, namespace?: string, name?: string, subresource?: string): string {
  const scope = kind.namespaced && namespace ? ['namespaces', namespace] : [];
  const parts = [...scope, kind.plural, name && encodeURIComponent(name), subresource];
  return [groupPath(kind.apiVersion), ...parts.filter(Boolean)].join('/');
}

/** For `catch`: turns "not found" into `undefined`. */
export function ignoreNotFound(error: unknown): undefined {
  if (error instanceof RequestError && error.status === 404) return undefined;
  throw error;
}
