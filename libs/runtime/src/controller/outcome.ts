import { AsyncLocalStorage } from 'node:async_hooks';
import { describeError } from '../telemetry/log.ts';

/** Why only a change can help. */
export type Rejection = 'InvalidSpec' | 'Conflict';

/** How a dependent ended in one pass. */
export type Outcome<O = unknown> =
  | { state: 'ready'; value: O }
  /** `value` is there if only the `ready` check is unmet; `blockedBy`, if the dependent never got to run. */
  | { state: 'waiting'; message: string; value?: O; blockedBy?: string }
  | { state: 'absent'; value?: undefined }
  | { state: 'rejected'; reason: Rejection; message: string; value?: undefined }
  | { state: 'failed'; message: string; error: unknown; value?: undefined };

type HaltOutcome = Extract<Outcome<never>, { state: 'waiting' | 'rejected' }>;

class Halt extends Error {
  readonly outcome: HaltOutcome;

  constructor(outcome: HaltOutcome) {
    super(outcome.message);
    this.outcome = outcome;
  }
}

/** The pass worked from an object that has changed since. It ends quietly and runs again. */
export class Outdated extends Error {
  override readonly name = 'Outdated';
}

const callbacks = new AsyncLocalStorage<{ halt?: Halt }>();

/** Ends the dependent as waiting: no error and no retry. The message should say what for. */
export function wait(message: string): never {
  return halt({ state: 'waiting', message });
}

/** Ends the dependent as rejected: no retry until something changes. The message should say what to change. */
export function reject(reason: Rejection, message: string): never {
  return halt({ state: 'rejected', reason, message });
}

function halt(outcome: HaltOutcome): never {
  const thrown = new Halt(outcome);
  const callback = callbacks.getStore();
  if (callback) callback.halt ??= thrown;
  throw thrown;
}

/** Calls an author's function so that its `wait` or `reject` holds even if a `catch` of its own swallows it. */
export async function call<T>(callback: () => T | Promise<T>): Promise<T> {
  const record: { halt?: Halt } = {};
  try {
    const value = await callbacks.run(record, callback);
    if (!record.halt) return value;
  } catch (error) {
    throw record.halt ?? error;
  }
  throw record.halt;
}

/** Stops a callback that has swallowed its own `wait` or `reject` from going on to write. */
export function throwIfHalted(): void {
  const thrown = callbacks.getStore()?.halt;
  if (thrown) throw thrown;
}

/** What a thrown value means for the dependent that threw it. */
export function outcomeOf(error: unknown): Outcome<never> {
  if (error instanceof Halt) return error.outcome;
  if (error instanceof Outdated) return { state: 'waiting', message: error.message };
  return { state: 'failed', message: describeError(error), error };
}
