import { indexes, passes, type Index, type Lookup } from './lookup.ts';
import type { Change } from './store.ts';
import { TopicMap } from './topic-map.ts';

export interface Listener {
  receive(change: Change): void;
}

/** There are several for each primary, so this is one small object and no closure. */
export class Subscription {
  readonly lookup: Lookup;
  readonly listener: Listener;
  readonly #filedIn: TopicMap<Subscription>;

  constructor(lookup: Lookup, listener: Listener, filedIn: TopicMap<Subscription>) {
    this.lookup = lookup;
    this.listener = listener;
    this.#filedIn = filedIn;
    filedIn.add(lookup.topics, this);
  }

  cancel(): void {
    this.#filedIn.delete(this.lookup.topics, this);
  }
}

/** Who wants to hear of which objects of one kind. */
export class Subscriptions {
  readonly #byIndex = new Map<Index, TopicMap<Subscription>>();

  add(lookup: Lookup, listener: Listener): Subscription {
    const topics = this.#byIndex.get(lookup.index) ?? new TopicMap();
    this.#byIndex.set(lookup.index, topics);
    return new Subscription(lookup, listener, topics);
  }

  announce(change: Change): void {
    for (const listener of this.listenersOf(change)) listener.receive(change);
  }

  /** Those whose lookup matches the object before or after the change. */
  listenersOf({ before, after }: Omit<Change, 'key'>): Set<Listener> {
    const concerned = new Set<Listener>();
    for (const object of [before, after]) {
      if (!object) continue;
      for (const [index, subscriptions] of this.#byIndex) {
        for (const topic of indexes[index](object.metadata)) {
          for (const { lookup, listener } of subscriptions.get(topic)) {
            if (passes(lookup, object)) concerned.add(listener);
          }
        }
      }
    }
    return concerned;
  }
}
