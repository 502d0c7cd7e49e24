import type { Cancel, Clock } from '../time/clock.ts';
import { FairLine } from './fair-line.ts';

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
  /**
   * Names the tenant of a key. Tenants take turns, and none gets the last worker, so one whose runs all hang cannot
   * shut out the others. Default: there are no tenants.
   */
  tenantOf?: ((key: string) => string) | undefined;
  clock: Clock;
  /** Must not reject. */
  run: (turn: Turn<Reason>) => Promise<TurnEnd | undefined>;
}

interface Entry<Reason> {
  key: string;
  tenant: string;
  reasons: Reason[];
  /** Set while a run is wanted. */
  lane: Lane | undefined;
  /** Set while it stands in a lane. */
  group: Group<Entry<Reason>> | undefined;
  since: number;
  taken: boolean;
  cancelTimer: Cancel | undefined;
  /** What the timer of `addLater` will add, and at what time of day. */
  later: { reason: Reason; lane: Lane; at: number } | undefined;
}

/** While both lanes are busy, one start in this many goes to the backlog. */
const backlogShare = 8;
const maxReasons = 8;

/** Some workers, and the two lanes that they take from. */
class Group<T extends { tenant: string }> {
  readonly lanes = { fresh: new FairLine<T>(), backlog: new FairLine<T>() };
  busyWorkers = 0;
  readonly #busyByTenant = new Map<string, number>();
  #starts = 0;

  get depth(): number {
    return this.lanes.fresh.size + this.lanes.backlog.size;
  }

  /** Takes an item of a tenant that has fewer than `limit` workers, and counts a worker as busy with it. */
  start(limit: number): T | undefined {
    if (this.depth === 0) return undefined;
    const { fresh, backlog } = this.lanes;
    const [first, second] = (this.#starts + 1) % backlogShare === 0 ? [backlog, fresh] : [fresh, backlog];
    const mayStart = (tenant: string): boolean => (this.#busyByTenant.get(tenant) ?? 0) < limit;
    const item = first.take(mayStart) ?? second.take(mayStart);
    if (!item) return undefined;
    this.#starts++;
    this.#count(item, 1);
    return item;
  }

  end(item: T): void {
    this.#count(item, -1);
  }

  #count({ tenant }: T, change: number): void {
    const busy = (this.#busyByTenant.get(tenant) ?? 0) + change;
    if (busy > 0) this.#busyByTenant.set(tenant, busy);
    else this.#busyByTenant.delete(tenant);
    this.busyWorkers += change;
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
    if (entry.lane) entry.group?.lanes.backlog.delete(entry);
    else entry.since = this.#options.clock.elapsed();
    entry.lane = lane;
    this.#line(entry);
  }

  /** A key has one timer. Setting it replaces the last, and the start of a run clears it. */
  addLater(key: string, reason: Reason, lane: Lane, delay: number): void {
    const entry = this.#entry(key);
    entry.cancelTimer?.();
    entry.later = { reason, lane, at: this.#options.clock.now() + delay };
    entry.cancelTimer = this.#options.clock.after(delay, () => {
      entry.cancelTimer = entry.later = undefined;
      this.add(key, reason, lane);
    });
  }

  /** Sets the timers again, after the time of day has jumped ahead. */
  catchUp(): void {
    const now = this.#options.clock.now();
    for (const { key, later } of this.#entries.values())
      if (later) this.addLater(key, later.reason, later.lane, later.at - now);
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
      tenant: this.#options.tenantOf?.(key) ?? '',
      reasons: [],
      lane: undefined,
      group: undefined,
      since: 0,
      taken: false,
      cancelTimer: undefined,
      later: undefined,
    };
    this.#entries.set(key, entry);
    return entry;
  }

  #line(entry: Entry<Reason>): void {
    if (entry.taken || !entry.lane) return;
    const name = this.#options.groupOf?.(entry.key) ?? '';
    entry.group = this.#groups.get(name) ?? new Group();
    this.#groups.set(name, entry.group);
    entry.group.lanes[entry.lane].add(entry);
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
    const { concurrency, tenantOf } = this.#options;
    const limit = tenantOf ? Math.max(concurrency - 1, 1) : concurrency;
    while (!this.#stopped && group.busyWorkers < concurrency) {
      const entry = group.start(limit);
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
      later: undefined,
    });
    this.#workers.set(key, started);

    const result = await run({ key, reasons, waited: started - since });
    this.#workers.delete(key);
    group.end(entry);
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
