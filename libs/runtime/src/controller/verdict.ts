import type { Outcome } from './outcome.ts';

/** The reason on the Ready condition. */
export type ReadyReason =
  'Reconciled' | 'Waiting' | 'InvalidSpec' | 'Conflict' | 'Failed' | 'Paused' | 'Deleting';

/** How a primary stands after a pass. */
export interface Verdict {
  reason: ReadyReason;
  message: string;
}

export const reconciled: Verdict = { reason: 'Reconciled', message: 'Everything is as specified' };

/** What a person can mend comes before what may mend itself. */
const urgency: ReadyReason[] = ['InvalidSpec', 'Conflict', 'Failed', 'Waiting'];

export function verdictOf(outcome: Outcome): Verdict {
  switch (outcome.state) {
    case 'waiting':
      return { reason: 'Waiting', message: outcome.message };
    case 'rejected':
      return { reason: outcome.reason, message: outcome.message };
    case 'failed':
      return { reason: 'Failed', message: outcome.message };
    default:
      return reconciled;
  }
}

/** The most urgent cause among some outcomes. Being blocked is an effect of another's, never a cause. */
export function overallVerdict(outcomes: Iterable<Outcome>): Verdict {
  const causes = [...outcomes].filter((outcome) => !('blockedBy' in outcome)).map(verdictOf);
  return urgency.flatMap((reason) => causes.filter((cause) => cause.reason === reason))[0] ?? reconciled;
}
