import type { Trigger } from '../../objects/inbox.ts';
import type { ActivePass } from '../../pass/active-pass.ts';
import { backoff, jitter, type Random } from '../../time/backoff.ts';

/** When a primary's next pass is due, if nothing changes before then. */
export interface WakeUp {
  cause: Trigger['cause'];
  delay: number;
}

/** Durations are milliseconds. */
export interface ScheduleOptions {
  pollInterval: number;
  maxInterval: number;
  random: Random;
}

const retries = { first: 250, longest: 60_000 };

/** Decides when one primary gets its next pass: a retry, a poll, or the time that the pass asked for. */
export class Schedule {
  readonly #options: ScheduleOptions;
  #generation: number | undefined;
  /** Failed passes in a row. */
  #failures = 0;
  /** Passes in a row that were outdated, or waited for something that no watch covers. */
  #rechecks = 0;
  /** True if the previous pass failed but was requeued without backoff. */
  #skippedBackoff = false;

  constructor(options: ScheduleOptions) {
    this.#options = options;
  }

  get isBackingOff(): boolean {
    return this.#failures + this.#rechecks > 0;
  }

  /** A new spec starts every backoff afresh. */
  noteGeneration(generation: number | undefined): void {
    if (generation !== this.#generation) this.#failures = this.#rechecks = 0;
    this.#generation = generation;
  }

  /** `latest` is a time by which a pass is needed anyway. Returns `undefined` if only a change is to cause one. */
  next(
    { errors, isOutdated, poll, wakeTime }: Pick<ActivePass, 'errors' | 'isOutdated' | 'poll' | 'wakeTime'>,
    now: number,
    latest = Infinity,
  ): WakeUp | undefined {
    const { pollInterval, maxInterval, random } = this.#options;
    const failed = errors.length > 0;
    this.#failures = failed ? this.#failures + 1 : 0;
    this.#rechecks = isOutdated || poll === 'soon' ? this.#rechecks + 1 : 0;
    const recheckAfter = (first: number): number =>
      backoff({ first, longest: pollInterval }, this.#rechecks, random);

    const due: WakeUp[] = [{ cause: 'poll', delay: Math.min(jitter(maxInterval, random), latest - now) }];
    if (failed) due.push({ cause: 'retry', delay: backoff(retries, this.#failures, random) });
    else if (isOutdated) due.push({ cause: 'retry', delay: recheckAfter(50) });
    else if (poll === 'soon') due.push({ cause: 'poll', delay: recheckAfter(1000) });
    else if (poll) due.push({ cause: 'poll', delay: jitter(pollInterval, random) });
    // After a failure, an immediate `wakeAt` is honoured every other time. So one dependent's failure does not hold
    // up another's next step, and a pass that always asks for one still backs off.
    if (wakeTime > now || !failed || !this.#skippedBackoff)
      due.push({ cause: 'wakeAt', delay: wakeTime - now });

    const next = due.reduce((earliest, other) => (other.delay < earliest.delay ? other : earliest));
    this.#skippedBackoff = failed && next.delay <= 0;
    return next.delay === Infinity ? undefined : next;
  }
}
