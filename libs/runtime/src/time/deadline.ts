import type { Cancel, Clock } from './clock.ts';

/** The time limit of one pass or hook. A callback that ignores the signal runs on, and `end` returns a promise of its end. */
export class Deadline {
  readonly #abort = new AbortController();
  readonly #running = new Map<Promise<unknown>, (reason: unknown) => void>();
  readonly #cancel: Cancel;
  #ended = false;

  constructor(clock: Clock, timeout: number, subject = 'The pass') {
    this.#cancel = clock.after(timeout, () => {
      this.#abort.abort(new Error(`${subject} did not finish within ${timeout / 1000} s`));
      for (const giveUp of this.#running.values()) giveUp(this.signal.reason);
    });
  }

  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  /** Throws once the pass is overdue or over. */
  readonly assertActive = (): void => {
    this.signal.throwIfAborted();
    if (this.#ended) throw new Error('The pass has ended: await everything that a callback starts');
  };

  /** Settles as the work does, or rejects at the deadline. */
  within<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.assertActive();
      const running: Promise<unknown> = work()
        .finally(() => this.#running.delete(running))
        .then(resolve, reject);
      this.#running.set(running, reject);
    });
  }

  /** Returns a promise of the work that was left behind, if there is any. */
  end(): Promise<unknown> | undefined {
    this.#ended = true;
    this.#cancel();
    return this.#running.size > 0 ? Promise.all(this.#running.keys()) : undefined;
  }
}
