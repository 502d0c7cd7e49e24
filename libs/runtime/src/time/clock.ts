export type Cancel = () => void;

/** Time as the runtime sees it, so that tests can supply their own. All values are milliseconds. */
export interface Clock {
  /** Since the epoch. Can jump. */
  now(): number;
  /** Since some fixed moment. Never jumps. */
  elapsed(): number;
  /** Calls back after the delay, and never before pending I/O has had a turn. */
  after(delay: number, callback: () => void): Cancel;
}

/** `setTimeout` fires at once when given more than this, about 25 days. */
const longestTimeout = 2 ** 31 - 1;

function after(delay: number, callback: () => void): Cancel {
  if (delay <= 0) {
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  }
  let cancelRest: Cancel | undefined;
  const timer =
    delay > longestTimeout
      ? setTimeout(() => (cancelRest = after(delay - longestTimeout, callback)), longestTimeout)
      : setTimeout(callback, Math.ceil(delay));
  return () => {
    clearTimeout(timer);
    cancelRest?.();
  };
}

export const systemClock: Clock = { now: () => Date.now(), elapsed: () => performance.now(), after };

/** Resolves after the delay, or as soon as the signal aborts. */
export function sleep(clock: Clock, delay: number, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      cancel();
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const cancel = clock.after(delay, finish);
    signal?.addEventListener('abort', finish);
  });
}
