import type { Cancel, Clock } from './clock.ts';

/** The time limit of one pass or hook. A callback that ignores the signal runs on, and `unfinished` tells when it ends. */
export class Deadline {
  readonly #running = new Map<Promise<unknown>, (reason: unknown) => void>();
  readonly #cancel: Cancel;
  #abort: AbortController | undefined;
  #overdue: Error | undefined;
  #ended = false;

  constructor(clock: Clock, timeout: number, subject = 'The pass') {
    this.#cancel = clock.after(timeout, () => {
      this.#overdue = new Error(`${subject} did not finish within ${timeout / 1000} s`);
      this.#abort?.abort(this.#overdue);
      for (const giveUp of this.#running.values()) giveUp(this.#overdue);
    });
  }

  get signal(): AbortSignal {
    this.#abort ??= new AbortController();
    if (this.#overdue) this.#abort.abort(this.#overdue);
    return this.#abort.signal;
  }

  get isOverdue(): boolean {
    return this.#overdue !== undefined;
  }

  /** A promise of the work that was left behind, if there is any. */
  get unfinished(): Promise<unknown> | undefined {
    return this.#running.size > 0 ? Promise.all(this.#running.keys()) : undefined;
  }

  /** Throws once the pass is overdue or over. */
  assertActive(): void {
    if (this.#overdue) throw this.#overdue;
    if (this.#ended) throw new Error('The pass has ended: await everything that a callback starts');
  }

  /** Settles as the work does, or rejects at the deadline. */
  within<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.assertActive();
      const settleBy =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          this.#running.delete(running);
          settle(value);
        };
      const running: Promise<unknown> = work().then(settleBy(resolve), settleBy(reject));
      this.#running.set(running, reject);
    });
  }

  end(): void {
    this.#ended = true;
    this.#cancel();
  }
}
