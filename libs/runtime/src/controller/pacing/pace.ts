/**
 * Every delay between two passes of one primary comes from this folder:
 *
 *     when the next pass is due, if nothing changes      `schedule.ts`: retries, polls, `wakeAt` and `maxInterval`
 *     how long a pass that is due must still wait        `minInterval` here, and `loop-guard.ts`
 */
import type { ActivePass } from '../../pass/active-pass.ts';
import { nextEventCheck } from '../../report/events.ts';
import type { Clock } from '../../time/clock.ts';
import { atOnce, LoopGuard } from './loop-guard.ts';
import { Schedule, type ScheduleOptions, type WakeUp } from './schedule.ts';

export interface PaceOptions extends ScheduleOptions {
  clock: Clock;
  minInterval: number;
}

/** The pace of one primary's passes. */
export class Pace {
  readonly #options: PaceOptions;
  readonly #loopGuard: LoopGuard;
  /** Dropped while it has nothing to remember, as for most primaries. */
  #schedule: Schedule | undefined;
  #earliestStart: number | undefined;

  constructor(options: PaceOptions) {
    this.#options = options;
    this.#loopGuard = new LoopGuard(options.clock);
  }

  /** True if its passes keep causing each other, and are held back for long enough for somebody to notice. */
  get isSlowed(): boolean {
    return this.#loopGuard.isSlowing;
  }

  /** Call it when a change asks for a pass. */
  passWanted(): void {
    this.#loopGuard.passWanted();
  }

  /** Returns how much longer a pass has to wait. If that is 0, the pass counts as started. */
  admit(byOutsider: boolean, generation: number | undefined): number {
    const { clock, minInterval } = this.#options;
    const tooEarlyBy = (this.#earliestStart ?? 0) - clock.elapsed();
    if (tooEarlyBy > 0) return tooEarlyBy;
    const delay = this.#loopGuard.admit(byOutsider, generation);
    if (delay === 0 && minInterval > 0) this.#earliestStart = clock.elapsed() + minInterval;
    return delay;
  }

  /** Returns when the next pass is due, or `undefined` if only a change is to cause one. */
  passEnded(pass: ActivePass): WakeUp | undefined {
    const schedule = this.#schedule ?? new Schedule(this.#options);
    schedule.noteGeneration(pass.stored.metadata.generation);
    const next = schedule.next(pass, this.#options.clock.now(), nextEventCheck(pass));
    this.#schedule = schedule.isBackingOff ? schedule : undefined;
    const goesOnAtOnce = next?.cause === 'wakeAt' && next.delay < atOnce;
    this.#loopGuard.passEnded({ wrote: pass.writesSent > 0, goesOnAtOnce });
    return next;
  }
}
