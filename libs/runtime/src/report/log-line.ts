import { describeError, describeErrors } from '../errors.ts';
import { isProblem, standardReasonOf, type Outcome } from '../outcome/outcome.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { publishable } from './message.ts';
import { recordOf } from './write-record.ts';

/**
 * Logs one line for a pass, at debug level if it brings no news. `ms` is how long the pass took, and `nextIn` the time
 * until the next.
 */
export function logPass(pass: ActivePass, outcome: Outcome, ms: number, nextIn: number | undefined): void {
  const { log, triggers, memory, changes, errors, writesSent: writes } = pass;
  const wrote = changes.length > 0 ? changes.map(recordOf) : undefined;
  const result = resultOf(pass, outcome);
  const isNews = writes > 0 || !!wrote || (result !== memory.lastResult && result !== 'Reconciled');
  memory.lastResult = result;

  if (errors.length > 0) {
    const message = publishable(describeErrors(errors), pass.redactor.redact);
    // Only an Error is logged without its properties, and anything can be thrown.
    const stacks = errors.map((error) => (error instanceof Error ? error : describeError(error)));
    const retryInMs = nextIn && Math.round(nextIn);
    const fields = { result: 'Failed', message, triggers, writes, wrote, ms, retryInMs, errors: stacks };
    return log.error('Pass finished', fields);
  }
  const problem = isProblem(outcome) ? outcome : undefined;
  const reason = problem?.reason === result ? undefined : problem?.reason;
  const message = problem && publishable(problem.message, pass.redactor.redact);
  const level = !isNews ? 'debug' : outcome.state === 'rejected' ? 'warn' : 'info';
  log[level]('Pass finished', { result, reason, message, triggers, writes, wrote, ms });
}

function resultOf({ isOutdated }: ActivePass, outcome: Outcome): string {
  if (outcome.state === 'absent') return isOutdated ? 'Outdated' : 'Released';
  return outcome.state === 'ready' ? 'Reconciled' : standardReasonOf(outcome);
}
