import { describeError, type LogLevel } from '../telemetry/log.ts';
import type { ControllerMetrics } from '../telemetry/metrics.ts';
import type { ActivePass } from './active-pass.ts';
import type { Conclusion } from './reconcile.ts';
import { nextPass, resultOf, type NextPass, type Pacing } from './schedule.ts';

/** Counts, measures and logs a pass that has ended, and says when the next is due. */
export function account(
  pass: ActivePass,
  conclusion: Conclusion,
  metrics: ControllerMetrics,
  maxInterval: number,
): NextPass | undefined {
  const { memory, outdated, recheck } = pass;
  const { clock, random, pollInterval } = pass.environment;
  const now = clock.now();
  memory.passes++;
  memory.failures = conclusion.errors.length > 0 ? memory.failures + 1 : 0;
  memory.rechecks = outdated || recheck === 'soon' ? memory.rechecks + 1 : 0;
  const { failures, rechecks } = memory;
  const pacing: Pacing = {
    failures,
    rechecks,
    outdated,
    polls: !!recheck,
    untilWake: pass.wakeTime - now,
    hurried: memory.hurried,
    pollInterval,
    maxInterval,
  };
  const next = nextPass(pacing, random);
  memory.hurried = failures > 0 && next !== undefined && next.delay <= 0;

  const took = Math.max(0, now - pass.now);
  metrics.finished(resultOf(pacing, next), took);
  if (isRejected(conclusion)) metrics.rejected();
  if (pass.deadline.signal.aborted) metrics.timedOut();
  logPass(pass, conclusion, took, next);
  return next;
}

function isRejected({ verdict }: Conclusion): boolean {
  return verdict?.reason === 'InvalidSpec' || verdict?.reason === 'Conflict';
}

function logPass(pass: ActivePass, conclusion: Conclusion, ms: number, next: NextPass | undefined): void {
  const { memory, triggers } = pass;
  const { verdict, errors } = conclusion;
  const writes = pass.writes.count;
  const result = verdict?.reason ?? (pass.outdated ? 'Outdated' : 'Released');
  const isNews = writes > 0 || (result !== memory.result && result !== 'Reconciled');
  memory.result = result;

  if (errors.length > 0) {
    const message = errors.map((error) => describeError(error)).join('; ');
    const retryInMs = next && Math.round(next.delay);
    return pass.log.error('Pass finished', {
      result: 'Failed',
      message,
      triggers,
      writes,
      ms,
      retryInMs,
      errors,
    });
  }
  const level: LogLevel = !isNews ? 'debug' : isRejected(conclusion) ? 'warn' : 'info';
  const message = result === 'Reconciled' ? undefined : verdict?.message;
  pass.log[level]('Pass finished', { result, message, triggers, writes, ms });
}
