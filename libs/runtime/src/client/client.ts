import { parseJson } from '../json.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { ApiError, isApiError, isNotFound, type Status } from './api-error.ts';
import { TooLong, type Request, type Transport } from './transport.ts';

/** The objects that one list and its watch cover. */
export interface Collection {
  kind: Kind;
  /** Default: all namespaces. */
  namespace?: string | undefined;
  labelSelector?: string | undefined;
  /** The values that fields must have, by path. */
  fields?: Record<string, string> | undefined;
  metadataOnly: boolean;
}

export interface Page {
  metadata: { resourceVersion: string; continue?: string };
  items: KubeObject[] | null;
}

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  object: KubeObject;
}

export interface Watch {
  resourceVersion: string;
  /** The `timeoutSeconds` after which the server ends the watch. If it does not, the connection is taken for dead. */
  seconds: number;
  signal: AbortSignal;
  opened: () => void;
  event: (event: WatchEvent) => void;
}

type Limits = Pick<Request, 'signal' | 'timeout' | 'log'>;

export interface PatchRequest extends Limits {
  type: keyof typeof contentTypes;
  manager: string;
  body: object;
  force?: boolean | undefined;
  subresource?: 'status' | undefined;
  /** Ask what would happen, and store nothing. */
  dryRun?: boolean;
  /** Refuse a field that the kind does not have. Default: it is dropped, with a warning. */
  strict?: boolean;
}

const contentTypes = {
  apply: 'application/apply-patch+yaml',
  merge: 'application/merge-patch+json',
  json: 'application/json-patch+json',
};
const longestPage = 4 * 1024 * 1024;
const asMetadata = (type: string): string =>
  `application/json;as=${type};g=meta.k8s.io;v=v1,application/json`;

/** The Kubernetes API's verbs. This is the wire boundary: what the server sends is trusted to be of its kind. */
export class Client {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Returns `undefined` if the object does not exist. */
  async get<O extends KubeObject>(kind: Kind<O>, address: Address, limits?: Limits): Promise<O | undefined> {
    try {
      return (await this.#transport.json({ method: 'GET', path: objectPath(kind, address), ...limits })) as O;
    } catch (error) {
      if (isNotFound(error, address.name)) return undefined;
      throw error;
    }
  }

  /**
   * Whether the server answers, and has got as far as this resourceVersion. It reads an object that need not exist,
   * "not older than" that version: a server that is behind waits for 3 s and then gives 504.
   */
  async hasReached(
    { kind, namespace = '' }: Collection,
    resourceVersion: string,
    signal: AbortSignal,
  ): Promise<boolean> {
    const address = { name: 'windlass-probe', namespace: namespace === '' ? 'default' : namespace };
    const path = `${objectPath(kind, address)}?resourceVersion=${resourceVersion}`;
    return this.#transport.text({ method: 'GET', path, signal, timeout: 10_000 }).then(
      () => true,
      // Without the right to read single objects we cannot check, and assume that it has.
      (error: unknown) => isNotFound(error, address.name) || isApiError(error, 403),
    );
  }

  /**
   * Lists in pages, and adjusts `limit` so that each has about the same size in bytes. That bounds memory: even
   * metadata can carry a copy of a whole Secret in an annotation.
   */
  async *pages(collection: Collection, signal?: AbortSignal): AsyncGenerator<Page> {
    const accept = collection.metadataOnly ? asMetadata('PartialObjectMetadataList') : undefined;
    // Most of a page of metadata is thrown away, and V8 is quicker to collect a text of under 128 KiB.
    const pageBytes = (collection.metadataOnly ? 64 : 256) * 1024;
    let limit = 50;
    let token: string | undefined;
    for (;;) {
      const path = collectionPath(collection, { limit, continue: token });
      // Large objects can follow small ones without warning. We then stop reading, and ask for a shorter page.
      const maxLength = limit > 1 ? longestPage : undefined;
      const text = await this.#transport
        .text({ method: 'GET', path, accept, signal, timeout: 60_000, maxLength })
        .catch((error: unknown) => {
          if (!(error instanceof TooLong)) throw error;
        });
      if (text === undefined) {
        limit = Math.ceil(limit / 16);
        continue;
      }
      const page = parseJson(text, `The list of ${collection.kind.plural}`) as Page;
      yield page;
      token = page.metadata.continue;
      if (!token) return;
      limit = Math.min(Math.ceil((limit * pageBytes) / text.length), 2 * limit, 500);
    }
  }

