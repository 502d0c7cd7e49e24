import { addressOf, keyOf, type KubeObject } from '../kinds/wire.ts';
import { backoff } from '../time/backoff.ts';
import { sleep, type Cancel } from '../time/clock.ts';
import { Indexes } from './indexes.ts';
import { everything, passes, type Lookup } from './lookup.ts';
import { Reflector, type Health, type ReflectorOptions } from './reflector.ts';
import { SharedWatch } from './shared-watch.ts';
import type { Change, Store } from './store.ts';

/** Used in place of a namespace when one watch covers all namespaces, or when the kind is cluster-scoped. */
export const clusterWide = '';

/** What is known of one kind in one watched namespace. */
export interface Partition {
  readonly store: Store;
  health: Health;
  /** Left out while a shared watch feeds the store. */
  reflector?: Reflector | undefined;
}

/** If several namespaces change in the same way at the same time, the listener is called only once. */
export type HealthListener = (health: Health, before: Health) => void;

/** Each watch takes a connection. With more namespaces than this, one watch serves them all, if we have the right. */
const maxWatches = 20;
const shareRetries = { first: 5000, longest: 10 * 60_000 };

/** What listeners are told when a namespace stops being watched, even if it was never listed. */
const unwatched: Health = { complete: false };

/** One kind's stores, one for each watched namespace, and the watches that feed them. */
export class Partitions {
  readonly #options: Omit<ReflectorOptions, 'store' | 'report'>;
  readonly #newStore: () => Store;
  readonly #byNamespace = new Map<string, Partition>();
  readonly #listeners = new Set<HealthListener>();
  /** For lookups in all namespaces. With this and `#healths`, a pass's work does not grow with their number. */
  readonly #indexes = new Indexes(() => this.find(everything));
  #healths: Health[] | undefined;
  #shared: SharedWatch | undefined;
  /** Set from the time that a shared watch is forbidden, until a cluster-wide list works. */
  #awaitingRight: AbortController | undefined;
  #refusals = 0;

  constructor(options: Omit<ReflectorOptions, 'store' | 'report'>, newStore: () => Store) {
    this.#options = options;
    this.#newStore = newStore;
  }

  get namespaces(): string[] {
    return [...this.#byNamespace.keys()];
  }

  all(): IteratorObject<Partition> {
    return this.#byNamespace.values();
  }

  /** Returns `undefined` if the namespace is not watched. */
  of(namespace = clusterWide): Partition | undefined {
    return this.#byNamespace.get(clusterWide) ?? this.#byNamespace.get(namespace);
  }

  /** Each state in which some namespace is, once. */
  get healths(): Health[] {
    const stateOf = ({ complete, era, problem, refusal }: Health): string =>
      [complete, era, !problem, refusal].join();
    return (this.#healths ??= [
      ...new Map(this.all().map(({ health }) => [stateOf(health), health])).values(),
    ]);
  }

  find(lookup: Lookup): KubeObject[] {
    const only = this.of(lookup.namespace);
    if (only || lookup.namespace) return only?.store.find(lookup) ?? [];
    if (lookup.index === 'all') return [...this.all()].flatMap(({ store }) => store.find(lookup));
    return this.#indexes
      .keysFor(lookup)
      .flatMap((key) => this.of(addressOf(key).namespace)?.store.get(key) ?? [])
      .filter((object) => passes(lookup, object));
  }

  /** Call it with each change in a store. */
  index({ key, before, after }: Change): void {
    this.#indexes.update(key, before, after);
  }

  /** Watches these namespaces from now on, and no others. */
  follow(namespaces: readonly string[]): void {
    const wanted = new Set(namespaces);
    const lost = [...this.#byNamespace].filter(([namespace]) => !wanted.has(namespace));
    for (const [namespace, { reflector, store }] of lost) {
      for (const object of store.find(everything))
        this.#indexes.update(keyOf(object.metadata), object, undefined);
      this.#byNamespace.delete(namespace);
      reflector?.stop();
    }
    for (const namespace of wanted.difference(this.#byNamespace)) {
      const store = this.#newStore();
      // If the shared watch has a problem, such as a missing CRD, then so has a namespace that joins it.
      this.#byNamespace.set(namespace, {
        store,
        health: this.#shared?.healthOf(store) ?? { complete: false },
      });
    }
    this.#healths = undefined;
    this.#connect();
    this.#update(
      lost.map(([, partition]) => partition),
      () => unwatched,
    );
  }

  /** Lists again. Until that list is complete, the store goes on serving what it has. */
  refresh({ reflector }: Partition): void {
    (reflector ?? this.#shared)?.refresh();
  }

  /** True if one cluster-wide watch feeds the stores. */
  get isShared(): boolean {
    return this.#shared !== undefined;
  }

  onHealth(listener: HealthListener): Cancel {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #connect(): void {
    const { size } = this.#byNamespace;
    if (size === 0) {
      this.#awaitingRight?.abort();
      this.#awaitingRight = undefined;
    }
    if (size === 0 || this.#awaitingRight) {
      this.#shared?.stop();
      this.#shared = undefined;
    } else if (size > maxWatches) {
      this.#shared ??= new SharedWatch({
        ...this.#options,
        report: (health) => this.#sharedReported(health),
      });
    }

    for (const [namespace, partition] of this.#byNamespace) {
      if (this.#shared) partition.reflector?.stop();
      partition.reflector = this.#shared
        ? undefined
        : (partition.reflector ?? this.#watch(namespace, partition));
    }
    this.#shared?.follow(this.#byNamespace);
  }

  #watch(namespace: string, partition: Partition): Reflector {
    return new Reflector({
      ...this.#options,
      collection: { ...this.#options.collection, namespace },
      store: partition.store,
      report: (health) => this.#update([partition], () => health),
    });
  }

  #sharedReported({ refusal }: Health): void {
    const shared = this.#shared;
    if (refusal === 'forbidden') {
      void this.#shareOnceAllowed((this.#awaitingRight = new AbortController()).signal);
      this.#connect();
    } else if (shared) {
      this.#update(this.all(), ({ store, health }) => {
        // A namespace that had a watch of its own stays in use while the first shared list fails.
        const now = shared.healthOf(store);
        return health.complete && !refusal
          ? { ...now, complete: true, era: now.complete ? now.era : health.era }
          : now;
      });
    }
  }

  /** An API server that is starting also answers 403, so the refusal may pass. */
  async #shareOnceAllowed(signal: AbortSignal): Promise<void> {
    const { client, collection, clock, random } = this.#options;
    const mayList = (): Promise<boolean> =>
      client
        .pages({ ...collection, metadataOnly: true }, signal)
        .next()
        .then(
          () => true,
          () => false,
        );
    do await sleep(clock, backoff(shareRetries, ++this.#refusals, random), signal);
    while (!signal.aborted && !(await mayList()));
    if (signal.aborted) return;
    this.#awaitingRight = undefined;
    this.#connect();
  }

  /** Updates all the partitions first and calls the listeners afterwards, so that none sees a half-made change. */
  #update(partitions: Iterable<Partition>, healthOf: (partition: Partition) => Health): void {
    const changes = new Map<string, Parameters<HealthListener>>();
    for (const partition of partitions) {
      const [before, health] = [partition.health, healthOf(partition)];
      const isSame = health.complete === before.complete && health.problem === before.problem;
      partition.health = health;
      this.#healths = undefined;
      if (isSame && health !== unwatched) continue;
      changes.set(JSON.stringify([health, before]), [health, before]);
    }
    for (const change of changes.values()) for (const listener of [...this.#listeners]) listener(...change);
  }
}
