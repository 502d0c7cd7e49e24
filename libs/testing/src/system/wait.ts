import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from './errors.ts';

/** Limits a wait. */
export interface WaitOptions {
  /** In milliseconds. Default 60,000. */
  timeout?: number;
}

export interface PollOptions extends WaitOptions {
  /** Completes "Timed out waiting for". */
  what: string;
  /** What the reader of a failure needs to see. */
  explain?: () => string | Promise<string>;
}

/** Thrown by a check to end its wait at once, because waiting longer cannot help. */
export class StopWaiting extends Error {}

/** Holds a function that every wait inside `betweenChecks.run` awaits before it checks again. */
export const betweenChecks = new AsyncLocalStorage<() => Promise<void>>();

/** Repeats `check` until it neither throws nor returns `false`, and returns its result. */
export async function poll<T>(
  check: () => T | Promise<T>,
  { what, timeout = 60_000, explain }: PollOptions,
): Promise<Exclude<T, false>> {
  const deadline = performance.now() + timeout;
  for (let pause = 10; ; pause = Math.min(pause * 1.5, 250)) {
    let problem = '';
    try {
      const result = await check();
      if (result !== false) return result as Exclude<T, false>;
    } catch (error) {
      if (error instanceof StopWaiting) throw error;
      problem = messageOf(error);
    }
    if (performance.now() > deadline) {
      const details = await Promise.try(() => explain?.()).catch(messageOf);
      const summary = `Timed out after ${timeout / 1000} s waiting for ${what}.`;
      throw new Error([summary, problem, details].filter(Boolean).join('\n\n'));
    }
    await sleep(pause);
    await betweenChecks.getStore()?.();
  }
}

/** Repeats `check` until it neither throws nor returns `false`, and returns its result. */
export function eventually<T>(
  check: () => T | Promise<T>,
  options?: WaitOptions,
): Promise<Exclude<T, false>> {
  return poll(check, { what: 'a check to pass', ...options });
}
