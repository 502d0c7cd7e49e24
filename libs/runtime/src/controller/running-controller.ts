/**
 * Decides which objects get a pass, and when. Say that somebody edits a Secret that a primary owns:
 *
 * 1. The watch puts the new Secret in the cache. Each primary has an inbox, which is told if its last pass read that.
 * 2. The inbox sees that the primary did not make this change itself, and wakes it. That puts its key in the queue, in
 *    the lane for fresh changes. Polls, retries and first passes wait in the other lane, the backlog.
 * 3. A worker takes the key. The queue never runs one key twice at a time, so passes of a primary do not overlap.
 * 4. Each primary has a pace, which holds a pass back if they come too fast. Otherwise `run-pass.ts` runs it, on the
 *    primary as it is now.
 * 5. The pass is logged and counted, and the pace sets a timer if a retry or a poll is due.
 *
 * A change to the primary itself takes the same path. At the start, every primary gets a pass, but only where the
 * controller has coverage: in the namespaces for which all the caches that its workflow uses are complete.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import type { KindCache } from '../cache/kind-cache.ts';
import { everything } from '../cache/lookup.ts';
import type { Change } from '../cache/store.ts';
import { addressOf, keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { listed, pushed, triggerOf, type Trigger, type Wakeable } from '../objects/inbox.ts';
import { withSalvagedSpec } from '../objects/parsing.ts';
import { ActivePass } from '../pass/active-pass.ts';
import type { Environment } from '../pass/environment.ts';
import { Memory } from '../pass/memory.ts';
import { logPass } from '../report/log-line.ts';
import { countPass } from '../report/pass-metrics.ts';
import { isWorkload } from '../report/rollout.ts';
import type { Log } from '../telemetry/log.ts';
import type { ControllerMetrics } from '../telemetry/metrics.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { sleep } from '../time/clock.ts';
import { milliseconds } from '../time/duration.ts';
import { Coverage } from './coverage.ts';
import type { Definition } from './definition.ts';
import { HeldJobs } from './held/jobs.ts';
import { HeldReads } from './held/reads.ts';
import { getsPasses } from './lifecycle.ts';
import { Pace, type PaceOptions } from './pacing/pace.ts';
import { Queue, type Lane, type Turn, type TurnEnd } from './queue.ts';
import { runPass } from './run-pass.ts';

const queuedPerTurn = 5000;
/** After an outage, a pass that is due looks this often whether its caches have been listed again. */
const waitForLists = 250;

const slowed =
  'Its passes keep causing each other, so they are slowed down. The "triggers" in the operator\'s log show what drives them';

const cutShort =
  'It is gone, and its cleanup has not run to the end. Somebody removed its finalizer, etcd was restored, or it has left --selector. What it made may be left behind';

const namespaceOf = (key: string): string => addressOf(key).namespace ?? '';

/** What the controller keeps for each primary that has had a pass. */
class Tracked implements Wakeable {
  readonly key: string;
  readonly uid: string;
  readonly memory: Memory;
  readonly pace: Pace;
  readonly #controller: RunningController;

  constructor(key: string, uid: string, controller: RunningController) {
    this.key = key;
    this.uid = uid;
    this.memory = new Memory(controller.environment, this);
    this.pace = new Pace(controller.pacing);
    this.#controller = controller;
  }

  wake(trigger: Trigger): void {
    this.pace.passWanted();
    this.#controller.enqueue(this.key, trigger, 'fresh');
  }
}

export class RunningController {
  readonly definition: Definition;
  readonly environment: Environment;
  readonly coverage: Coverage;
  readonly pacing: PaceOptions;
  readonly #primaries: KindCache;
  readonly #queue: Queue<Trigger>;
  readonly #metrics: ControllerMetrics;
  /** These take our finalizers off objects other than primaries. */
  readonly #holders: (HeldJobs | HeldReads)[];
  readonly #heldReads: HeldReads[];
  readonly #tracked = new Map<string, Tracked>();
  /** The namespaces whose caches are complete, and whose primaries are queued. */
  readonly #served = new Set<string>();

