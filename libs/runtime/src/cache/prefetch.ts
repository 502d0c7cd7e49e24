import type { Address, KubeObject } from '../kinds/wire.ts';
import type { Cancel, Clock } from '../time/clock.ts';
import { isLarge, type LargeObjects } from './large-objects.ts';
import type { Store } from './store.ts';
import { isSameVersion } from './versions.ts';

export interface PrefetchOptions {
  /** The object's metadata, as the watch knows it. */
  known: (address: Address) => KubeObject | undefined;
  /** The whole objects with the operator's label, in one namespace or in all. */
  list: (namespace: string | undefined) => AsyncIterable<KubeObject>;
  large: LargeObjects;
  clock: Clock;
}

/** The small bodies are dropped when no pass has asked for one for this long. By then `Bodies` has those in use. */
const idleLimit = 60_000;

/**
 * Saves requests after a restart. If only the metadata of a kind is watched, the first pass of each primary would
 * have to GET the objects that it owns. Instead, the first such read lists all the operator's own objects at once.
 */
export class Prefetch {
  readonly #options: PrefetchOptions;
  readonly #lists = new WeakMap<Store, Promise<void>>();
  /** The metadata of the small bodies that were fetched. */
  readonly #small = new Set<KubeObject>();
  #cancelExpiry: Cancel | undefined;

  constructor(options: PrefetchOptions) {
    this.#options = options;
  }

  /** Returns the whole object, if the list of its store had this very version. `namespace` is that store's. */
  async bodyOf(
    known: KubeObject,
    store: Store,
    namespace: string | undefined,
  ): Promise<KubeObject | undefined> {
    // What the list does not bring is fetched singly, and that reports any lasting problem.
    const list = this.#lists.get(store) ?? this.#fill(namespace).catch(() => undefined);
    this.#lists.set(store, list);
    await list;
    this.#cancelExpiry?.();
    this.#cancelExpiry = this.#options.clock.after(idleLimit, () => this.clear());
    return this.#options.large.get(known);
  }

  clear(): void {
    this.#cancelExpiry?.();
    for (const known of this.#small) this.#options.large.forget(known);
    this.#small.clear();
  }

  async #fill(namespace: string | undefined): Promise<void> {
    for await (const object of this.#options.list(namespace)) {
      const known = this.#options.known(object.metadata);
      if (!known || !isSameVersion(object, known)) continue;
      // Anybody can put our label on an object, so what does not fit is fetched singly.
      if (!this.#options.large.addIfThereIsRoom(object)) return;
      if (!isLarge(object)) this.#small.add(known);
    }
  }
}
