/** Sets of values by topic. A topic disappears with its last value. */
export class TopicMap<T> {
  readonly #sets = new Map<string, Set<T>>();

  get(topic: string): Iterable<T> {
    return this.#sets.get(topic) ?? [];
  }

  add(topics: string[], value: T): void {
    for (const topic of topics) this.#sets.set(topic, (this.#sets.get(topic) ?? new Set<T>()).add(value));
  }

  delete(topics: string[], value: T): void {
    for (const topic of topics) {
      const set = this.#sets.get(topic);
      if (set?.delete(value) && set.size === 0) this.#sets.delete(topic);
    }
  }
}
