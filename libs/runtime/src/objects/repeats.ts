import { hash } from 'node:crypto';
import { backoff } from '../time/backoff.ts';
import type { Clock } from '../time/clock.ts';

/** Our last write to one object. The first three are digests of fields. */
interface LastWrite {
  /** What the object had before the write. */
  found: string;
  /** What we sent. */
  wanted: string;
  /** What the server made of it. */
  stored: string;
  at: number;
  /** When a pass last found the object as `stored`, or else `at`. */
  used: number;
  /** How often in a row we have had to make this same write again. */
  repeats: number;
}

export type RepeatDecision =
  | { action: 'skip' }
  | { action: 'delay'; until: number }
  /** Call `record` with the fields that the server then stored. */
  | { action: 'write'; record: (stored: object) => void };

/** Repairs in a row that are made at once. A person's edits should never meet a delay. */
const freeRepairs = 4;
const delays = { first: 1000, longest: 300_000 };
/** The count of repeats starts again if no repair was needed for twice the current delay plus this long. */
const quiet = 30_000;

/**
 * Remembers one primary's last write to each object, because making a write again can loop in two ways.
 *
 * The server stores it in another form:
 *
 *     we want cpu: 1000m   the object has nothing     write; the server stores cpu: 1
 *     we want cpu: 1000m   the object has cpu: 1      skip: that is what the server made of it last time
 *
 * Somebody keeps undoing it:
 *
 *     we want replicas: 3  the object has replicas: 5   write, and again for the first few repairs
 *     we want replicas: 3  the object has replicas: 5   delay by 1 s, then 2 s, up to 5 minutes
 */
export class RepeatDetector {
  readonly #clock: Clock;
  #lastWrites: Map<string, LastWrite> | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Call it when the fields `found` on an object differ from those `wanted`. `key` names writer and object. */
  decide(key: string, wanted: object, found: object): RepeatDecision {
    const digests = { found: digestOf(found), wanted: digestOf(wanted) };
    const last = this.#lastWrites?.get(key);
    let repeats = 0;

    if (last?.stored === digests.found) {
      last.used = this.#clock.now();
      if (last.wanted === digests.wanted) return { action: 'skip' };
    } else if (last && (last.wanted === digests.wanted || last.found === digests.found)) {
      // `found` is compared too: a write with a time or a random value differs each time, but is undone to the same.
      const delay = delayAfter(last.repeats);
      const age = this.#clock.now() - last.at;
      if (age < delay) return { action: 'delay', until: last.at + delay };
      if (age < 2 * delay + quiet) repeats = last.repeats + 1;
    }
    const record = (stored: object): void => {
      const at = this.#clock.now();
      const write = { ...digests, stored: digestOf(stored), at, used: at, repeats };
      // A write that changed nothing has repaired nothing.
      if (write.stored === write.found) write.repeats = 0;
      (this.#lastWrites ??= new Map()).set(key, write);
    };
    return { action: 'write', record };
  }

  /**
   * Forgets the writes that the pass had no use for, once they are too old to count as repeats. Without this, an
   * operator that makes up a new name in each pass would be remembered for all of them.
   */
  prune(passStart: number): void {
    for (const [key, { at, used, repeats }] of this.#lastWrites ?? []) {
      if (used < passStart && passStart - at > 2 * delayAfter(repeats) + quiet) this.forget(key);
    }
  }

  /** How many writes are remembered. */
  get size(): number {
    return this.#lastWrites?.size ?? 0;
  }

  forget(key: string): void {
    this.#lastWrites?.delete(key);
  }
}

function delayAfter(repeats: number): number {
  return repeats < freeRepairs ? 0 : backoff(delays, repeats - freeRepairs + 1, () => 0);
}

function digestOf(fields: object): string {
  return hash('sha256', JSON.stringify(fields), 'base64');
}
