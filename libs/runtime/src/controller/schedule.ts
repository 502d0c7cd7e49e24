import type { PassResult } from '../telemetry/metrics.ts';
import { backoff, jitter, type Random } from '../time/backoff.ts';
import type { Trigger } from './pass.ts';
import type { Lane } from './queue.ts';

/** When a primary's next pass is due, if nothing changes before then. */
export interface NextPass {
  cause: Trigger['cause'];
  lane: Lane;
  delay: number;
}

/** What the next pass's time depends on. Durations are milliseconds. */
export interface Pacing {
  /** Failed passes in a row, this one included. */
  failures: number;
  /** Passes in a row that were outdated or waited for something unwatched, this one included. */
  rechecks: number;
  outdated: boolean;
  polls: boolean;
  /** Until the time asked for with `wakeAt`. */
  untilWake: number;
  /** The pass before this one failed, and went on at once all the same. */
  hurried: boolean;
  pollInterval: number;
  maxInterval: number;
}

const retries = { first: 250, longest: 60_000 };

export function nextPass(pacing: Pacing, random: Random): NextPass | undefined {
  const { failures, rechecks, outdated, untilWake, pollInterval, maxInterval } = pacing;
  const due: NextPass[] = [{ cause: 'poll', lane: 'backlog', delay: jitter(maxInterval, random) }];
  if (failures > 0) {
    due.push({ cause: 'retry', lane: 'backlog', delay: backoff(retries, failures, random) });
  } else if (rechecks > 0) {
    const delay = backoff({ first: outdated ? 50 : 1000, longest: pollInterval }, rechecks, random);
    due.push({ cause: outdated ? 'retry' : 'poll', lane: 'backlog', delay });
  } else if (pacing.polls) {
    due.push({ cause: 'poll', lane: 'backlog', delay: jitter(pollInterval, random) });
  }
  // One dependent's failure must not hold up another's next step, but asking every time must not undo the backoff.
  if (untilWake > 0 || failures === 0 || !pacing.hurried)
    due.push({ cause: 'wakeAt', lane: 'fresh', delay: untilWake });
  const next = due.reduce((earliest, other) => (other.delay < earliest.delay ? other : earliest));
  return next.delay === Infinity ? undefined : next;
}

/** The `result` label that controller-runtime would give. */
export function resultOf({ failures, outdated }: Pacing, next: NextPass | undefined): PassResult {
  if (failures > 0) return 'error';
  if (outdated) return 'requeue';
  return next?.cause === 'wakeAt' ? 'requeue_after' : 'success';
}
