import type { WatchEvent } from '../client/client.ts';
import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { isLeftOut } from './shard.ts';
import { Store } from './store.ts';
import { TopicMap } from './topic-map.ts';

/** The store of an owned kind under `--selector`. Of an object that `Shard` leaves out, it keeps only key and owner. */
export class ShardStore extends Store {
  /** The keys of the objects that were left out, by their owner's UID. */
  #leftOut = new TopicMap<string>();
  /** The left-out objects that are being fetched. A list or an event about one removes its entry. */
  readonly #awaited = new Map<string, object>();

  override recordList(objects: KubeObject[], version: string): void {
    this.#leftOut = new TopicMap();
    this.#awaited.clear();
    for (const object of objects)
      if (isLeftOut(object)) this.#leftOut.add([object.leftOutFor], keyOf(object.metadata));
    const kept = objects.filter((object) => !isLeftOut(object));
    super.recordList(kept, version);
  }

  override recordEvent({ type, object }: WatchEvent): void {
    if (type === 'BOOKMARK') return super.recordEvent({ type, object });
    const key = keyOf(object.metadata);
    this.#awaited.delete(key);
    if (isLeftOut(object)) this.#leftOut[type === 'DELETED' ? 'delete' : 'add']([object.leftOutFor], key);
    super.recordEvent({ type: isLeftOut(object) ? 'DELETED' : type, object });
  }

  /** Returns the key of one object of this owner that was left out, if there is any. */
  leftOutFor(owner: string): string | undefined {
    const [key] = this.#leftOut.get(owner);
    return key;
  }

  /** Call it just before fetching a left-out object, and pass the response to the function that it returns. */
  expectLeftOut(owner: string, key: string): (object: KubeObject | undefined) => void {
    // If a list or an event mentions the object during the request, the response may be stale and is ignored.
    const ticket = this.#awaited.get(key) ?? {};
    this.#awaited.set(key, ticket);
    return (object) => {
      if (this.#awaited.get(key) !== ticket) return;
      this.#awaited.delete(key);
      this.#leftOut.delete([owner], key);
      if (object) this.recordCurrent(object);
    };
  }
}
