import { kindId, type Kind } from '../kinds/kind.ts';
import type { KubeObject, LabelSelector } from '../kinds/wire.ts';
import type { History } from './history.ts';
import { KindCache, type CacheOptions } from './kind-cache.ts';
import { LargeObjects } from './large-objects.ts';
import { clusterWide } from './partitions.ts';
import { Shard } from './shard.ts';
import { watchModeFor, type Use } from './watch-mode.ts';

/** One use of a kind by one controller. */
export interface KindUse {
  kind: Kind;
  use: Use;
}

const isPrimary = (use: Use): boolean => use === 'primary' || use === 'selected';

/** An operator's caches: one for each kind, shared by all the controllers that use it. */
export class Cache {
  readonly #kinds = new Map<string, KindCache>();
  readonly history: History;
  /** The caches of the kinds that some controller owns. */
  readonly owned: KindCache[] = [];
  #namespaces = new Set<string>();

  constructor(uses: KindUse[], primarySelector: LabelSelector | undefined, options: CacheOptions) {
    this.history = options.history;
    const primaries = new Map<string, KindCache>();
    const shard = primarySelector && new Shard(primaries);
    const large = new LargeObjects();
    // Primaries come first, because with `--selector` the list of an owned kind waits until they are listed.
    for (const { kind } of [...uses.filter(({ use }) => isPrimary(use)), ...uses]) {
      if (this.#kinds.has(kindId(kind))) continue;
      const ofKind = uses.filter((other) => kindId(other.kind) === kindId(kind)).map(({ use }) => use);
      const mode = watchModeFor(kind, ofKind, options.operator, primarySelector);
      const cache = new KindCache(kind, mode, options, { large, shard });
      this.#kinds.set(kindId(kind), cache);
      if (mode.owns) this.owned.push(cache);
      if (ofKind.some(isPrimary)) primaries.set(kindId(kind), cache);
    }
  }

  get kinds(): KindCache[] {
    return [...this.#kinds.values()];
  }

  /** The watched namespaces, or just `clusterWide`. */
  get namespaces(): readonly string[] {
    return [...this.#namespaces];
  }

  of(kind: Pick<KubeObject, 'apiVersion' | 'kind'>): KindCache {
    const cache = this.#kinds.get(kindId(kind));
    if (!cache) throw new Error(`No controller declares the kind ${kindId(kind)}, so it cannot be read`);
    return cache;
  }

  /** Fetches the objects of a primary that were left out while it did not match `--selector`. */
  async fetchLeftOut(primary: KubeObject, signal: AbortSignal): Promise<void> {
    for (const cache of this.#kinds.values()) await cache.fetchLeftOut(primary, signal);
  }

  follows(namespace: string): boolean {
    return this.#namespaces.has(namespace);
  }

  follow(namespaces: readonly string[]): void {
    this.#namespaces = new Set(namespaces);
    for (const cache of this.#kinds.values())
      cache.follow(cache.kind.namespaced ? namespaces : [clusterWide]);
  }

  stop(): void {
    this.#namespaces.clear();
    for (const cache of this.#kinds.values()) cache.follow([]);
  }
}
