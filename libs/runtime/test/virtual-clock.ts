import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Cancel, Clock } from '../src/time/clock.ts';

/** A clock that moves only when a test says so. */
export class VirtualClock implements Clock {
  #time = 0;
  #timers: { due: number; callback: () => void }[] = [];

  now(): number {
    return this.#time;
  }

  elapsed(): number {
    return this.#time;
  }

  after(delay: number, callback: () => void): Cancel {
    const timer = { due: this.#time + Math.max(delay, 0), callback };
    this.#timers = [...this.#timers, timer].sort((a, b) => a.due - b.due);
    return () => void (this.#timers = this.#timers.filter((other) => other !== timer));
  }

  /** Runs the timers that fall due, in order, and lets promises settle after each. */
  async advance(by = 0): Promise<void> {
    const until = this.#time + by;
    for (;;) {
      await nextTurn();
      const [timer] = this.#timers;
      if (!timer || timer.due > until) break;
      this.#timers.shift();
      this.#time = Math.max(this.#time, timer.due);
      timer.callback();
    }
    this.#time = until;
  }

  /** Moves time without running timers, as happens to a process that is suspended. */
  skip(by: number): void {
    this.#time += by;
  }
}
