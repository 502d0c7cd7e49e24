import type { WatchEvent } from '../client/client.ts';
import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { indexes, passes, type Index, type Lookup } from './lookup.ts';
import { TopicMap } from './topic-map.ts';
import { isNewer, versionOf } from './versions.ts';

/** An object appeared, changed or went. */
export interface Change {
  key: string;
  before: KubeObject | undefined;
  after: KubeObject | undefined;
}

/** An object that we know to be gone, although the watch has yet to say so. */
interface Tombstone {
  /** Everything up to this version is out of date. */
  version: string;
  /** So is every later version of this object, if it was deleted. */
  uid: string | undefined;
}

/**
 * The newest known state of one watched collection. Knowledge comes from two sides: the watch, which is
 * complete but late, and responses to our own requests, which are early. Nothing here ever goes back in time.
 */
export class Store {
  readonly #objects = new Map<string, KubeObject>();
  readonly #tombstones = new Map<string, Tombstone>();
  readonly #indexes = new Map<Index, TopicMap<string>>();
  readonly #announce: (change: Change) => void;
  #position = '';

  constructor(announce: (change: Change) => void) {
    this.#announce = announce;
  }

  /** The version up to which the list and the watch have told us everything. */
  get position(): string {
    return this.#position;
  }

  get(key: string): KubeObject | undefined {
    return this.#objects.get(key);
  }

  /** Whether this very version is stored. */
  has(object: KubeObject): boolean {
    return this.#objects.get(keyOf(object.metadata))?.metadata.resourceVersion === versionOf(object);
  }

  find(lookup: Lookup): KubeObject[] {
    return this.#keys(lookup)
      .flatMap((key) => this.#objects.get(key) ?? [])
      .filter((object) => passes(lookup, object));
  }

  /** Takes a complete list. Nobody hears of a change until the store and its indexes hold all of them. */
  listed(objects: KubeObject[], version: string): void {
    // Lists never go back, unless etcd was restored from a backup. Then the list is all that is true.
    const restored = isNewer(this.#position, version);
    const listed = new Map(objects.map((object) => [keyOf(object.metadata), object]));
    const changes: Change[] = [];
    for (const [key, tombstone] of this.#tombstones) {
      const spent = !isNewer(tombstone.version, version) && !this.#buries(key, listed.get(key));
      if (restored || spent) this.#tombstones.delete(key);
    }
    for (const [key, known] of this.#objects) {
      if (!listed.has(key) && (restored || !isNewer(versionOf(known), version)))
        changes.push(this.#set(key, undefined));
    }
    for (const [key, object] of listed) {
      if (restored || this.#isNews(key, object)) changes.push(this.#set(key, object));
    }
    this.#position = version;
    changes.forEach(this.#announce);
  }

  watched({ type, object }: WatchEvent): void {
    const version = (this.#position = versionOf(object));
    if (type === 'BOOKMARK') {
      for (const [key, tombstone] of this.#tombstones) {
        if (!tombstone.uid && !isNewer(tombstone.version, version)) this.#tombstones.delete(key);
      }
      return;
    }
    const key = keyOf(object.metadata);
    if (type !== 'DELETED') return this.#offer(key, object);
    const known = this.#objects.get(key);
    const tombstone = this.#tombstones.get(key);
    if (tombstone && !isNewer(tombstone.version, version)) this.#tombstones.delete(key);
    if (known && !isNewer(versionOf(known), version)) this.#announce(this.#set(key, undefined));
  }

  /** Takes an object from a response. If the watch is already past it, the watch knows better. */
  saw(object: KubeObject): void {
    if (isNewer(versionOf(object), this.#position)) this.#offer(keyOf(object.metadata), object);
  }

  /** Takes word from a response that an object was deleted, or that this version left the watch's filter. */
  lost(object: KubeObject, how: 'deleted' | 'filtered'): void {
    const key = keyOf(object.metadata);
    const known = this.#objects.get(key);
    const uid = how === 'deleted' ? object.metadata.uid : undefined;
    const newest =
      known && known.metadata.uid === uid && isNewer(versionOf(known), versionOf(object)) ? known : object;
    const version = versionOf(newest);
    // Even if nothing is stored, the watch may have earlier versions still to bring.
    const isNews = known
      ? !isNewer(versionOf(known), version)
      : isNewer(version, this.#position) && !this.#buries(key, object);
    if (!isNews) return;
    this.#tombstones.set(key, { version, uid });
    if (known) this.#announce(this.#set(key, undefined));
  }

  #offer(key: string, object: KubeObject): void {
    if (this.#isNews(key, object)) this.#announce(this.#set(key, object));
  }

  #isNews(key: string, object: KubeObject): boolean {
    const known = this.#objects.get(key);
    return known ? isNewer(versionOf(object), versionOf(known)) : !this.#buries(key, object);
  }

  #buries(key: string, object: KubeObject | undefined): boolean {
    const tombstone = this.#tombstones.get(key);
    if (!tombstone || !object) return false;
    return object.metadata.uid === tombstone.uid || !isNewer(versionOf(object), tombstone.version);
  }

  #set(key: string, after: KubeObject | undefined): Change {
    const before = this.#objects.get(key);
    if (after) this.#objects.set(key, after);
    else this.#objects.delete(key);
    for (const [index, keys] of this.#indexes) {
      if (before) keys.delete(indexes[index](before.metadata), key);
      if (after) keys.add(indexes[index](after.metadata), key);
    }
    return { key, before, after };
  }

  #keys({ index, topics }: Lookup): string[] {
    if (index === 'all') return [...this.#objects.keys()];
    return index === 'name' ? topics : topics.flatMap((topic) => [...this.#index(index).get(topic)]);
  }

  /** An index costs memory, so it is built when it is first asked, in that same step. */
  #index(index: Index): TopicMap<string> {
    let keys = this.#indexes.get(index);
    if (keys) return keys;
    this.#indexes.set(index, (keys = new TopicMap()));
    for (const [key, { metadata }] of this.#objects) keys.add(indexes[index](metadata), key);
    return keys;
  }
}
