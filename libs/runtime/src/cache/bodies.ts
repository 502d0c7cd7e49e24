import { addressOf, type Address, type KubeObject } from '../kinds/wire.ts';
import type { LargeObjects } from './large-objects.ts';
import { isNewer, versionOf } from './versions.ts';

/** Returns the part of an object that a reader wants kept: an author's `keep`, or the whole object. */
export type Projection<T = unknown> = (object: KubeObject) => T;

/** A reader's interest in one body. The body is kept for as long as somebody holds it. */
export interface Hold<T> {
  read(): Promise<T | undefined>;
  cancel(): void;
}

/** One projection of one object's body, shared by all the readers that hold it. */
interface Kept {
  projection: Projection;
  holds: number;
  version: string;
  /** False until the body has been fetched for the first time. */
  wasFilled: boolean;
  /** Returns the projection's value, or throws what it threw. Left out for a large object that is wanted whole. */
  result?: (() => unknown) | undefined;
}

// A closure made inside `#fill` would keep the whole object in memory, so these are made outside it.
const returning = (value: unknown) => (): unknown => value;
const throwing = (error: unknown) => (): never => {
  throw error;
};

export interface BodySource {
  /** The object's metadata, as the watch knows it. */
  known(address: Address): KubeObject | undefined;
  /** Gets the whole object, from `LargeObjects` or the API server. */
  fetchBody(address: Address, isFirstRead: boolean): Promise<KubeObject | undefined>;
}

/**
 * Gives readers the whole objects (bodies) of which the store has only the metadata: all objects of a kind such as
 * Secrets, and the large ones of any other. A body is fetched when a pass first reads it, and again when its
 * resourceVersion changes. A large one is left to `LargeObjects`, which may drop it sooner.
 */
export class Bodies {
  readonly #kept = new Map<string, Map<Projection, Kept>>();
  readonly #loading = new Map<string, Promise<KubeObject | undefined>>();
  readonly #source: BodySource;
  readonly #large: LargeObjects;

  constructor(source: BodySource, large: LargeObjects) {
    this.#source = source;
    this.#large = large;
  }

  hold<T>(key: string, projection: Projection<T>): Hold<T> {
    const projections = this.#kept.get(key) ?? new Map<Projection, Kept>();
    const kept = projections.get(projection) ?? { projection, holds: 0, version: '', wasFilled: false };
    this.#kept.set(key, projections.set(projection, kept));
    kept.holds++;
    return {
      read: () => this.#read(key, kept) as Promise<T | undefined>,
      cancel: () => {
        if (--kept.holds > 0) return;
        projections.delete(projection);
        if (projections.size > 0) return;
        this.#kept.delete(key);
        const known = this.#source.known(addressOf(key));
        if (known) this.#large.forget(known);
      },
    };
  }

  /** Takes a body that a response has brought, for those readers that hold an older version of it. */
  offer(key: string, object: KubeObject): void {
    const projections = this.#kept.get(key);
    const known = projections && this.#source.known(addressOf(key));
    // A version that the store would not take is from before a restore of etcd.
    if (!known || isNewer(versionOf(object), versionOf(known))) return;
    for (const kept of projections.values())
      if (isNewer(versionOf(object), kept.version)) this.#fill(kept, object);
  }

  /** Forgets a body whose object is gone, or has gone back to an earlier version. */
  drop(key: string): void {
    for (const kept of this.#kept.get(key)?.values() ?? [])
      Object.assign(kept, { version: '', result: undefined });
  }

  /** Returns what the readers of this projection are to get. */
  #fill(kept: Kept, object: KubeObject): () => unknown {
    Object.assign(kept, { version: versionOf(object), wasFilled: true, result: undefined });
    try {
      const value = kept.projection(object);
      const isLarge = value === object && this.#large.addIfLarge(object);
      return isLarge ? returning(value) : (kept.result = returning(value));
    } catch (error) {
      return (kept.result = throwing(error));
    }
  }

  async #read(key: string, kept: Kept): Promise<unknown> {
    const address = addressOf(key);
    const wanted = this.#source.known(address);
    let fetched: KubeObject | undefined;
    // A fetch that was already under way may have started before the version that we know of.
    for (let fetches = 0; wanted && kept.holds > 0; fetches++) {
      const known = this.#source.known(address);
      if (!known) break;
      if (kept.result && !isNewer(versionOf(wanted), kept.version)) return kept.result();
      const version = fetched ? versionOf(fetched) : '';
      if (fetched && !isNewer(versionOf(wanted), version) && !isNewer(version, versionOf(known)))
        return this.#fill(kept, fetched)();
      if (fetches === 3)
        throw new Error(`The API server keeps answering with an outdated ${known.kind} ${key}`);
      fetched = await this.#load(key, !kept.wasFilled && fetches === 0);
    }
    return undefined;
  }

  #load(key: string, isFirstRead: boolean): Promise<KubeObject | undefined> {
    const loading =
      this.#loading.get(key) ??
      this.#source.fetchBody(addressOf(key), isFirstRead).finally(() => this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }
}
