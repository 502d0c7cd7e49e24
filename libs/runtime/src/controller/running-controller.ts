import { AsyncLocalStorage } from 'node:async_hooks';
import type { KindCache } from '../cache/kind-cache.ts';
import { everything } from '../cache/lookup.ts';
import type { Change } from '../cache/store.ts';
import { matchesLabels } from '../kinds/selector.ts';
import { addressOf, keyOf, type KubeObject } from '../kinds/wire.ts';
import type { ControllerMetrics } from '../telemetry/metrics.ts';
import { markFailed, traced } from '../telemetry/tracing.ts';
import { milliseconds } from '../time/duration.ts';
import { account } from './accounting.ts';
import { ActivePass } from './active-pass.ts';
import { Coverage } from './coverage.ts';
import type { Definition } from './definition.ts';
import type { Environment } from './environment.ts';
import { triggerOf } from './inbox.ts';
import { Memory } from './memory.ts';
import { finalizerName, managerName } from './names.ts';
import type { Trigger } from './pass.ts';
import { Queue, type Job, type Lane } from './queue.ts';
import { reconcile } from './reconcile.ts';

/** Decides which objects get a pass, and when. */
export class RunningController {
  readonly definition: Definition;
  readonly coverage: Coverage;
  readonly #environment: Environment;
  readonly #primaries: KindCache;
  readonly #queue: Queue<Trigger>;
  readonly #metrics: ControllerMetrics;
  readonly #maxInterval: number;
  readonly #memories = new Map<string, Memory>();
  /** The namespaces whose primaries have all been queued since their caches became complete. */
  readonly #served = new Set<string>();

  constructor(definition: Definition, environment: Environment) {
    const { cache, clock, concurrency, metrics } = environment;
    const { minInterval = '0s', maxInterval } = definition.options;
    this.definition = definition;
    this.coverage = new Coverage(cache, definition);
    this.#environment = environment;
    this.#primaries = cache.of(definition.kind);
    this.#maxInterval = maxInterval ? milliseconds(maxInterval) : Infinity;
    this.#queue = new Queue({
      concurrency,
      clock,
      minInterval: milliseconds(minInterval),
      // A pass must not inherit the span, or the recorded `wait`, of another pass whose write woke it.
      run: AsyncLocalStorage.bind((job: Job<Trigger>) => this.#run(job)),
    });
    this.#metrics = metrics.forController(definition.name, concurrency, () => this.#queue.load);
  }

  start(): void {
    this.#primaries.subscribe(everything, (change) => this.#primaryChanged(change));
    for (const cache of this.coverage.caches) cache.onHealth(() => this.#coverageChanged());
    this.#coverageChanged();
  }

  /** Resolves when the passes that are running have ended. */
  stop(): Promise<void> {
    return this.#queue.stop();
  }

  #add(key: string, trigger: Trigger, lane: Lane): void {
    this.#metrics.added();
    this.#queue.add(key, trigger, lane);
  }

  #primaryChanged(change: Change): void {
    const { key, after } = change;
    const memory = this.#memories.get(key);
    if (memory) memory.inbox.receive(change);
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

    // A run finds out for itself that its object is out of reach, and forgets it.
    for (const key of lostAny ? this.#memories.keys() : []) {
      if (!this.coverage.serves(addressOf(key).namespace)) this.#add(key, { cause: 'listed' }, 'backlog');
    }
    for (const namespace of gained) {
      const scope = this.definition.kind.namespaced ? namespace : undefined;
      for (const primary of this.#primaries.find({ ...everything, namespace: scope })) {
        if (this.#concerns(primary)) this.#add(keyOf(primary.metadata), { cause: 'listed' }, 'backlog');
      }
    }
  }

  /** An object that drops out of `select` is still ours for as long as it carries something of ours. */
  #concerns({ metadata }: KubeObject): boolean {
    const { operator, selector } = this.#environment;
    const { name, options, patchesOnPrimary } = this.definition;
    if (selector && !matchesLabels(selector, metadata.labels)) return false;
    if (!options.select || metadata.finalizers?.includes(finalizerName(operator, name))) return true;
    const managers = metadata.managedFields?.map(({ manager }) => manager);
    if (patchesOnPrimary.some((dependent) => managers?.includes(managerName(operator, name, dependent))))
      return true;
    try {
      return options.select(metadata);
    } catch {
      // The pass asks again, and there the error is reported on the object instead of breaking a watch.
      return true;
    }
  }

  /** The primary under this key, if it is to have passes. Otherwise nothing, and it is forgotten. */
  #current(key: string): KubeObject | undefined {
    const address = addressOf(key);
    const known = this.coverage.serves(address.namespace) ? this.#primaries.known(address) : undefined;
    const primary = known && this.#concerns(known) ? known : undefined;
    const memory = this.#memories.get(key);
    if (memory && memory.uid !== primary?.metadata.uid) {
      memory.dispose();
      this.#memories.delete(key);
    }
    return primary;
  }

  #memoryOf(key: string, { metadata }: KubeObject): Memory {
    const memory =
      this.#memories.get(key) ?? new Memory(metadata.uid, (trigger) => this.#add(key, trigger, 'fresh'));
    this.#memories.set(key, memory);
    if (memory.generation !== metadata.generation)
      Object.assign(memory, { generation: metadata.generation, failures: 0, rechecks: 0 });
    return memory;
  }

  async #run({
    key,
    reasons,
    waited,
  }: Job<Trigger>): Promise<{ lingering: Promise<unknown> | undefined } | undefined> {
    const primary = this.#current(key);
    if (!primary) return undefined;
    const memory = this.#memoryOf(key, primary);
    const pass = new ActivePass(this.#environment, this.definition, memory, primary, reasons);
    const attributes = {
      'windlass.controller': this.definition.name,
      'windlass.object': key,
      'windlass.pass': pass.id,
    };
    this.#metrics.started(waited);

    memory.inbox.passStarted();
    const conclusion = await traced(`reconcile ${this.definition.name}`, attributes, async (span) => {
      const concluded = await reconcile(pass);
      if (concluded.errors.length > 0) markFailed(span);
      return concluded;
    });
    const lingering = pass.deadline.end();
    memory.keep(pass.reads.interests);
    memory.inbox.passEnded();

    const next = account(pass, conclusion, this.#metrics, this.#maxInterval);
    if (this.#current(key) && next) this.#queue.addLater(key, { cause: next.cause }, next.lane, next.delay);
    return { lingering };
  }
}
