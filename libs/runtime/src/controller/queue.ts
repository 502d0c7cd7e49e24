import type { Cancel, Clock } from '../time/clock.ts';

/** `fresh` is for what somebody has just done; `backlog`, for start-up, polls and retries. */
export type Lane = 'fresh' | 'backlog';

/** One run of one key. */
export interface Turn<Reason> {
  key: string;
  reasons: Reason[];
  /** Milliseconds since the key joined a lane. */
  waited: number;
}

export interface TurnEnd {
  /** Work that the turn left running. The key stays taken until it settles, but the worker is free before that. */
  lingering?: Promise<unknown> | undefined;
  /** The turn did not run. It is to be offered again, with its reasons and in its lane, after this many milliseconds at the latest. */
  postponeBy?: number;
}

export interface QueueOptions<Reason> {
  /** The number of workers in each group. */
  concurrency: number;
  /** Names the group whose workers run a key. Default: all are in one. */
  groupOf?: ((key: string) => string) | undefined;
  clock: Clock;
  /** Must not reject. */
  run: (turn: Turn<Reason>) => Promise<TurnEnd | undefined>;
}

interface Entry<Reason> {
  key: string;
  reasons: Reason[];
  /** Set while a run is wanted. */
  lane: Lane | undefined;
  /** Set while it stands in a lane. */
  group: Group<Entry<Reason>> | undefined;
  since: number;
  taken: boolean;
  cancelTimer: Cancel | undefined;
}

/** While both lanes are busy, one start in this many goes to the backlog. */
const backlogShare = 8;
const maxReasons = 8;

/** First in, first out, with removal from the middle. */
class Line<T> {
  readonly items = new Set<T>();
  // A Set's iterator sees later additions. A new one for each item would scan past all that were deleted.
  readonly #cursor = this.items.values();

  take(): T | undefined {
    const item = this.items.size > 0 ? this.#cursor.next().value : undefined;
    if (item) this.items.delete(item);
    return item;
  }
}

/** Some workers, and the two lanes that they take from. */
class Group<T> {
  readonly lanes = { fresh: new Line<T>(), backlog: new Line<T>() };
  busyWorkers = 0;
  #starts = 0;

  get depth(): number {
    return this.lanes.fresh.items.size + this.lanes.backlog.items.size;
  }

  take(): T | undefined {
    if (this.depth === 0) return undefined;
    const { fresh, backlog } = this.lanes;
    const backlogsTurn = ++this.#starts % backlogShare === 0;
    return backlogsTurn ? (backlog.take() ?? fresh.take()) : (fresh.take() ?? backlog.take());
  }
}

/**
 * A work queue. However often a key is added while it waits, it runs once. It never runs twice at a time, and a key
 * that is added while it runs is run again afterwards.
 */
export class Queue<Reason> {
  readonly #options: QueueOptions<Reason>;
  readonly #entries = new Map<string, Entry<Reason>>();
  readonly #groups = new Map<string, Group<Entry<Reason>>>();
  readonly #workers = new Map<string, number>();
  readonly #unfinished = new Set<Promise<unknown>>();
  #stopped = false;
  #dispatching = false;

  constructor(options: QueueOptions<Reason>) {
    this.#options = options;
  }

  get load(): { depth: number; running: number[] } {
    const now = this.#options.clock.elapsed();
    const depth = this.#groups.values().reduce((sum, group) => sum + group.depth, 0);
    return { depth, running: [...this.#workers.values()].map((started) => now - started) };
  }

  add(key: string, reason: Reason, lane: Lane): void {
    const entry = this.#entry(key);
    if (entry.reasons.length < maxReasons && !entry.reasons.includes(reason)) entry.reasons.push(reason);
    this.#want(entry, lane);
  }

  #want(entry: Entry<Reason>, lane: Lane): void {
    if (entry.lane === lane || entry.lane === 'fresh') return;
    if (entry.lane) entry.group?.lanes.backlog.items.delete(entry);
    else entry.since = this.#options.clock.elapsed();
    entry.lane = lane;
    this.#line(entry);
  }

  /** A key has one timer. Setting it replaces the last, and the start of a run clears it. */
  addLater(key: string, reason: Reason, lane: Lane, delay: number): void {
    const entry = this.#entry(key);
    entry.cancelTimer?.();
    entry.cancelTimer = this.#options.clock.after(delay, () => {
      entry.cancelTimer = undefined;
      this.add(key, reason, lane);
    });
  }

  /** Starts nothing more, and resolves when all that was started has ended. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#unfinished);
    for (const entry of this.#entries.values()) entry.cancelTimer?.();
  }

  #entry(key: string): Entry<Reason> {
    let entry = this.#entries.get(key);
    if (entry) return entry;
    entry = {
      key,
      reasons: [],
      lane: undefined,
      group: undefined,
      since: 0,
      taken: false,
      cancelTimer: undefined,
    };
    this.#entries.set(key, entry);
    return entry;
  }

  #line(entry: Entry<Reason>): void {
    if (entry.taken || !entry.lane) return;
    const name = this.#options.groupOf?.(entry.key) ?? '';
    entry.group = this.#groups.get(name) ?? new Group();
    this.#groups.set(name, entry.group);
    entry.group.lanes[entry.lane].items.add(entry);
    this.#dispatchSoon();
  }

  /** Runs that need no I/O would otherwise follow each other without a gap, and starve the watches. */
  #dispatchSoon(): void {
    if (this.#dispatching) return;
    this.#dispatching = true;
    this.#options.clock.after(0, () => {
      this.#dispatching = false;
      for (const [name, group] of this.#groups) {
        this.#dispatch(group);
        if (group.busyWorkers + group.depth === 0) this.#groups.delete(name);
      }
    });
  }

  #dispatch(group: Group<Entry<Reason>>): void {
    while (!this.#stopped && group.busyWorkers < this.#options.concurrency) {
      const entry = group.take();
      if (!entry) return;
      const run = this.#run(entry, group).finally(() => this.#unfinished.delete(run));
      this.#unfinished.add(run);
    }
  }

  async #run(entry: Entry<Reason>, group: Group<Entry<Reason>>): Promise<void> {
    const { clock, run } = this.#options;
    const { key, reasons, since, lane = 'backlog' } = entry;
    const started = clock.elapsed();
    entry.cancelTimer?.();
    Object.assign(entry, {
      reasons: [],
      lane: undefined,
      group: undefined,
      taken: true,
      cancelTimer: undefined,
    });
    group.busyWorkers++;
    this.#workers.set(key, started);

    const result = await run({ key, reasons, waited: started - since });
    this.#workers.delete(key);
    group.busyWorkers--;
    this.#dispatchSoon();

    if (result?.lingering) await result.lingering;
    if (result?.postponeBy) {
      entry.reasons = [...reasons, ...entry.reasons].slice(-maxReasons);
      entry.cancelTimer = clock.after(result.postponeBy, () => this.#want(entry, lane));
    }
    entry.taken = false;
    if (entry.lane) this.#line(entry);
    else if (!entry.cancelTimer) this.#entries.delete(key);
  }
}
