import { AsyncLocalStorage } from 'node:async_hooks';
import pLimit from 'p-limit';
import type { Client } from '../client/client.ts';
import { deepFreeze } from '../json.ts';
import type { Kind } from '../kinds/kind.ts';
import { formatSelector, illegalTextIn, matchesLabels } from '../kinds/selector.ts';
import { managedByLabel } from '../kinds/stored-names.ts';
import { addressOf, keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import type { Random } from '../time/backoff.ts';
import type { Cancel, Clock } from '../time/clock.ts';
import { Bodies, type Hold, type Projection } from './bodies.ts';
import type { History } from './history.ts';
import { LargeObjects } from './large-objects.ts';
import { covers, type Lookup } from './lookup.ts';
import { clusterWide, Partitions, type HealthListener } from './partitions.ts';
import { Prefetch } from './prefetch.ts';
import type { Health } from './reflector.ts';
import { ShardStore } from './shard-store.ts';
import type { Shard } from './shard.ts';
import { Store, type Change } from './store.ts';
import { Subscriptions, type Listener, type Subscription } from './subscriptions.ts';
import { trim, withoutBody } from './trim.ts';
import { isNewer, versionOf } from './versions.ts';
import type { WatchMode } from './watch-mode.ts';

export interface CacheOptions {
  client: Pick<Client, 'get' | 'pages' | 'watch' | 'hasReached'>;
  operator: string;
  clock: Clock;
  random: Random;
  history: History;
}

/** What the caches of an operator's controllers have in common. */
export interface Shared {
  /** Default: the store keeps large objects whole. */
  large?: LargeObjects;
  shard?: Shard | undefined;
}

/** Everything known about one kind: a store for each watched namespace, and who is listening. */
export class KindCache {
  readonly kind: Kind;
  readonly #mode: WatchMode;
  readonly #options: CacheOptions;
  readonly #shard: Shard | undefined;
  readonly #partitions: Partitions;
  readonly #subscriptions = new Subscriptions();
  readonly #large: LargeObjects | undefined;
  /** The stored objects that are only metadata because they are large. */
  readonly #standIns = new WeakSet<KubeObject>();
  /** See `isOrphaning`. */
  readonly #orphaning = new Set<string>();
  readonly #bodies: Bodies;
  readonly #prefetch: Prefetch;
  /** Recording a response calls other primaries' `keep` and `select`. A `wait` in those must not halt this pass. */
  readonly #outsideAnyPass = AsyncLocalStorage.snapshot();

  constructor(kind: Kind, mode: WatchMode, options: CacheOptions, { large, shard }: Shared = {}) {
    const { filter, name, metadataOnly } = mode;
    const fields = name === undefined ? undefined : { 'metadata.name': name };
    const collection = { kind, metadataOnly, fields, labelSelector: filter && formatSelector(filter) };
    const isSharded = mode.owns === 'all' && shard;
    const mayList = (namespace?: string): boolean => !isSharded || shard.isKnownIn(namespace);
    this.kind = kind;
    this.#mode = mode;
    this.#options = options;
    this.#shard = shard;
    this.#large = large;
    const forBodies = large ?? new LargeObjects();
    this.#bodies = new Bodies(this, forBodies);
    this.#prefetch = new Prefetch({
      large: forBodies,
      known: (address) => this.known(address),
      list: (namespace) => this.#listOwned(namespace),
      clock: options.clock,
    });
    this.#partitions = new Partitions(
      { ...options, collection, prepare: (received) => this.#prepare(received), mayList },
      () => new (isSharded ? ShardStore : Store)((change) => this.#announce(change)),
    );
  }

  /** Watches these namespaces from now on, and no others. */
  follow(namespaces: readonly string[]): void {
    this.#partitions.follow(namespaces);
    if (namespaces.length === 0) this.#prefetch.clear();
  }

  /** Forgets what it knows, and is incomplete until it has listed again. */
  relist(): void {
    const { namespaces } = this.#partitions;
    this.follow([]);
    this.follow(namespaces);
  }

  /** Returns `undefined` if the namespace is not watched. */
  health(namespace: string | undefined): Health | undefined {
    return this.#partitions.of(namespace)?.health;
  }

  /** Whether a namespace, or by default every watched one, has been listed. `undefined` if it is not watched. */
  isListed(namespace?: string): boolean | undefined {
    if (namespace) return this.health(namespace)?.complete;
    return this.#partitions.healths.every(({ complete }) => complete);
  }

  /** False if a namespace, or by default some watched one, was last listed before the latest outage or restore. */
  isCurrent(namespace?: string): boolean {
    const { era } = this.#options.history;
    const isCurrent = (health: Health | undefined): boolean => !health?.complete || health.era === era;
    if (namespace) return isCurrent(this.health(namespace));
    return this.#partitions.healths.every(isCurrent);
  }

  /** True while the list of a namespace, or by default of some watched one, has neither ended nor failed. */
  isListing(namespace?: string): boolean {
    const healths = namespace ? [this.health(namespace)] : this.#partitions.healths;
    return healths.some((health) => health && !health.complete && !health.problem);
  }

  /** Why the API server will not list a namespace, or by default some watched one. */
  refusal(namespace?: string): Health['refusal'] {
    if (namespace) return this.health(namespace)?.refusal;
    return this.#partitions.healths.find(({ refusal }) => refusal)?.refusal;
  }

  /** The resourceVersion up to which every change in a namespace has arrived. */
  positionIn(namespace: string): string {
    return this.#partitions.of(namespace)?.store.position ?? '';
  }

  /** Whether any version of it had the finalizer of `--cascade=orphan`, which Kubernetes takes off within moments. */
  isOrphaning({ metadata }: KubeObject): boolean {
    return this.#orphaning.has(metadata.uid);
  }

  /** True if the watch has a label selector. An object that is not in the cache may then exist all the same. */
  get isFiltered(): boolean {
    return this.#mode.filter !== undefined;
  }

  onHealth(listener: HealthListener): Cancel {
    return this.#partitions.onHealth(listener);
  }

  subscribe(lookup: Lookup, listener: Listener): Subscription {
    return this.#subscriptions.add(lookup, listener);
  }

  listenersOf(change: Omit<Change, 'key'>): Set<Listener> {
    return this.#subscriptions.listenersOf(change);
  }

  /** The stored object, which may be metadata only. */
  known(address: Address): KubeObject | undefined {
    return this.#partitions.of(address.namespace)?.store.get(keyOf(address));
  }

  /** The stored objects, which may be metadata only. */
  find(lookup: Lookup): KubeObject[] {
    return this.#partitions.find(lookup);
  }

  /** False if the store has only metadata of this object, or for a missing one, of its kind. Use `holdBody` then. */
  isWhole(known: KubeObject | undefined): boolean {
    return !this.#mode.metadataOnly && !(known && this.#standIns.has(known));
  }

  /** The whole object if that takes no request, and otherwise its metadata. */
  bestKnown(address: Address): KubeObject | undefined {
    const known = this.known(address);
    return known && !this.isWhole(known) ? (this.#large?.get(known) ?? known) : known;
  }

  holdBody<T>(address: Address, projection: Projection<T>): Hold<T> {
    return this.#bodies.hold(keyOf(address), projection);
  }

  /** See `BodySource`. The first read of one of the operator's own objects lists them all. */
  async fetchBody(address: Address, isFirstRead: boolean): Promise<KubeObject | undefined> {
    const known = this.known(address);
    const partition = this.#partitions.of(address.namespace);
    if (!known || !partition) return undefined;
    const { metadataOnly, owns } = this.#mode;
    const isOurs = owns && known.metadata.labels?.[managedByLabel] === this.#options.operator;
    const scope = partition === this.#partitions.of(clusterWide) ? undefined : address.namespace;
    const body =
      metadataOnly && isOurs && isFirstRead
        ? await this.#prefetch.bodyOf(known, partition.store, scope)
        : this.#large?.get(known);
    return body ?? this.refresh(address);
  }

  /** Fetches the objects of a primary that were left out while it did not match `--selector`. */
  async fetchLeftOut({ metadata: { uid, namespace } }: KubeObject, signal: AbortSignal): Promise<void> {
    const { client, operator } = this.#options;
    const own = this.#partitions.of(namespace);
    for (const { store } of own ? [own] : this.#partitions.all()) {
      if (!(store instanceof ShardStore)) return;
      for (let key = store.leftOutFor(uid); key; key = store.leftOutFor(uid)) {
        const record = store.expectLeftOut(uid, key);
        const live = await client.get(this.kind, addressOf(key), { signal });
        const isOurs = live?.metadata.labels?.[managedByLabel] === operator;
        this.#outsideAnyPass(record, isOurs ? this.#forStore(trim(live, this.kind, operator)) : undefined);
      }
    }
  }

  /** Reads an object from the API server, and updates the cache. It is returned with everybody's managedFields. */
  async refresh(address: Address, signal?: AbortSignal): Promise<KubeObject | undefined> {
    // A 404 deletes only the object that we knew before the request. A new one may have been created since.
    const known = this.known(address);
    const record = this.expectResponse(address);
    const live = await this.#options.client.get(this.kind, address, { signal });
    if (!live && known) this.recordDeletion(known);
    if (!live) return undefined;
    const { managedFields } = live.metadata;
    const trimmed = record(live);
    return deepFreeze({ ...trimmed, metadata: { ...trimmed.metadata, managedFields } });
  }

  /** Asks the server where the objects that a lookup finds are, in the watched namespaces. */
  async locate(lookup: Lookup, signal: AbortSignal): Promise<Address[]> {
    const { selector = {} } = lookup;
    const labelSelector = illegalTextIn(selector) === undefined ? formatSelector(selector) : undefined;
    const collection = { kind: this.kind, labelSelector, metadataOnly: true };
    const found: Address[] = [];
    const everywhere = this.#partitions.isShared ? [clusterWide] : this.#partitions.namespaces;
    await pLimit(16).map(lookup.namespace ? [lookup.namespace] : everywhere, async (namespace) => {
      for await (const { items } of this.#options.client.pages({ ...collection, namespace }, signal))
        found.push(...(items ?? []).filter((item) => covers(lookup, item)).map(({ metadata }) => metadata));
    });
    return found.filter(({ namespace }) => this.#partitions.of(namespace));
  }

  /**
   * Call it just before a request for an object. The function that it returns takes the response, and makes that
   * visible to every later read, however far the watch lags.
   */
  expectResponse(address: Address): <O extends KubeObject>(received: O) => O {
    const { filter, keepsOtherManagers, owns } = this.#mode;
    const { operator } = this.#options;
    const knownBefore = this.known(address)?.metadata.resourceVersion ?? '';
    const positionBefore = this.#partitions.of(address.namespace)?.store.position ?? '';
    return (received) =>
      this.#outsideAnyPass(() => {
        const object = trim(received, this.kind, operator, keepsOtherManagers);
        const version = versionOf(object);
        const passesFilter = !filter || matchesLabels(filter, object.metadata.labels);
        const partition = this.#partitions.of(address.namespace);
        partition?.store.recordResponse(this.#forStore(object), passesFilter);
        this.#bodies.offer(keyOf(address), object);

        // The server has gone back in time, or has a version that the watch should have brought and did not.
        const isWatched = passesFilter && !(owns === 'all' && this.#shard?.leaveOut(object));
        const missed = isWatched && version !== knownBefore && !isNewer(version, positionBefore);
        if (isNewer(knownBefore, version)) this.#options.history.startEra();
        else if (partition && missed) this.#partitions.refresh(partition);
        return object;
      });
  }

  recordDeletion(object: KubeObject): void {
    this.#outsideAnyPass(() => this.#partitions.of(object.metadata.namespace)?.store.recordDeletion(object));
  }

  #prepare(received: KubeObject): KubeObject {
    const { metadataOnly, keepsOtherManagers, owns } = this.#mode;
    const { operator } = this.#options;
    const { uid, deletionTimestamp, finalizers } = received.metadata;
    if (deletionTimestamp && finalizers?.includes('orphan')) this.#orphaning.add(uid);
    const leftOut = owns === 'all' ? this.#shard?.leaveOut(received) : undefined;
    return (
      leftOut ?? this.#forStore(trim(received, this.kind, operator, keepsOtherManagers && !metadataOnly))
    );
  }

  /** Returns what the store is to keep of a trimmed object. */
  #forStore(object: KubeObject): KubeObject {
    if (this.#mode.metadataOnly) return withoutBody(object, this.#options.operator);
    if (!this.#large?.addIfLarge(object)) return object;
    const standIn = withoutBody(object, this.#options.operator);
    this.#standIns.add(standIn);
    return standIn;
  }

  async *#listOwned(namespace: string | undefined): AsyncGenerator<KubeObject> {
    const { client, operator } = this.#options;
    const labelSelector = `${managedByLabel}=${operator}`;
    for await (const { items } of client.pages({
      kind: this.kind,
      namespace,
      labelSelector,
      metadataOnly: false,
    })) {
      for (const item of items ?? [])
        if (!this.#shard?.leaveOut(item))
          yield trim(item, this.kind, operator, this.#mode.keepsOtherManagers);
    }
  }

  #announce(change: Change): void {
    const { key, before, after } = change;
    this.#partitions.index(change);
    if (before && (!after || !isNewer(versionOf(after), versionOf(before)))) this.#bodies.drop(key);
    if (before) this.#large?.forget(before);
    if (before && before.metadata.uid !== after?.metadata.uid) this.#orphaning.delete(before.metadata.uid);
    this.#subscriptions.announce(change);
  }
}
