/** No text in a `TextSet` may be shorter. */
export const shortest = 4;

/**
 * Texts to look for in other texts. A search takes about as long for 10,000 of them as for one, because at each place
 * it tries only the lengths of those that begin with the same four characters.
 */
export class TextSet {
  readonly #texts = new Set<string>();
  readonly #lengthsByStart = new Map<number, number[]>();

  add(text: string): void {
    this.#texts.add(text);
    const start = startAt(text, 0);
    const lengths = this.#lengthsByStart.get(start);
    if (!lengths) this.#lengthsByStart.set(start, [text.length]);
    else if (!lengths.includes(text.length)) lengths.push(text.length);
  }

  /** Replaces each of them in `text`. Several that overlap get one replacement, so that no part of any is left. */
  replaceIn(text: string, replacement: string): string {
    if (this.#texts.size === 0) return text;
    let result = '';
    let done = 0;
    for (let at = 0; at + shortest <= text.length; at++) {
      const lengths = this.#lengthsByStart.get(startAt(text, at));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = at + length;
        if (end <= done || end > text.length || !this.#texts.has(text.slice(at, end))) continue;
        if (at >= done) result += text.slice(done, at) + replacement;
        done = end;
      }
    }
    return done === 0 ? text : result + text.slice(done);
  }
}

/** A number for the four characters from `at` on. Other characters may give the same. */
function startAt(text: string, at: number): number {
  let start = 0;
  for (let index = at; index < at + shortest; index++) start = (start << 7) ^ text.charCodeAt(index);
  return start;
}
