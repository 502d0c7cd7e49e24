import type { Interest } from '../objects/context.ts';
import { Inbox, type Wakeable } from '../objects/inbox.ts';
import { RepeatDetector } from '../objects/repeats.ts';
import type { Cancel } from '../time/clock.ts';
import type { Environment } from './environment.ts';
import type { EventDraft } from './findings.ts';

/** An Event whose cause was still there in the last pass. */
export interface ActiveEvent {
  event: EventDraft;
  /** When to make sure that the cluster still has it. Never, for a Normal Event. */
  checkAt: number;
  /** True if the last attempt to send or check it failed. */
  failed: boolean;
}

/** The Events that a primary's last pass left standing. */
export interface EventHistory {
  /** The problem that was last reported, until it is over. */
  problem: string | undefined;
  /** Passes in a row in which an Event could not be sent. Its message may be another each time. */
  failures: number;
  active: Map<string, ActiveEvent>;
}

/**
 * State that is kept between the passes of one primary. A restart loses it, which only costs some extra requests.
 * There is one for each primary, so most of it is made only when it is needed.
 */
export class Memory {
  readonly inbox: Inbox;
  readonly repeats: RepeatDetector;
  events: EventHistory | undefined;
  /** Only another version of the operator can leave an obsolete condition or an unknown dependent, so we look once. */
  hasRemovedObsoleteConditions = false;
  hasLookedForUnknownDependents = false;
  /** By the id of an external dependent, the UIDs of the objects that its cleanup reads. A change replaces the whole. */
  heldReads: Record<string, string[] | undefined> | undefined;
  /** True from the time that a pass sees our finalizer on the primary, until a pass takes it off. */
  needsFinalizer = false;
  /** The `result` of the last log line. */
  lastResult: string | undefined;
  /** Set while the primary is counted in the gauge of resources that are not Ready. */
  stopCountingAsNotReady: Cancel | undefined;
  #mentioned: Set<string> | undefined;
  #interests: Interest[] | undefined;
  #gauges: Map<string, Cancel> | undefined;

  constructor({ clock, recentWrites }: Environment, primary: Wakeable) {
    this.inbox = new Inbox(primary, recentWrites);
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

  setHeldReads(dependent: string, uids: string[]): void {
    if (this.heldReads?.[dependent]?.join() !== uids.join())
      this.heldReads = { ...this.heldReads, [dependent]: uids };
  }

  /** True the first time that it is asked about this subject. */
  isFirstMention(subject: string): boolean {
    this.#mentioned ??= new Set();
    return this.#mentioned.size < this.#mentioned.add(subject).size;
  }

  /** Keeps the way to remove the primary's series of a gauge. */
  trackGauge(name: string, remove: Cancel): void {
    (this.#gauges ??= new Map()).set(name, remove);
  }

  dispose(): void {
    for (const interest of this.#interests ?? []) interest.cancel();
    for (const remove of this.#gauges?.values() ?? []) remove();
    this.stopCountingAsNotReady?.();
  }
}
