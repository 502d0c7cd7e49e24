import { isProblem, standardReasonOf, type Outcome } from '../outcome/outcome.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import type { ControllerMetrics } from '../telemetry/metrics.ts';
import { isRollout } from './rollout.ts';

/** Counts a pass that has ended. `ms` is how long it took. */
export function countPass(
  metrics: ControllerMetrics,
  pass: ActivePass,
  outcome: Outcome,
  { ms, isRequeued }: { ms: number; isRequeued: boolean },
): void {
  // The `result` label that controller-runtime would give.
  const ordinary = isRequeued ? 'requeue_after' : 'success';
  metrics.finished(pass.errors.length > 0 ? 'error' : pass.isOutdated ? 'requeue' : ordinary, ms);
  if (outcome.state === 'rejected') metrics.rejected();
  if (pass.deadline.isOverdue) metrics.timedOut();
  for (const change of pass.changes)
    if (change.verb === 'update' && isRollout(change)) metrics.rolledOut(change.kind.kind, 1);

  // An outdated pass has no result, so the last one stands.
  if (pass.isOutdated) return;
  const { memory } = pass;
  memory.stopCountingAsNotReady?.();
  memory.stopCountingAsNotReady = isProblem(outcome)
    ? metrics.notReady.add(outcome.reason, standardReasonOf(outcome), pass.stored.metadata.namespace)
    : undefined;
}
