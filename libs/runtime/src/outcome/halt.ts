/** How a dependent ends early: `wait` and `reject` throw, and the workflow turns that into an outcome. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { describeError } from '../errors.ts';
import { checkedName } from '../kinds/stored-names.ts';
import type { DependentResult, Outcome, Rejection } from './outcome.ts';

type HaltResult = DependentResult & { outcome: Extract<Outcome, { state: 'waiting' | 'rejected' }> };

class Halt extends Error {
  readonly result: HaltResult;

  constructor(result: HaltResult) {
    super(result.outcome.message);
    this.result = result;
  }
}

/** The first halt inside the callback that is running now. */
const currentCallback = new AsyncLocalStorage<{ halt?: Halt }>();

/** How a wait shows in conditions. */
export interface WaitOptions {
  /** A word in PascalCase, such as `Provisioning`. Default `Waiting`. */
  reason?: string;
}

/** Ends the dependent as waiting: no error and no retry. The message should say what for. */
export function wait(message: string, { reason = 'Waiting' }: WaitOptions = {}): never {
  return halt({
    outcome: { state: 'waiting', message, ...(reason !== 'Waiting' && { ownReason: ownReason(reason) }) },
  });
}

/**
 * Ends the dependent as rejected: no error, and no quick retry. The message should say what to change.
 * The reason is `InvalidSpec`, `Conflict` or a word of your own in PascalCase, such as `QuotaExceeded`.
 */
export function reject(reason: Rejection | (string & {}), message: string): never {
  if (!isBuiltInRejection(reason))
    return halt({
      outcome: { state: 'rejected', reason: 'InvalidSpec', message, ownReason: ownReason(reason) },
    });
  // A conflict is polled, because the other holder of a name can give it up without any watch event.
  const recheck = reason === 'Conflict' ? 'soon' : undefined;
  return halt({ outcome: { state: 'rejected', reason, message }, recheck });
}

function isBuiltInRejection(reason: string): reason is Rejection {
  return reason === 'InvalidSpec' || reason === 'Conflict';
}

/** People and alerts rely on what the runtime's own reasons mean. */
function ownReason(reason: string): string {
  const reserved = [
    'Reconciled',
    'Absent',
    'Waiting',
    'InvalidSpec',
    'Conflict',
    'Failed',
    'Paused',
    'Deleting',
  ];
  if (reserved.includes(reason))
    throw new Error(`The reason ${reason} means something else. Choose another word`);
  return checkedName(reason, 'a reason');
}

/** Ends the dependent because an object changed during the pass. The pass reports nothing and runs again. */
export function outdated(message: string): never {
  return halt({ outcome: { state: 'waiting', message }, recheck: 'outdated' });
}

export function halt(result: HaltResult): never {
  return rethrow(new Halt(result));
}

/** Throws a value. A `Halt` is also recorded on the running callback, so that a `catch` there cannot cancel it. */
export function rethrow(thrown: unknown): never {
  const callback = currentCallback.getStore();
  if (callback && thrown instanceof Halt) callback.halt ??= thrown;
  throw thrown;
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

/** What a thrown value means for the dependent that threw it. */
export function resultOfThrown(error: unknown): DependentResult {
  if (error instanceof Halt) return error.result;
  return { outcome: { state: 'failed', message: describeError(error), error } };
}
