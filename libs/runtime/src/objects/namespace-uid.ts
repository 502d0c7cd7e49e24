import { LRUCache } from 'lru-cache';
import type { KindCache } from '../cache/kind-cache.ts';
import { isNewer, versionOf } from '../cache/versions.ts';
import type { Client } from '../client/client.ts';
import { Namespace } from '../kinds/built-in.ts';
import type { KubeObject } from '../kinds/wire.ts';

/** One read of a namespace. */
interface Reading {
  uid: Promise<string | undefined>;
  era: number;
  /** How far the cache of primaries was when the request was sent. */
  position: string;
}

/**
 * The UIDs of the primaries' namespaces. A watch would take a cluster-wide right, so we read them. A namespace outlives
 * all that is in it, so one read serves every primary that existed before it was sent.
 */
export class NamespaceUids {
  readonly #client: Pick<Client, 'get'>;
  readonly #readings = new LRUCache<string, Reading>({ maxSize: 10_000, sizeCalculation: () => 1 });
  readonly #ofPrimaries = new LRUCache<string, string>({ maxSize: 100_000, sizeCalculation: () => 1 });

  constructor(client: Pick<Client, 'get'>) {
    this.#client = client;
  }

  /** Returns `undefined` if the namespace is gone. */
  async of(primary: KubeObject, primaries: KindCache, era: number): Promise<string | undefined> {
    const { uid, namespace: name = '' } = primary.metadata;
    const known = this.#ofPrimaries.get(uid);
    if (known) return known;

    const key = `${primaries.kind.kind} ${name}`;
    let reading = this.#readings.get(key);
    if (reading?.era !== era || isNewer(versionOf(primary), reading.position)) {
      const request = this.#client.get(Namespace, { name }).then((found) => found?.metadata.uid);
      this.#readings.set(key, (reading = { uid: request, era, position: primaries.positionIn(name) }));
    }
    const found = await reading.uid.catch((error: unknown) => {
      this.#readings.delete(key);
      throw error;
    });
    this.#ofPrimaries.set(uid, found);
    return found;
  }
}
