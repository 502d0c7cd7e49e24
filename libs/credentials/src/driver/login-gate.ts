import { addAbortListener } from 'node:events';

const pauses = { first: 2000, longest: 300_000 };

/**
 * Keeps a wrong admin password from locking the operator out. Create one for each server, and send every admin login
 * through it. Logins run one at a time. After a refusal, logins fail with the same error without reaching the server.
 * That pause is 2 s, and doubles up to 5 minutes. A different password is tried at once.
 */
export class LoginGate {
  readonly #isRefusal: (error: unknown) => boolean;
  readonly #now: () => number;
  #running: Promise<void> | undefined;
  #refusal: { password: string; error: unknown; at: number; pause: number } | undefined;

  /** `isRefusal` returns true for a refused login, and false for an outage, which needs no pause. */
  constructor(isRefusal: (error: unknown) => boolean, now: () => number = () => performance.now()) {
    this.#isRefusal = isRefusal;
    this.#now = now;
  }

  /** Calls `open`, which must log in with this password. `signal` ends the wait for earlier logins. */
  async logIn<T>(password: string, open: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    // If the running login cannot reach the server, this one fails with it. Otherwise each queued login would wait for
    // its own timeout, one after another.
    while (this.#running) await (signal ? unlessAborted(this.#running, signal) : this.#running);
    const earlier = this.#refusal?.password === password ? this.#refusal : undefined;
    if (earlier && this.#now() < earlier.at + earlier.pause) throw earlier.error;

    const turn = Promise.withResolvers<undefined>();
    this.#running = turn.promise;
    turn.promise.catch(() => undefined);
    try {
      const connection = await open();
      this.#refusal = undefined;
      return connection;
    } catch (error) {
      const pause = earlier ? Math.min(2 * earlier.pause, pauses.longest) : pauses.first;
      if (this.#isRefusal(error)) this.#refusal = { password, error, at: this.#now(), pause };
      else if (!signal?.aborted) turn.reject(error);
      throw error;
    } finally {
      this.#running = undefined;
      turn.resolve(undefined);
    }
  }
}

/** Stops waiting when the signal aborts. The work itself goes on, because others may be waiting for it too. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const aborted = Promise.withResolvers<never>();
  using _ = addAbortListener(signal, () => aborted.reject(signal.reason));
  return await Promise.race([work, aborted.promise]);
}
