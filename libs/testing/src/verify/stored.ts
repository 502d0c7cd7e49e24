/** The objects in a story's namespace, and the plain requests that an administrator's tools send for them. */
import type { KubeObject } from '@windlass/runtime';
import { ignoreNotFound, RequestError } from '../cluster/api.ts';
import type { TestNamespace } from '../cluster/cluster.ts';
import type { Collection } from './collections.ts';

export const ownerAnnotation = 'windlass.dev/owner';
const query = { fieldManager: 'administrator' };

export type AnyObject = KubeObject & { spec?: unknown; status?: object };

/** One object, as it was when it was listed. */
export class Stored {
  readonly collection: Collection;
  readonly object: AnyObject;
  readonly #namespace: TestNamespace;

  constructor(namespace: TestNamespace, collection: Collection, object: AnyObject) {
    this.#namespace = namespace;
    this.collection = collection;
    this.object = object;
  }

  static async list(namespace: TestNamespace, collections: Collection[]): Promise<Stored[]> {
    const lists = collections.map(async (collection) => {
      const path = collection.pathIn(namespace.name);
      const { items } = await namespace.cluster.api.json<{ items: AnyObject[] }>('GET', path);
      return items.map((object) => new Stored(namespace, collection, object));
    });
    return (await Promise.all(lists)).flat().filter(({ title }) => !isKubernetesOwn(title));
  }

  get title(): string {
    return `${this.collection.kind} ${this.object.metadata.name}`;
  }

  get isOwned(): boolean {
    return this.object.metadata.annotations?.[ownerAnnotation] !== undefined;
  }

  async create(body: AnyObject): Promise<void> {
    await this.#send('POST', '', body);
  }

  /** Sends a merge patch. Does nothing if the object is gone. */
  async patch(body: object, subresource = ''): Promise<void> {
    await this.#send('PATCH', `/${this.object.metadata.name}${subresource}`, body).catch(ignoreNotFound);
  }

  /** Replaces the object by what `change` makes of its latest version, unless it is gone or going. */
  async replace(change: (latest: AnyObject) => AnyObject): Promise<void> {
    const path = `/${this.object.metadata.name}`;
    for (;;) {
      const latest = await this.#send('GET', path).catch(ignoreNotFound);
      if (!latest || latest.metadata.deletionTimestamp) return;
      try {
        await this.#send('PUT', path, change(latest));
        return;
      } catch (error) {
        if (!(error instanceof RequestError && error.status === 409)) throw error;
      }
    }
  }

  async delete(): Promise<void> {
    const options = { propagationPolicy: 'Background' };
    await this.#send('DELETE', `/${this.object.metadata.name}`, options).catch(ignoreNotFound);
  }

  #send(method: string, path: string, body?: object): Promise<AnyObject> {
    const { cluster, name } = this.#namespace;
    const contentType = `application/${method === 'PATCH' ? 'merge-patch+json' : 'json'}`;
    return cluster.api.json(method, this.collection.pathIn(name) + path, { body, contentType, query });
  }
}

export function isKubernetesOwn(title: string): boolean {
  return title === 'ConfigMap kube-root-ca.crt' || title === 'ServiceAccount default';
}
