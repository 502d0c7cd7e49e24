/** A hook reads from the API server, never from a cache: that can lag, and is empty while a replica starts. */
import { isPathSegment, type Client } from '../client/client.ts';
import { allNamespaces, type Query, type Ref } from '../objects/addressing.ts';
import { deepFreeze } from '../json.ts';
import type { Kind } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import { checkSelector, formatSelector } from '../kinds/selector.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { parsedOrSalvaged } from '../objects/parsing.ts';
import type { Redactor } from '../telemetry/redaction.ts';

/** Picks objects of a kind. With no condition it picks all in the namespace. */
export interface HookQuery extends Omit<Query, 'owned'> {
  /** Values of fields that the API server can select by, such as `{ 'spec.host': host }`. Default: any. */
  fields?: Record<string, string>;
}

export interface ReadOptions {
  client: Pick<Client, 'get' | 'pages'>;
  /** The namespace of the object that is being admitted. */
  home: string | undefined;
  signal: AbortSignal;
  redactor: Redactor;
}

/** One request's reads of one kind. Asking again gives the same answer, so that a mutation can be run twice. */
export class LiveReader {
  readonly #kind: Kind;
  readonly #options: ReadOptions;
  readonly #answers = new Map<string, Promise<unknown>>();

  constructor(kind: Kind, options: ReadOptions) {
    this.#kind = kind;
    this.#options = options;
  }

  readonly get = async (ref: Ref): Promise<KubeObject | undefined> => {
    const { client, home, signal } = this.#options;
    const { name, namespace = home } = typeof ref === 'string' ? { name: ref } : ref;
    if (this.#kind.namespaced && namespace === undefined)
      throw new Error(`The object has no namespace, so give one with the ${this.#kind.kind} "${name}"`);
    if (!isPathSegment(name) || !this.#mayExist(namespace)) return undefined;
    return this.#once([name, namespace], async () => {
      const found = await client.get(this.#kind, { name, namespace }, { signal });
      return found && this.#prepare(found);
    });
  };

  readonly list = async ({ selector = {}, fields, ...query }: HookQuery = {}): Promise<KubeObject[]> => {
    const { client, home, signal } = this.#options;
    const namespace = query.namespace === allNamespaces ? undefined : (query.namespace ?? home);
    checkSelector(selector);
    if (!this.#mayExist(namespace)) return [];
    const selection = { namespace, labelSelector: formatSelector(selector), fields };
    return this.#once(selection, async () => {
      const pages = client.pages({ ...selection, kind: this.#kind, metadataOnly: false }, signal);
      return (await Array.fromAsync(pages))
        .flatMap(({ items }) => items ?? [])
        .map((item) => this.#prepare(item));
    });
  };

  /** Names come from the request, and a text that cannot be one names nothing. */
  #mayExist(namespace: string | undefined): boolean {
    return !this.#kind.namespaced || namespace === undefined || isPathSegment(namespace);
  }

  #once<T>(question: object, ask: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(question);
    const answer = this.#answers.get(key) ?? ask();
    this.#answers.set(key, answer);
    return answer as Promise<T>;
  }

  #prepare(received: KubeObject): KubeObject {
    const { apiVersion, kind } = this.#kind;
    const object = { ...received, apiVersion, kind };
    if (isSecret(object)) this.#options.redactor.learn(object);
    return deepFreeze(parsedOrSalvaged(this.#kind, object));
  }
}
