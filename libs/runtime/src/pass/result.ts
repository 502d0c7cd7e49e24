import type { DependentResult, Outcome } from '../outcome/outcome.ts';

/** The reason and message of a condition. */
export interface Readiness {
  reason: 'Reconciled' | 'Waiting' | 'InvalidSpec' | 'Conflict' | 'Failed' | 'Paused' | 'Deleting';
  message: string;
  /** The reason that an author gave to `wait` or `reject`. It is shown in place of `reason`. */
  ownReason?: string | undefined;
}

/** What one of an author's own conditions says. */
export interface ConditionState {
  /** `true` and `false` become `True` and `False`. */
  status: boolean | 'Unknown';
  /** A word in PascalCase. */
  reason: string;
  /** Default: none. */
  message?: string | undefined;
}

/** An Event to record on the primary. */
export interface EventDraft {
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
  /** Milliseconds after which a lasting Warning is sent again. Default: shortly before it would expire. */
  every?: number | undefined;
}

/** The result of a pass. Status, Events, the log line, metrics and the next wake-up follow from this. */
export interface PassResult {
  /** The Ready condition. `undefined` if the primary is gone or no longer ours, or the pass was outdated. */
  ready: Readiness | undefined;
  /** Those of the dependents that have a condition, by id. */
  outcomes: ReadonlyMap<string, Outcome>;
  /** Status fields to set, or to clear where the value is `undefined`. The others stay as they are. */
  fields: Record<string, unknown>;
  /** The author's own conditions to set, or to remove where the value is `undefined`. */
  conditions: Record<string, ConditionState | undefined>;
  /** What was thrown, by dependents or by the runtime's own requests. Any of it means a retry. */
  errors: readonly unknown[];
  /** The most pressing of the dependents' rechecks. */
  recheck: DependentResult['recheck'];
  /** The earliest time asked for with `wakeAt`, or `Infinity`. */
  wakeAt: number;
  /** The Events asked for with `warn` and `note`. */
  events: readonly EventDraft[];
}

/** The result of a pass that found nothing to do and nothing to say. */
export const noResult: PassResult = {
  ready: undefined,
  outcomes: new Map(),
  fields: {},
  conditions: {},
  errors: [],
  recheck: undefined,
  wakeAt: Infinity,
  events: [],
};

export const reconciled: Readiness = { reason: 'Reconciled', message: 'Everything is as specified' };

/** A problem that needs a person is reported before one that may go away by itself. */
const reasonsByUrgency = ['InvalidSpec', 'Conflict', 'Failed', 'Waiting'] as const;
const rechecksByUrgency = ['outdated', 'soon', 'poll'] as const;

/** Sums up what some dependents found. */
export function summarise(
  outcomes: Outcome[],
  rechecks: DependentResult['recheck'][],
): Pick<PassResult, 'ready' | 'errors' | 'recheck'> {
  const recheck = rechecksByUrgency.find((candidate) => rechecks.includes(candidate));
  // Being blocked is an effect of another dependent's outcome, never the cause to report.
  const causes = outcomes.filter((outcome) => !('blockedBy' in outcome)).map(readinessOf);
  const [cause] = reasonsByUrgency.flatMap((reason) => causes.filter((other) => other.reason === reason));
  return {
    ready: recheck === 'outdated' ? undefined : (cause ?? reconciled),
    errors: outcomes.flatMap((outcome) => (outcome.state === 'failed' ? [outcome.error] : [])),
    recheck,
  };
}

export function readinessOf(outcome: Outcome): Readiness {
  switch (outcome.state) {
    case 'waiting':
      return { reason: 'Waiting', message: outcome.message, ownReason: outcome.ownReason };
    case 'rejected':
      return { reason: outcome.reason, message: outcome.message, ownReason: outcome.ownReason };
    case 'failed':
      return { reason: 'Failed', message: outcome.message };
    default:
      return reconciled;
  }
}

export function isRejection(ready: { reason: string } | undefined): boolean {
  return ready?.reason === 'InvalidSpec' || ready?.reason === 'Conflict';
}
