import type { Cache } from '../cache/cache.ts';
import type { KindCache } from '../cache/kind-cache.ts';
import { clusterWide } from '../cache/partitions.ts';
import type { Definition } from './definition.ts';

/** Where one controller can work: the namespaces for which every cache that it needs is complete. */
export class Coverage {
  readonly caches: KindCache[];
  /** Those that only optional dependents use. */
  readonly optional: KindCache[];
  readonly #cache: Cache;

  constructor(cache: Cache, { demands }: Definition) {
    this.#cache = cache;
    const cached = demands.filter(({ use }) => use);
    this.caches = [...new Set(cached.map(({ kind }) => cache.of(kind)))];
    const required = cached.filter(({ optional }) => !optional).map(({ kind }) => cache.of(kind));
    this.optional = this.caches.filter((each) => !required.includes(each));
  }

  /** The namespaces that it is meant to serve, or just `clusterWide`. */
  get namespaces(): readonly string[] {
    return this.caches.some(({ kind }) => kind.namespaced) ? this.#cache.namespaces : [clusterWide];
  }

  /**
   * True if passes can run in this namespace. A cluster-scoped primary, which has none, runs once any one namespace
   * is listed. If it reads in another, that read waits.
   */
  serves(namespace: string | undefined): boolean {
    if (namespace === undefined) return this.namespaces.some((candidate) => this.serves(candidate));
    return this.caches.every((cache) => this.#isSettled(cache, namespace));
  }

  /** False until every cache has been listed again in this namespace, after an outage or a restore of etcd. */
  isCurrent(namespace: string | undefined): boolean {
    return this.caches.every((cache) => cache.isCurrent(namespace));
  }

  /** The reasons why the controller is not ready. Empty if it can serve one namespace, or if none is selected. */
  get obstacles(): string[] {
    const { namespaces } = this;
    if (this.serves(undefined)) return [];
    return this.caches.flatMap((cache) =>
      namespaces
        .filter((namespace) => !this.#isSettled(cache, namespace))
        .map((namespace) => cache.health(namespace)?.problem ?? `Listing ${cache.kind.plural}`),
    );
  }

  /** An optional kind must have been listed or refused. Otherwise resources would lose Ready after each restart. */
  #isSettled(cache: KindCache, namespace: string): boolean {
    const { complete = false, problem } = cache.health(namespace) ?? {};
    return complete || (problem !== undefined && this.optional.includes(cache));
  }
}
