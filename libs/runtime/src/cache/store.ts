import type { WatchEvent } from '../client/client.ts';
import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { Indexes } from './indexes.ts';
import { passes, type Lookup } from './lookup.ts';
import { isNewer, isSameVersion, versionOf } from './versions.ts';

/** An object appeared, changed or went. */
export interface Change {
  key: string;
  before: KubeObject | undefined;
  after: KubeObject | undefined;
}

/** What a response told us about one object before the watch did. Readers see this in place of `watched`. */
interface Overlay {
  /** The version that the watch has to reach. */
  version: string;
  /** Set if the object was deleted. A deletion has no version, so the watch has to bring the event itself. */
  deletedUid: string | undefined;
  /** The object as the list and the watch have it so far. */
  watched: KubeObject | undefined;
  /** The list or watch during which the response came. */
  round: number;
}

/**
 * The newest known state of one watched collection. The list and the watch are the truth, but they are late.
 * Responses to our own requests are early, so each is laid over the truth until the watch catches up with it:
 *
 *     the list has a at version 5         readers see 5
 *     our write is answered with 7        readers see 7
 *     the watch brings 6                  readers still see 7
 *     the watch brings 7                  the overlay is dropped
 *
 * A list overrules all that was known before it began, whatever the versions say. After a restore of etcd,
 * they go back.
 */
export class Store {
  /** What readers see. */
  readonly #objects = new Map<string, KubeObject>();
  readonly #overlays = new Map<string, Overlay>();
  readonly #indexes = new Indexes(() => this.#objects.values());
  readonly #announce: (change: Change) => void;
  #position = '';
  #round = 0;

  constructor(announce: (change: Change) => void) {
    this.#announce = announce;
  }

  /** The resourceVersion up to which the list and the watch have delivered every change. */
  get position(): string {
    return this.#position;
  }

  /** True if the current watch has yet to confirm a response that arrived before it began. If that is still so when
   * the watch ends, the server has lost the write, and the reflector lists again. */
  get hasUnconfirmed(): boolean {
    return this.#overlays
      .entries()
      .some(([key, { round, watched }]) => round < this.#round && watched !== this.#objects.get(key));
  }

  get(key: string): KubeObject | undefined {
    return this.#objects.get(key);
  }

  find(lookup: Lookup): KubeObject[] {
    return this.#candidates(lookup).filter((object) => passes(lookup, object));
  }

  /** Call it just before each list and each watch is sent. */
  startRound(): void {
    this.#round++;
  }

  /** Stores a complete list. Changes are announced only after the store and its indexes hold the whole list. */
  recordList(objects: KubeObject[], version: string): void {
    // If etcd was restored, a version that we know may have been issued again for other content.
    const wentBack = isNewer(this.#position, version);
    const listed = new Map<string, KubeObject>();
    for (const object of objects) listed.set(keyOf(object.metadata), object);
    this.#position = version;
    for (const [key, overlay] of this.#overlays) {
      overlay.watched = listed.get(key);
      if (overlay.round < this.#round || this.#hasCaughtUp(overlay)) this.#overlays.delete(key);
    }
    const gone = this.#objects.keys().filter((key) => !listed.has(key));
    const changes = [...gone, ...listed.keys()]
      .filter((key) => !this.#overlays.has(key))
      .map((key) => this.#set(key, listed.get(key)));
    for (const change of changes)
      if (wentBack || !isSameVersion(change.before, change.after)) this.#announce(change);
  }

  recordEvent({ type, object }: WatchEvent): void {
    this.#position = versionOf(object);
    if (type === 'BOOKMARK') {
      for (const [key, overlay] of this.#overlays) this.#dropIfCaughtUp(key, overlay);
      return;
    }
    const key = keyOf(object.metadata);
    const watched = type === 'DELETED' ? undefined : object;
    const overlay = this.#overlays.get(key);
    if (!overlay) return this.#show(key, watched);
    overlay.watched = watched;
    this.#dropIfCaughtUp(key, overlay);
  }

  /** Takes an object from a response. If it does not pass the watch's filter, readers see it as absent. */
  recordResponse(object: KubeObject, passesFilter = true): void {
    const key = keyOf(object.metadata);
    if (this.#isNewerThanKnown(key, object))
      this.#overlay(key, passesFilter ? object : undefined, versionOf(object));
  }

  /** Records that a response showed this object to be deleted. */
  recordDeletion(object: KubeObject): void {
    const key = keyOf(object.metadata);
    const { uid } = object.metadata;
    const shown = this.#objects.get(key);
    if (shown?.metadata.uid === uid)
      this.#overlay(
        key,
        undefined,
        versionOf(isNewer(versionOf(object), versionOf(shown)) ? object : shown),
        uid,
      );
    else if (this.#isNewerThanKnown(key, object)) this.#overlay(key, undefined, versionOf(object), uid);
  }

  /** Takes an object from a response that is known to be its latest version, even if the watch is past that. */
  protected recordCurrent(object: KubeObject): void {
    const key = keyOf(object.metadata);
    if (isNewer(versionOf(object), this.#position)) this.recordResponse(object);
    else if (!this.#overlays.has(key)) this.#show(key, object);
  }

  #isNewerThanKnown(key: string, object: KubeObject): boolean {
    const { version = '', deletedUid } = this.#overlays.get(key) ?? {};
    const isLatest = isNewer(versionOf(object), this.#position) && isNewer(versionOf(object), version);
    return isLatest && object.metadata.uid !== deletedUid;
  }

  #overlay(key: string, object: KubeObject | undefined, version: string, deletedUid?: string): void {
    const { watched } = this.#overlays.get(key) ?? { watched: this.#objects.get(key) };
    this.#overlays.set(key, { version, deletedUid, watched, round: this.#round });
    this.#show(key, object);
  }

  #hasCaughtUp({ version, deletedUid, watched }: Overlay): boolean {
    return !isNewer(version, this.#position) && (!deletedUid || watched?.metadata.uid !== deletedUid);
  }

  #dropIfCaughtUp(key: string, overlay: Overlay): void {
    if (!this.#hasCaughtUp(overlay)) return;
    this.#overlays.delete(key);
    this.#show(key, overlay.watched);
  }

  #show(key: string, object: KubeObject | undefined): void {
    if (!isSameVersion(this.#objects.get(key), object)) this.#announce(this.#set(key, object));
  }

  #set(key: string, after: KubeObject | undefined): Change {
    const before = this.#objects.get(key);
    if (after) this.#objects.set(key, after);
    else this.#objects.delete(key);
    this.#indexes.update(key, before, after);
    return { key, before, after };
  }

  #candidates(lookup: Lookup): KubeObject[] {
    if (lookup.index === 'all') return [...this.#objects.values()];
    return this.#indexes
      .keysFor(lookup)
      .map((key) => this.#objects.get(key))
      .filter((object) => object !== undefined);
  }
}
