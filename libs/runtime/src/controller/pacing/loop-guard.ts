import { backoff } from '../../time/backoff.ts';
import type { Clock } from '../../time/clock.ts';

/** Passes in a row that are never held back. A state machine can take this many steps at full speed. */
const freePasses = 20;
const delays = { first: 100, longest: 30_000 };
/** An outside change may be a person's, so it counts as half a pass, and is held back for this long at most. */
const longestForOutsiders = 1000;
/** A streak ends when nothing asks for a pass for this long, or when this many passes have had nothing to do. */
const quiet = { time: 1000, passes: 5 };

/** A `wakeAt` less than this many milliseconds away counts as an immediate requeue. A later one is never slowed. */
export const atOnce = 100;

/**
 * Slows down a primary whose passes keep causing each other: by `wakeAt`, through another primary, or through another
 * controller that reacts to our writes. All of these look alike from here, as a streak of passes with no gap:
 *
 *     a pass writes, or asks to go on at once
 *     within a second, the next is asked for         the streak is 1 pass long
 *     and so on, 20 times                            from now on, each waits: 100 ms, 200 ms, up to 30 s
 *     nothing asks for a pass for a second           the streak is over
 *     or somebody else edits the spec                the same
 */
export class LoopGuard {
  readonly #clock: Clock;
  #streak = 0;
  #idlePasses = 0;
  #generation: number | undefined;
  #lastEnd = -Infinity;
  /** When the next pass was first asked for, unless that was by a timer. */
  #askedAt: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** True once the delay is long enough for somebody to notice. */
  get isSlowing(): boolean {
    return this.#delay >= longestForOutsiders;
  }

  passWanted(): void {
    this.#askedAt ??= this.#clock.elapsed();
  }

  /** Returns how much longer the next pass has to wait. If that is 0, the pass counts as started. */
  admit(byOutsider: boolean, generation?: number): number {
    const userEditedSpec = byOutsider && generation !== this.#generation;
    const continues = !userEditedSpec && (this.#askedAt ?? Infinity) - this.#lastEnd < quiet.time;
    if (!continues || this.#idlePasses >= quiet.passes) this.#streak = 0;
    const delay = byOutsider ? Math.min(this.#delay, longestForOutsiders) : this.#delay;
    const left = this.#lastEnd + delay - this.#clock.elapsed();
    if (left > 0) return left;
    if (continues && this.#idlePasses === 0) this.#streak += byOutsider ? 0.5 : 1;
    this.#askedAt = undefined;
    this.#generation = generation;
    return 0;
  }

  passEnded({ wrote, goesOnAtOnce }: { wrote: boolean; goesOnAtOnce: boolean }): void {
    this.#lastEnd = this.#clock.elapsed();
    this.#idlePasses = wrote || goesOnAtOnce ? 0 : this.#idlePasses + 1;
    if (goesOnAtOnce) this.passWanted();
  }

  get #delay(): number {
    return this.#streak < freePasses ? 0 : backoff(delays, this.#streak - freePasses + 1, () => 0);
  }
}