  /** True while a custom kind's CRD is being deleted. Discovery shows that, and takes no right on CRDs. */
  async isBeingUninstalled({ apiVersion, plural }: Kind, signal: AbortSignal): Promise<boolean> {
    const { resources } = (await this.#transport.json({
      method: 'GET',
      path: `/apis/${apiVersion}`,
      signal,
    })) as {
      resources: { name: string; verbs: string[] }[];
    };
    return !resources.find(({ name }) => name === plural)?.verbs.includes('create');
  }

  /** Returns the names of the kinds that the API server has in a version of a group. */
  async kindsServedIn(apiVersion: string): Promise<string[]> {
    const found = await this.#transport
      .json({ method: 'GET', path: `/apis/${apiVersion}` })
      .catch((error: unknown) => {
        if (error instanceof ApiError && error.code === 404) return { resources: [] };
        throw error;
      });
    return (found as { resources: { kind: string }[] }).resources.map(({ kind }) => kind);
  }

  watch(collection: Collection, { resourceVersion, seconds, signal, opened, event }: Watch): Promise<void> {
    const query = { watch: true, allowWatchBookmarks: true, resourceVersion, timeoutSeconds: seconds };
    const accept = collection.metadataOnly ? asMetadata('PartialObjectMetadata') : undefined;
    const source = `The watch of ${collection.kind.plural}`;
    const line = (text: string): void => {
      const received = parseJson(text, source) as WatchEvent | { type: 'ERROR'; object: Status };
      if (received.type === 'ERROR') throw new ApiError(source, received.object);
      event(received);
    };
    const path = collectionPath(collection, query);
    return this.#transport.stream(
      { method: 'GET', path, accept, signal, timeout: (seconds + 3) * 1000 },
      { opened, line },
    );
  }

  create<O extends KubeObject>(
    kind: Kind<O>,
    namespace: string | undefined,
    body: object,
    { dryRun, ...limits }: Limits & { dryRun?: boolean } = {},
  ): Promise<O> {
    return this.#transport.json({
      method: 'POST',
      path: kindPath(kind, namespace) + (dryRun ? '?dryRun=All' : ''),
      body,
      ...limits,
    }) as Promise<O>;
  }

  patch<O extends KubeObject>(kind: Kind<O>, address: Address, request: PatchRequest): Promise<O> {
    const { type, manager, force, subresource, dryRun, strict, body, signal, timeout, log } = request;
    const target = objectPath(kind, address) + (subresource ? `/${subresource}` : '');
    const flags = `${force ? '&force=true' : ''}${dryRun ? '&dryRun=All' : ''}${strict ? '&fieldValidation=Strict' : ''}`;
    const path = `${target}?fieldManager=${encodeURIComponent(manager)}${flags}`;
    const contentType = contentTypes[type];
    return this.#transport.json({
      method: 'PATCH',
      path,
      contentType,
      body,
      signal,
      timeout,
      log,
    }) as Promise<O>;
  }

  /** Deletes this very version of the object. Returns the object if a finalizer keeps it for now. */
  async delete<O extends KubeObject>(
    kind: Kind<O>,
    { metadata }: O,
    { orphan, dryRun, ...limits }: Limits & { orphan?: boolean | undefined; dryRun?: boolean } = {},
  ): Promise<O | undefined> {
    // A workload is gone only when its pods are.
    const cascade = ['apps', 'batch'].includes(kind.group) ? 'Foreground' : 'Background';
    const body = {
      preconditions: { uid: metadata.uid, resourceVersion: metadata.resourceVersion },
      propagationPolicy: orphan ? 'Orphan' : cascade,
      dryRun: dryRun ? ['All'] : undefined,
    };
    const request: Request = { method: 'DELETE', path: objectPath(kind, metadata), body, ...limits };
    const answer = (await this.#transport.json(request)) as O;
    return answer.metadata.deletionTimestamp ? answer : undefined;
  }
}

function kindPath({ group, apiVersion, namespaced, plural }: Kind, namespace: string | undefined): string {
  const scope = namespaced && namespace ? `/namespaces/${segment(namespace)}` : '';
  return `/${group ? 'apis' : 'api'}/${apiVersion}${scope}/${plural}`;
}

function objectPath(kind: Kind, { name, namespace }: Address): string {
  return `${kindPath(kind, namespace)}/${segment(name)}`;
}

function collectionPath(
  { kind, namespace, labelSelector, fields = {} }: Collection,
  parameters: Record<string, string | number | boolean | undefined>,
): string {
  const query = new URLSearchParams();
  const fieldSelector = Object.entries(fields)
    .map(([path, value]) => `${path}=${value.replaceAll(/[\\,=]/g, '\\$&')}`)
    .join();
  for (const [name, value] of Object.entries<(typeof parameters)[string]>({
    ...parameters,
    labelSelector,
    fieldSelector,
  })) {
    if (value) query.set(name, String(value));
  }
  return `${kindPath(kind, namespace)}?${query.toString()}`;
}

/** Whether a name can be one step of a URL. The server decodes a path before it splits it. */
export function isPathSegment(name: string): boolean {
  return !/^\.{0,2}$|[/%]/.test(name);
}

export function segment(name: string): string {
  if (!isPathSegment(name)) throw new Error(`${JSON.stringify(name)} cannot be the name of an object`);
  return encodeURIComponent(name);
}
