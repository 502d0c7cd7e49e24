import type { Cache } from '../cache/cache.ts';
import { clusterWide, type KindCache } from '../cache/kind-cache.ts';
import type { Definition } from './definition.ts';

/** Where one controller can work: the namespaces for which every cache that it declares is complete. */
export class Coverage {
  readonly caches: KindCache[];
  readonly #cache: Cache;

  constructor(cache: Cache, { demands }: Definition) {
    this.#cache = cache;
    this.caches = [...new Set(demands.map(({ kind }) => cache.of(kind)))];
  }

  /** The namespaces that it is meant to serve, or just `clusterWide`. */
  get namespaces(): readonly string[] {
    return this.caches.some(({ kind }) => kind.namespaced) ? this.#cache.namespaces : [clusterWide];
  }

  /** A cluster-scoped primary needs any one namespace. Its reads in another wait for that one's list. */
  serves(namespace: string | undefined): boolean {
    if (namespace === undefined) return this.namespaces.some((candidate) => this.serves(candidate));
    return this.caches.every((cache) => cache.health(namespace)?.complete);
  }

  /** Why the controller can serve no namespace. Empty if it can serve one, or if none is selected. */
  get obstacles(): string[] {
    const { namespaces } = this;
    if (this.serves(undefined)) return [];
    return this.caches.flatMap((cache) =>
      namespaces.flatMap((namespace) => {
        const { complete, problem = `Listing ${cache.kind.plural}` } = cache.health(namespace) ?? {};
        return complete ? [] : [problem];
      }),
    );
  }
}