  constructor(definition: Definition, environment: Environment) {
    const { cache, clock, concurrency, metrics, pollInterval, random } = environment;
    const { minInterval, maxInterval, workerGroup } = definition.options;
    this.definition = definition;
    this.environment = environment;
    this.coverage = new Coverage(cache, definition);
    this.pacing = {
      ...{ clock, pollInterval, random },
      minInterval: minInterval ? milliseconds(minInterval) : 0,
      maxInterval: maxInterval ? milliseconds(maxInterval) : Infinity,
    };
    this.#primaries = cache.of(definition.kind);
    this.#queue = new Queue({
      concurrency,
      clock,
      groupOf: workerGroup && ((key) => this.#workerGroupOf(key)),
      tenantOf: definition.kind.namespaced && environment.hasTenants ? namespaceOf : undefined,
      // A pass must not inherit the span, or the recorded `wait`, of another pass whose write woke it.
      run: AsyncLocalStorage.bind((turn: Turn<Trigger>) =>
        this.#run(turn).catch((error: unknown) => this.#crashed(turn, error)),
      ),
    });
    const { dependents } = definition;
    const readKinds = new Set(
      dependents.flatMap(({ holdsReads = [] }) => holdsReads.map((kind) => cache.of(kind).kind)),
    );
    this.#heldReads = [...readKinds].map(
      (kind) => new HeldReads(definition, environment, kind, (primary) => this.#memoryOf(primary)),
    );
    const heldJobs = dependents.some(({ holdsJobs }) => holdsJobs)
      ? [new HeldJobs(definition, environment)]
      : [];
    this.#holders = [...this.#heldReads, ...heldJobs];
    this.#metrics = metrics.forController(definition.name, concurrency, () => this.#queue.load);
    // A series that starts at its first increment is invisible to rate().
    for (const { kind, verbs } of definition.demands)
      if (isWorkload(kind) && verbs.includes('patch')) this.#metrics.rolledOut(kind.kind, 0);
  }

  start(): void {
    this.#primaries.subscribe(everything, { receive: (change) => this.#primaryChanged(change) });
    for (const cache of this.coverage.caches) cache.onHealth(() => this.#coverageChanged());
    this.#coverageChanged();
    for (const holder of this.#holders) holder.start();
  }

  /** Resolves when the passes that are running have ended. */
  async stop(): Promise<void> {
    this.#served.clear();
    await Promise.all([this.#queue, ...this.#holders].map((each) => each.stop()));
  }

  /** See `ServiceHost.trigger`. */
  trigger(address: Address): boolean {
    const isServing = this.#served.size > 0 && this.coverage.serves(address.namespace);
    const primary = isServing ? this.#primaries.known(address) : undefined;
    if (!primary || !this.#getsPasses(primary)) return false;
    const tracked = this.#tracked.get(keyOf(address));
    if (tracked) tracked.memory.inbox.pushed();
    else this.enqueue(keyOf(address), pushed, 'fresh');
    return true;
  }

  /** Starts the passes that a jump of the clock has made due. */
  catchUp(): void {
    this.#queue.catchUp();
  }

  enqueue(key: string, trigger: Trigger, lane: Lane): void {
    this.#metrics.added();
    this.#queue.add(key, trigger, lane);
  }

  /** Steps 4 and 5. */
  async #run({ key, reasons, waited }: Turn<Trigger>): Promise<TurnEnd> {
    const primary = this.#current(key);
    if (!primary) return {};
    if (!this.coverage.isCurrent(primary.metadata.namespace)) return { postponeBy: waitForLists };
    const { memory, pace } = this.#track(key, primary.metadata.uid);
    const wasSlowed = pace.isSlowed;
    const postponeBy = pace.admit(memory.inbox.hasOutsideChange, primary.metadata.generation);
    if (postponeBy > 0) return { postponeBy };

    const pass = new ActivePass(this.definition, this.environment, memory, primary, reasons);
    this.#metrics.started(waited);
    if (pace.isSlowed) pass.warn('Slowed', slowed);
    if (pace.isSlowed && !wasSlowed) pass.log.warn(slowed, { triggers: reasons });
    const { heldReads } = memory;
    const outcome = await runPass(pass);
    if (memory.heldReads !== heldReads) this.#reviewHeldReads(key);

    const ms = Math.max(0, this.environment.clock.now() - pass.now);
    const next = pace.passEnded(pass);
    countPass(this.#metrics, pass, outcome, { ms, isRequeued: next?.cause === 'wakeAt' });
    logPass(pass, outcome, ms, next?.delay);
    if (this.#current(key) && next) {
      const { cause, delay } = next;
      this.#queue.addLater(key, { cause }, cause === 'wakeAt' ? 'fresh' : 'backlog', delay);
    }
    // A callback that has outlived its deadline keeps the key taken.
    return { lingering: pass.deadline.unfinished };
  }

  /** Handles an error in the runtime itself, outside any dependent: frees the worker, and retries the primary later. */
  #crashed({ key }: Turn<Trigger>, error: unknown): TurnEnd {
    this.#logOf(key).error('Cannot report on the pass, so it will be repeated', { error });
    return { postponeBy: 10_000 };
  }

  /** Returns the primary under this key if it is to have passes. Otherwise forgets it, and returns `undefined`. */
  #current(key: string): KubeObject | undefined {
    const address = addressOf(key);
    const known = this.coverage.serves(address.namespace) ? this.#primaries.known(address) : undefined;
    const primary = known && this.#getsPasses(known) ? known : undefined;
    const tracked = this.#tracked.get(key);
    if (tracked && tracked.uid !== primary?.metadata.uid) {
      const isGone = this.coverage.serves(address.namespace) && known?.metadata.uid !== tracked.uid;
      if (isGone && tracked.memory.needsFinalizer) this.#logOf(key).warn(cutShort);
      tracked.memory.dispose();
      this.#tracked.delete(key);
    }
    return primary;
  }

  #track(key: string, uid: string): Tracked {
    const tracked = this.#tracked.get(key) ?? new Tracked(key, uid, this);
    this.#tracked.set(key, tracked);
    return tracked;
  }

  #memoryOf({ metadata }: KubeObject): Memory | undefined {
    const tracked = this.#tracked.get(keyOf(metadata));
    return tracked?.uid === metadata.uid ? tracked.memory : undefined;
  }

  #reviewHeldReads(key: string): void {
    for (const held of this.#heldReads) held.reviewSoon(namespaceOf(key));
  }

  #primaryChanged(change: Change): void {
    const { key, after } = change;
    if (!after) this.#reviewHeldReads(key);
    const tracked = this.#tracked.get(key);
    if (tracked) tracked.memory.inbox.receive(change);
    else if (after && this.#getsPasses(after) && this.coverage.serves(after.metadata.namespace)) {
      this.enqueue(key, triggerOf(change), 'fresh');
    }
  }

  #coverageChanged(): void {
    const now = this.coverage.namespaces.filter((namespace) => this.coverage.serves(namespace));
    const gained = now.filter((namespace) => !this.#served.has(namespace));
    const lostAny = this.#served.size > now.length - gained.length;
    this.#served.clear();
    for (const namespace of now) this.#served.add(namespace);

    // A primary in a namespace that is no longer served is queued once more, so that `#current` forgets it.
    for (const key of lostAny ? this.#tracked.keys() : []) {
      if (!this.coverage.serves(addressOf(key).namespace)) this.enqueue(key, listed, 'backlog');
    }
    const scopes = this.definition.kind.namespaced ? gained : gained.map(() => undefined);
    void this.#addListed(scopes.flatMap((namespace) => this.#primaries.find({ ...everything, namespace })));
  }

  /** Queues a long list in several turns of the event loop. All at once, 100,000 would block it for half a second. */
  async #addListed(primaries: KubeObject[]): Promise<void> {
    for (const [index, primary] of primaries.entries()) {
      if (index > 0 && index % queuedPerTurn === 0) await sleep(this.environment.clock, 0);
      if (this.#getsPasses(primary)) this.enqueue(keyOf(primary.metadata), listed, 'backlog');
    }
  }

  #getsPasses(primary: KubeObject): boolean {
    return getsPasses(this.definition, this.environment, primary);
  }

  #workerGroupOf(key: string): string {
    const { kind, options } = this.definition;
    const primary = this.#primaries.bestKnown(addressOf(key));
    try {
      return (primary && options.workerGroup?.(withSalvagedSpec(kind, primary), this.environment.use)) ?? '';
    } catch (error) {
      this.#logOf(key).error('"workerGroup" failed, so the pass runs in the default group', { error });
      return '';
    }
  }

  #logOf(key: string): Log {
    const { logs, secretSettings } = this.environment;
    return logs(new Redactor(secretSettings).redact, () => ({
      controller: this.definition.name,
      object: key,
    }));
  }
}
