import { AsyncLocalStorage } from 'node:async_hooks';
import type { KindCache } from '../cache/kind-cache.ts';
import { everything } from '../cache/lookup.ts';
import type { Change } from '../cache/store.ts';
import { addressOf, keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { ActivePass } from '../pass/active-pass.ts';
import type { Environment } from '../pass/environment.ts';
import { listed, pushed, triggerOf } from '../objects/inbox.ts';
import { Memory } from '../pass/memory.ts';
import type { Trigger } from '../pass/pass.ts';
import type { EventDraft } from '../pass/result.ts';
import { isWorkload } from '../report/rollout.ts';
import { withSalvagedSpec } from '../objects/parsing.ts';
import { Reporter } from '../report/reporter.ts';
import type { ScheduleOptions } from './pacing/schedule.ts';
import type { Log } from '../telemetry/log.ts';
import type { ControllerMetrics } from '../telemetry/metrics.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { markFailed, traced } from '../telemetry/tracing.ts';
import { sleep } from '../time/clock.ts';
import { milliseconds } from '../time/duration.ts';
import { concerns } from './concerns.ts';
import { Coverage } from './coverage.ts';
import type { Definition } from './definition.ts';
import { atOnce, LoopGuard } from './pacing/loop-guard.ts';
import { Queue, type Job, type JobEnd, type Lane } from './queue.ts';
import { reconcile } from './lifecycle.ts';

/** What the controller keeps for each primary that has had a pass. */
interface Tracked {
  uid: string;
  memory: Memory;
  /** Dropped while it has nothing to remember. */
  reporter: Reporter | undefined;
  loopGuard: LoopGuard;
}

const queuedPerTurn = 5000;

const slowed: EventDraft = {
  type: 'Warning',
  reason: 'Slowed',
  message:
    'Its passes keep causing each other, so they are slowed down. The "triggers" in the operator\'s log show what drives them',
};

/** Decides which objects get a pass, and when. */
export class RunningController {
  readonly definition: Definition;
  readonly coverage: Coverage;
  readonly #environment: Environment;
  readonly #primaries: KindCache;
  readonly #queue: Queue<Trigger>;
  readonly #metrics: ControllerMetrics;
  readonly #schedule: ScheduleOptions;
  readonly #tracked = new Map<string, Tracked>();
  /** The namespaces whose caches are complete, and whose primaries are queued. */
  readonly #served = new Set<string>();

  constructor(definition: Definition, environment: Environment) {
    const { cache, clock, concurrency, metrics, pollInterval, random } = environment;
    const { minInterval = '0s', maxInterval } = definition.options;
    this.definition = definition;
    this.coverage = new Coverage(cache, definition);
    this.#environment = environment;
    this.#primaries = cache.of(definition.kind);
    this.#schedule = {
      pollInterval,
      random,
      maxInterval: maxInterval ? milliseconds(maxInterval) : Infinity,
    };
    this.#queue = new Queue({
      concurrency,
      clock,
      minInterval: milliseconds(minInterval),
      groupOf: (key) => this.#workerGroupOf(key),
      // A pass must not inherit the span, or the recorded `wait`, of another pass whose write woke it.
      run: AsyncLocalStorage.bind((job: Job<Trigger>) =>
        this.#run(job).catch((error: unknown) => this.#crashed(job, error)),
      ),
    });
    this.#metrics = metrics.forController(definition.name, concurrency, () => this.#queue.load);
    // A series that starts at its first increment is invisible to rate().
    for (const { kind, verbs } of definition.demands)
      if (isWorkload(kind) && verbs.includes('patch')) this.#metrics.rolledOut(kind.kind, 0);
  }

  start(): void {
    this.#primaries.subscribe(everything, (change) => this.#primaryChanged(change));
    for (const cache of this.coverage.caches) cache.onHealth(() => this.#coverageChanged());
    this.#coverageChanged();
  }

  /** Resolves when the passes that are running have ended. */
  stop(): Promise<void> {
    this.#served.clear();
    return this.#queue.stop();
  }

  /** See `ServiceHost.trigger`. */
  trigger(address: Address): boolean {
    const isServing = this.#served.size > 0 && this.coverage.serves(address.namespace);
    const primary = isServing ? this.#primaries.known(address) : undefined;
    if (!primary || !this.#concerns(primary)) return false;
    const tracked = this.#tracked.get(keyOf(address));
    if (tracked) tracked.memory.inbox.pushed();
    else this.#add(keyOf(address), pushed, 'fresh');
    return true;
  }

  #add(key: string, trigger: Trigger, lane: Lane): void {
    this.#metrics.added();
    this.#queue.add(key, trigger, lane);
  }

  #primaryChanged(change: Change): void {
    const { key, after } = change;
    const tracked = this.#tracked.get(key);
    if (tracked) tracked.memory.inbox.receive(change);
    else if (after && this.#concerns(after) && this.coverage.serves(after.metadata.namespace)) {
      this.#add(key, triggerOf(change), 'fresh');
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
      if (!this.coverage.serves(addressOf(key).namespace)) this.#add(key, listed, 'backlog');
    }
    const scopes = this.definition.kind.namespaced ? gained : gained.map(() => undefined);
    void this.#addListed(scopes.flatMap((namespace) => this.#primaries.find({ ...everything, namespace })));
  }

  /** Queues a long list in several turns of the event loop. All at once, 100,000 would block it for half a second. */
  async #addListed(primaries: KubeObject[]): Promise<void> {
    for (const [index, primary] of primaries.entries()) {
      if (index > 0 && index % queuedPerTurn === 0) await sleep(this.#environment.clock, 0);
      if (this.#concerns(primary)) this.#add(keyOf(primary.metadata), listed, 'backlog');
    }
  }

  #concerns(primary: KubeObject): boolean {
    return concerns(this.definition, this.#environment, primary);
  }

  #workerGroupOf(key: string): string {
    const { kind, options } = this.definition;
    const primary = options.workerGroup && this.#primaries.known(addressOf(key));
    try {
      return (primary && options.workerGroup?.(withSalvagedSpec(kind, primary), this.#environment.use)) ?? '';
    } catch (error) {
      this.#logOf(key).error('"workerGroup" failed, so the pass runs in the default group', { error });
      return '';
    }
  }

  #logOf(key: string): Log {
    const { logs, secretSettings } = this.#environment;
    return logs(new Redactor(secretSettings).redact, { controller: this.definition.name, object: key });
  }

  /** Returns the primary under this key if it is to have passes. Otherwise forgets it, and returns `undefined`. */
  #current(key: string): KubeObject | undefined {
    const address = addressOf(key);
    const known = this.coverage.serves(address.namespace) ? this.#primaries.known(address) : undefined;
    const primary = known && this.#concerns(known) ? known : undefined;
    const tracked = this.#tracked.get(key);
    if (tracked && tracked.uid !== primary?.metadata.uid) {
      tracked.memory.dispose();
      tracked.reporter?.dispose();
      this.#tracked.delete(key);
    }
    return primary;
  }

  #track(key: string, uid: string): Tracked {
    const known = this.#tracked.get(key);
    if (known) return known;
    const loopGuard = new LoopGuard(this.#environment.clock);
    const memory = new Memory(this.#environment, (trigger) => {
      loopGuard.passWanted();
      this.#add(key, trigger, 'fresh');
    });
    const tracked = { uid, memory, loopGuard, reporter: new Reporter(this.#schedule, this.#metrics) };
    this.#tracked.set(key, tracked);
    return tracked;
  }

  /** Handles an error in the runtime itself, outside any dependent: frees the worker, and retries the primary later. */
  #crashed({ key }: Job<Trigger>, error: unknown): JobEnd {
    this.#logOf(key).error('Cannot report on the pass, so it will be repeated', { error });
    return { postponeBy: 10_000 };
  }

  async #run({ key, reasons, waited }: Job<Trigger>): Promise<JobEnd> {
    const { definition } = this;
    const primary = this.#current(key);
    if (!primary) return {};
    const tracked = this.#track(key, primary.metadata.uid);
    const { memory, loopGuard } = tracked;
    const wasSlowing = loopGuard.isSlowing;
    const postponeBy = loopGuard.admit(memory.inbox.hasOutsideChange, primary.metadata.generation);
    if (postponeBy > 0) return { postponeBy };

    const reporter = (tracked.reporter ??= new Reporter(this.#schedule, this.#metrics, true));
    const pass = new ActivePass(this.#environment, definition, memory, primary, reasons);
    const attributes = {
      'windlass.controller': definition.name,
      'windlass.object': key,
      'windlass.pass': pass.id,
    };
    this.#metrics.started(waited);
    if (loopGuard.isSlowing && !wasSlowing) pass.log.warn(slowed.message, { triggers: reasons });

    memory.inbox.passStarted();
    const result = await traced(`reconcile ${definition.name}`, attributes, async (span) => {
      const found = await reconcile(definition, pass);
      const events = loopGuard.isSlowing ? [...found.events, slowed] : found.events;
      const published = await reporter.publish(pass, { ...found, events });
      if (published.errors.length > 0) markFailed(span);
      return published;
    }).finally(() => memory.passEnded(pass.now, pass.reader.interests));
    const lingering = pass.deadline.end();

    const next = reporter.finish(pass, result);
    if (reporter.canBeDroppedAfter(result)) tracked.reporter = undefined;
    loopGuard.passEnded({
      wrote: pass.writer.count > 0,
      goesOnAtOnce: next?.cause === 'wakeAt' && next.delay < atOnce,
    });
    if (this.#current(key) && next) {
      const { cause, delay } = next;
      this.#queue.addLater(key, { cause }, cause === 'wakeAt' ? 'fresh' : 'backlog', delay);
    }
    return { lingering };
  }
}
