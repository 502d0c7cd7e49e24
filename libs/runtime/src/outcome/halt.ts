/**
 * How work ends early. `wait` and `reject` throw, and the pass turns what was thrown into an outcome.
 *
 * A `catch` in an author's code must not cancel them: it may have been written for a driver's errors. So each is also
 * noted on the callback that is running, which then cannot write, and ends with that outcome whatever it returns.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import { describeError } from '../errors.ts';
import { checkedName } from '../kinds/stored-names.ts';
import {
  mostUrgent,
  standardReasons,
  waiting,
  type Attempt,
  type Problem,
  type Rejection,
} from './outcome.ts';

class Halt extends Error {
  readonly outcome: Problem<never>;

  constructor(outcome: Problem<never>) {
    super(outcome.message);
    this.outcome = outcome;
  }
}

/** What `outdated` throws. */
export class Outdated extends Halt {}

/** What `standAside` throws. */
export class StoodAside extends Halt {}

/** The first halt inside the callback that is running now. */
const currentCallback = new AsyncLocalStorage<{ halt?: Halt }>();

/** What follows a rejection. */
export interface RejectOptions {
  /**
   * Try again after 1 s, doubling up to `--poll-interval`. Use it if the cause can end with no change in Kubernetes,
   * as when a server is upgraded. Default `false`, except that a `Conflict` is always tried again.
   */
  poll?: boolean;
}

/** How a wait shows in conditions, and what follows it. */
export interface WaitOptions {
  /** A word in PascalCase, such as `Provisioning`. Default `Waiting`. */
  reason?: string;
  /** Look again after 1 s, doubling up to `--poll-interval`. Default `false`: a change to what was read ends the wait. */
  poll?: boolean;
}

/** Ends the dependent as waiting: no error and no retry. The message should say what for. */
export function wait(message: string, { reason = 'Waiting', poll }: WaitOptions = {}): never {
  if (reason !== 'Waiting') assertFree(reason);
  return rethrow(new Halt({ ...waiting(message, reason), ...(poll && { poll }) }));
}

/**
 * Ends the dependent as rejected: no error, and no quick retry. The message should say what to change.
 * The reason is `InvalidSpec`, `Conflict` or a word of your own in PascalCase, such as `QuotaExceeded`.
 */
export function reject(reason: Rejection | (string & {}), message: string, options?: RejectOptions): never {
  if (reason !== 'InvalidSpec' && reason !== 'Conflict') assertFree(reason);
  // The other holder of a name can give it up without any watch event.
  const poll = reason === 'Conflict' || options?.poll;
  return rethrow(new Halt({ state: 'rejected', reason, message, ...(poll && { poll }) }));
}

/**
 * Ends the dependent because another install of the operator looks after this primary. The pass writes no status, and
 * keeps the finalizer on. It records a Warning with this message, and looks again after a while.
 */
export function standAside(message: string): never {
  return rethrow(new StoodAside({ ...waiting(message), poll: true }));
}

function assertFree(reason: string): void {
  if (['Reconciled', 'Absent', ...standardReasons].includes(reason))
    throw new Error(`The reason ${reason} means something else. Choose another word`);
  checkedName(reason, 'a reason');
}

/** Ends the dependent because an object changed during the pass. The pass reports nothing and runs again. */
export function outdated(message: string): never {
  return rethrow(new Outdated(waiting(message)));
}

/** Throws a value. A halt is also noted on the running callback. */
export function rethrow(thrown: unknown): never {
  const callback = currentCallback.getStore();
  if (callback && thrown instanceof Halt) callback.halt ??= thrown;
  throw thrown;
}

/**
 * Returns the values of some attempts if all are ready. Otherwise ends the dependent with the most urgent of their
 * problems, just as if that had not been caught.
 */
export function assertReady<T>(outcomes: readonly Attempt<T>[]): T[] {
  const problem = mostUrgent(outcomes);
  if (problem?.state === 'failed') throw problem.error;
  if (problem) rethrow(new Halt(problem as Problem<never>));
  return outcomes.map(({ value }) => value as T);
}

/** Calls an author's function so that its `wait` or `reject` holds even if a `catch` of its own swallows it. */
export async function runCallback<T>(callback: () => T | Promise<T>): Promise<T> {
  const record: { halt?: Halt } = {};
  try {
    const value = await currentCallback.run(record, callback);
    if (!record.halt) return value;
  } catch (error) {
    throw record.halt ?? error;
  }
  throw record.halt;
}

/** Stops a callback that has swallowed its own `wait` or `reject` from going on to write. */
export function throwIfHalted(): void {
  const thrown = currentCallback.getStore()?.halt;
  if (thrown) throw thrown;
}

/** What a thrown value means for the work that threw it. */
export function problemOf(error: unknown): Problem<never> {
  if (error instanceof Halt) return error.outcome;
  return { state: 'failed', reason: 'Failed', message: describeError(error), error };
}
