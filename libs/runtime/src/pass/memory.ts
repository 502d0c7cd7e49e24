import type { Cancel } from '../time/clock.ts';
import type { Environment } from './environment.ts';
import { Inbox } from '../objects/inbox.ts';
import type { Trigger } from './pass.ts';
import { RepeatDetector } from '../objects/repeats.ts';

/** A subscription to changes, or a hold on a cached body. It lasts until the primary's next pass has ended. */
export interface Interest {
  cancel(): void;
}

/** State that is kept between the passes of one primary. A restart loses it, which only costs some extra requests. */
export class Memory {
  readonly inbox: Inbox;
  readonly repeats: RepeatDetector;
  #reported: Set<string> | undefined;
  #interests: Interest[] | undefined;
  #gauges: Map<string, Cancel> | undefined;

  constructor({ clock, recentWrites }: Environment, wake: (trigger: Trigger) => void) {
    this.inbox = new Inbox(wake, recentWrites);
    this.repeats = new RepeatDetector(clock);
  }

  /** True until this process has ended a pass on the primary. */
  get isFirstPass(): boolean {
    return this.#interests === undefined;
  }

  /** Replaces the last pass's subscriptions and held bodies with this one's, so that there is never a gap. */
  passEnded(started: number, interests: Interest[]): void {
    this.repeats.prune(started);
    for (const interest of this.#interests ?? []) interest.cancel();
    // The copy saves memory: V8 gives a growing array spare room for 16 more entries.
    this.#interests = interests.slice();
    this.inbox.passEnded();
  }

  /** True the first time that it is asked about this subject. */
  isFirstMention(subject: string): boolean {
    this.#reported ??= new Set();
    return this.#reported.size < this.#reported.add(subject).size;
  }

  /** Keeps the way to remove the primary's series of a gauge. */
  trackGauge(name: string, remove: Cancel): void {
    (this.#gauges ??= new Map()).set(name, remove);
  }

  dispose(): void {
    for (const interest of this.#interests ?? []) interest.cancel();
    for (const remove of this.#gauges?.values() ?? []) remove();
  }
}
