import type { Cancel } from '../time/clock.ts';
import { Inbox } from './inbox.ts';
import type { Trigger } from './pass.ts';

/** Our last write to one object, as digests of the fields that we found, that we wanted and that were stored. */
export interface LastWrite {
  found: string;
  wanted: string;
  stored: string;
  at: number;
  /** How often in a row we have had to make this same write again. */
  repeats: number;
}

/** What a controller remembers of one primary between passes. Losing it costs requests, never correctness. */
export class Memory {
  readonly uid: string;
  readonly inbox: Inbox;
  generation: number | undefined;
  passes = 0;
  /** Failed passes in a row. */
  failures = 0;
  /** Passes in a row that had to look again at something that no watch covers. */
  rechecks = 0;
  /** The last pass failed, and went on at once all the same. */
  hurried = false;
  /** The result that the last pass logged. */
  result: string | undefined;
  /** The problem that was last reported in an Event, until it is over. */
  problem: string | undefined;
  /** The Events that the last pass recorded. */
  events: string[] = [];
  #lastWrites: Map<string, LastWrite> | undefined;
  #measures: Map<string, Cancel> | undefined;
  #interests: Cancel[] = [];

  constructor(uid: string, wake: (trigger: Trigger) => void) {
    this.uid = uid;
    this.inbox = new Inbox(wake);
  }

  get lastWrites(): Map<string, LastWrite> {
    return (this.#lastWrites ??= new Map<string, LastWrite>());
  }

  /** Swaps the last pass's subscriptions and held bodies for this one's, so that there is never a gap. */
  keep(interests: Cancel[]): void {
    for (const cancel of this.#interests) cancel();
    this.#interests = interests;
  }

  measured(name: string, remove: Cancel): void {
    (this.#measures ??= new Map()).set(name, remove);
  }

  dispose(): void {
    this.keep([]);
    for (const remove of this.#measures?.values() ?? []) remove();
  }
}
