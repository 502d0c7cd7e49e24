const remembered = 1000;

/** The last thousand or so writes of the whole operator, to tell a change that it made from one that others made. */
export class RecentWrites {
  #newer = new Set<string>();
  #older = new Set<string>();

  add(mark: string): void {
    if (this.#newer.add(mark).size >= remembered) [this.#older, this.#newer] = [this.#newer, new Set()];
  }

  has(mark: string): boolean {
    return this.#newer.has(mark) || this.#older.has(mark);
  }
}
