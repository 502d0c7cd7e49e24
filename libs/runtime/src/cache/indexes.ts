import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { indexes, type Index, type Lookup } from './lookup.ts';
import { TopicMap } from './topic-map.ts';

/** The keys of some objects, by topic. An index costs memory, so it is built on its first use. */
export class Indexes {
  readonly #built = new Map<Index, TopicMap<string>>();
  readonly #objects: () => Iterable<KubeObject>;

  constructor(objects: () => Iterable<KubeObject>) {
    this.#objects = objects;
  }

  keysFor({ index, topics }: Lookup): string[] {
    if (index === 'name') return topics;
    const keys = this.#built.get(index) ?? this.#build(index);
    return topics.flatMap((topic) => [...keys.get(topic)]);
  }

  update(key: string, before: KubeObject | undefined, after: KubeObject | undefined): void {
    for (const [index, keys] of this.#built) {
      if (before) keys.delete(indexes[index](before.metadata), key);
      if (after) keys.add(indexes[index](after.metadata), key);
    }
  }

  /** Nothing is awaited, so no change can be missed. */
  #build(index: Index): TopicMap<string> {
    const keys = new TopicMap<string>();
    for (const { metadata } of this.#objects()) keys.add(indexes[index](metadata), keyOf(metadata));
    this.#built.set(index, keys);
    return keys;
  }
}
