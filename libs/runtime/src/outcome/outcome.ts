/**
 * How a piece of work ended. There is one type for that, whether the work is one item of `pass.attempt`, one dependent
 * or a whole pass. A pass takes the outcome of its most urgent dependent, and that becomes the condition Ready:
 *
 *     Secret      ready
 *     Database    rejected   Conflict: the name is taken
 *     User        waiting    blocked by Database
 *     Ingress     absent     it is switched off
 *     -----------------------------------------------------
 *     the pass    rejected   Conflict: the name is taken
 *
 * Some outcomes of a pass have no dependent behind them. It is `waiting` while its primary is paused or being deleted,
 * `rejected` if the spec does not fit its schema, and `failed` if the status cannot be written. It is `absent` if there
 * is nothing to say: the primary has gone or is no longer ours, or the pass was outdated.
 *
 * Work ends early by throwing. `wait`, `reject` and `outdated` look like plain calls, but never return. The runtime calls
 * an author's code through `runCallback`, so that they take effect even if that code catches them.
 */

/** The runtime's own reasons for a rejection. */
export type Rejection = 'InvalidSpec' | 'Conflict';

/** How a dependent ended in one pass. */
export type Outcome<O = unknown> =
  { state: 'ready'; value: O } | { state: 'absent'; value?: undefined } | Problem<O>;

/** An outcome that keeps the primary from being Ready. Conditions show its `reason` and `message`. */
export type Problem<O = unknown> =
  | {
      state: 'waiting';
      /** `Waiting`, or the reason that was given to `wait`. */
      reason: string;
      message: string;
      /** The output, if only the `ready` check is unmet. */
      value?: O;
      /** The dependent that it needs, if it never got to run. */
      blockedBy?: string;
      /** Set if no watch will report the end of the wait, so that a timer has to. */
      poll?: true;
    }
  | { state: 'rejected'; reason: Rejection | (string & {}); message: string; value?: undefined; poll?: true }
  | { state: 'failed'; reason: 'Failed'; message: string; error: unknown; value?: undefined };

/** How the callback of `pass.attempt` ended: any outcome but `absent`. */
export type Attempt<O> = { state: 'ready'; value: O } | Problem<never>;

export const absent = { state: 'absent' } as const;

export function isProblem<O>(outcome: Outcome<O>): outcome is Problem<O> {
  return outcome.state !== 'ready' && outcome.state !== 'absent';
}

export function waiting(message: string, reason = 'Waiting'): Extract<Problem<never>, { state: 'waiting' }> {
  return { state: 'waiting', reason, message };
}

/** The reasons that people and alerts rely on. A problem that needs a person comes before one that may pass. */
export const standardReasons = ['InvalidSpec', 'Conflict', 'Failed', 'Waiting', 'Paused', 'Deleting'];

/** The standard reason that a problem counts as. That is its own, unless an author has chosen another word. */
export function standardReasonOf({ state, reason }: Problem): string {
  if (standardReasons.includes(reason)) return reason;
  return state === 'rejected' ? 'InvalidSpec' : 'Waiting';
}

/** Returns the problem to report, or `undefined` if there is none. Of equals, the first wins. */
export function mostUrgent(outcomes: Iterable<Outcome>): Problem | undefined {
  const rankOf = (problem: Problem): number => standardReasons.indexOf(standardReasonOf(problem));
  let found: Problem | undefined;
  for (const outcome of outcomes) {
    // Being blocked is an effect of another dependent's outcome, never the cause to report.
    if (!isProblem(outcome) || 'blockedBy' in outcome) continue;
    if (!found || rankOf(outcome) < rankOf(found)) found = outcome;
  }
  return found;
}

/** The reason and message of the condition Ready, after a pass that had something to say. */
export function readyAfter(outcome: Exclude<Outcome, typeof absent>): { reason: string; message: string } {
  return outcome.state === 'ready'
    ? { reason: 'Reconciled', message: 'Everything is as specified' }
    : { reason: outcome.reason, message: outcome.message };
}
