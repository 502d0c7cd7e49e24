import { addressOf, type Address, type KubeObject } from '../kinds/wire.ts';
import type { Cancel } from '../time/clock.ts';
import { isNewer, versionOf } from './versions.ts';

/** Makes of an object the part that a reader wants kept. */
export type Projection<T = unknown> = (object: KubeObject) => T;

/** A reader's interest in one body. The body is kept for as long as somebody holds it. */
export interface Hold<T> {
  read(): Promise<T | undefined>;
  release: Cancel;
}

interface Kept {
  holds: number;
  version: string;
  /** Gives the projection's value, or throws what it threw. */
  result?: () => unknown;
}

export interface BodySource {
  /** The object's metadata, as the watch knows it. */
  known(address: Address): KubeObject | undefined;
  /** Reads the object live, and `offer`s it if it exists. */
  refresh(address: Address): Promise<unknown>;
}

/** For a kind of which only metadata is watched: the bodies that passes use, each fetched once a version. */
export class Bodies {
  readonly #kept = new Map<string, Map<Projection, Kept>>();
  readonly #loading = new Map<string, Promise<unknown>>();
  readonly #source: BodySource;

  constructor(source: BodySource) {
    this.#source = source;
  }

  hold<T>(key: string, projection: Projection<T>): Hold<T> {
    const projections = this.#kept.get(key) ?? new Map<Projection, Kept>();
    const kept = projections.get(projection) ?? { holds: 0, version: '' };
    this.#kept.set(key, projections.set(projection, kept));
    kept.holds++;
    return {
      read: () => this.#read(key, kept) as Promise<T | undefined>,
      release: () => {
        if (--kept.holds === 0) projections.delete(projection);
        if (projections.size === 0) this.#kept.delete(key);
      },
    };
  }

  offer(key: string, object: KubeObject): void {
    for (const [projection, kept] of this.#kept.get(key) ?? []) {
      if (!isNewer(versionOf(object), kept.version)) continue;
      kept.version = versionOf(object);
      try {
        const value = projection(object);
        kept.result = () => value;
      } catch (error) {
        kept.result = () => {
          throw error;
        };
      }
    }
  }

  /** Forgets a body whose object is gone, or has gone back to an earlier version. */
  drop(key: string): void {
    for (const kept of this.#kept.get(key)?.values() ?? [])
      Object.assign(kept, { version: '', result: undefined });
  }

  async #read(key: string, kept: Kept): Promise<unknown> {
    const address = addressOf(key);
    const known = this.#source.known(address);
    // A fetch that was already under way may have started before the version that we know of.
    for (let fetches = 0; known && this.#source.known(address) && kept.holds > 0; fetches++) {
      if (kept.result && !isNewer(versionOf(known), kept.version)) return kept.result();
      if (fetches === 3)
        throw new Error(`The API server keeps answering with an outdated ${known.kind} ${key}`);
      await this.#load(key, address);
    }
    return undefined;
  }

  #load(key: string, address: Address): Promise<unknown> {
    const loading =
      this.#loading.get(key) ?? this.#source.refresh(address).finally(() => this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }
}
