/** First in, first out, with removal from the middle. */
class Line<T> {
  readonly items = new Set<T>();
  // A Set's iterator sees later additions. A new one for each item would scan past all that were deleted.
  readonly #cursor = this.items.values();

  take(): T | undefined {
    const item = this.items.size > 0 ? this.#cursor.next().value : undefined;
    if (item) this.items.delete(item);
    return item;
  }
}

/** A line for each tenant. The tenants take turns, so a long line of one holds up no other. */
export class FairLine<T extends { tenant: string }> {
  /** In the order of their turns. */
  readonly #lines = new Map<string, Line<T>>();
  size = 0;

  add(item: T): void {
    const line = this.#lines.get(item.tenant) ?? new Line();
    this.#lines.set(item.tenant, line);
    line.items.add(item);
    this.size++;
  }

  delete(item: T): void {
    const line = this.#lines.get(item.tenant);
    if (line?.items.delete(item)) this.size--;
    if (line?.items.size === 0) this.#lines.delete(item.tenant);
  }

  /** Takes the first item of the first tenant that may start one. That tenant then goes to the back. */
  take(mayStart: (tenant: string) => boolean): T | undefined {
    for (const [tenant, line] of this.#lines) {
      if (!mayStart(tenant)) continue;
      const item = line.take();
      this.size--;
      this.#lines.delete(tenant);
      if (line.items.size > 0) this.#lines.set(tenant, line);
      return item;
    }
    return undefined;
  }
}
