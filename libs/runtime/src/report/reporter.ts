import type { ActivePass } from '../pass/active-pass.ts';
import { isRejection, type PassResult, type Readiness } from '../pass/result.ts';
import type { ControllerMetrics, ResultLabel } from '../telemetry/metrics.ts';
import type { Cancel } from '../time/clock.ts';
import { EventReporter } from './events.ts';
import { LogReporter } from './log-line.ts';
import { Schedule, type ScheduleOptions, type WakeUp } from '../controller/pacing/schedule.ts';
import { StatusReporter } from './status.ts';

/** Reports the result of each pass of one primary: in its status, Events, the log and metrics. */
export class Reporter {
  readonly #status: StatusReporter;
  readonly #events = new EventReporter();
  readonly #log = new LogReporter();
  readonly #schedule: Schedule;
  readonly #metrics: ControllerMetrics;
  /** Set while the primary is counted as not Ready. */
  #stopCounting: Cancel | undefined;

  /** `resumes` is true if it replaces a reporter that was dropped: see `canBeDroppedAfter`. */
  constructor(schedule: ScheduleOptions, metrics: ControllerMetrics, resumes = false) {
    this.#status = new StatusReporter(resumes);
    this.#schedule = new Schedule(schedule);
    this.#metrics = metrics;
  }

  /** Writes status and Events. Returns the result, changed if the status could not be written. Never throws. */
  async publish(pass: ActivePass, result: PassResult): Promise<PassResult> {
    const before = pass.primary.stored;
    const published = await this.#status.report(pass, result);
    await this.#events.report(pass, before, published);
    return published;
  }

  /** True if, after this result, it has nothing to remember. Most primaries then need no reporter between passes. */
  canBeDroppedAfter({ ready, errors, recheck }: PassResult): boolean {
    const isDone = ready?.reason === 'Reconciled' && errors.length === 0 && (recheck ?? 'poll') === 'poll';
    return isDone && this.#status.remembersNothing && this.#events.remembersNothing;
  }

  /** Counts and logs a pass that has ended, and returns when the next is due. */
  finish(pass: ActivePass, result: PassResult): WakeUp | undefined {
    const now = pass.environment.clock.now();
    const took = Math.max(0, now - pass.now);
    this.#schedule.noteGeneration(pass.primary.stored.metadata.generation);
    const next = this.#schedule.next(result, now, this.#events.nextCheck);
    this.#metrics.finished(labelOf(result, next), took);
    if (isRejection(result.ready)) this.#metrics.rejected();
    if (pass.deadline.signal.aborted) this.#metrics.timedOut();
    for (const kind of pass.writer.rollouts) this.#metrics.rolledOut(kind, 1);
    // An outdated pass has no result, so the last one stands.
    if (result.recheck !== 'outdated') this.#count(result.ready);
    this.#log.report(pass, result, took, next?.delay);
    return next;
  }

  /** Call it when the primary is gone, or no longer ours. */
  dispose(): void {
    this.#count(undefined);
  }

  #count(ready: Readiness | undefined): void {
    this.#stopCounting?.();
    this.#stopCounting =
      ready && ready.reason !== 'Reconciled' ? this.#metrics.notReady.add(ready) : undefined;
  }
}

/** The `result` label that controller-runtime would give. */
function labelOf({ errors, recheck }: PassResult, next: WakeUp | undefined): ResultLabel {
  if (errors.length > 0) return 'error';
  if (recheck === 'outdated') return 'requeue';
  return next?.cause === 'wakeAt' ? 'requeue_after' : 'success';
}
