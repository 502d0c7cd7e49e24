import { randomUUID } from 'node:crypto';
import { versionOf } from '../cache/versions.ts';
import type { Kind } from '../kinds/kind.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import type { OperatorService } from '../settings/service.ts';
import type { Log } from '../telemetry/log.ts';
import type { Measure } from '../telemetry/metrics.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { Deadline } from './deadline.ts';
import type { Definition } from './definition.ts';
import type { Environment } from './environment.ts';
import type { PendingEvent } from './events.ts';
import type { Memory } from './memory.ts';
import { finalizerName, managerName } from './names.ts';
import { Outdated, outcomeOf, throwIfHalted, type Outcome } from './outcome.ts';
import type { Pass, Trigger } from './pass.ts';
import { Reads } from './reads.ts';
import { Writes, type Plan } from './writes.ts';

/** The runtime's side of a running pass. Authors see the `Pass` that `view` makes of it. */
export class ActivePass {
  readonly id = randomUUID();
  readonly environment: Environment;
  readonly definition: Definition;
  readonly memory: Memory;
  readonly triggers: Trigger[];
  readonly now: number;
  readonly deadline: Deadline;
  readonly redactor: Redactor;
  readonly log: Log;
  readonly reads: Reads;
  readonly writes: Writes;
  readonly events: PendingEvent[] = [];

  /** The primary as this pass first read it, with the pass's own writes. */
  stored: KubeObject;
  /** The earliest time asked for with `wakeAt`. */
  wakeTime = Infinity;
  /** Set by what no watch covers: `poll` when it is well, `soon` when the pass waits for it. */
  recheck: 'poll' | 'soon' | undefined;
  /** The pass worked from something that has changed since, so its findings are not reported. */
  outdated = false;
  #primaryWrites: Promise<unknown> = Promise.resolve();

  constructor(
    environment: Environment,
    definition: Definition,
    memory: Memory,
    known: KubeObject,
    triggers: Trigger[],
  ) {
    const { cache, clock, logs } = environment;
    const { inbox } = memory;
    this.environment = environment;
    this.definition = definition;
    this.memory = memory;
    this.stored = known;
    this.triggers = triggers;
    this.now = clock.now();
    this.deadline = new Deadline(clock, environment.passTimeout);
    const redactor = (this.redactor = new Redactor(environment.secretSettings));
    this.log = logs(redactor.redact, {
      controller: definition.name,
      object: keyOf(known.metadata),
      pass: this.id,
    });
    this.reads = new Reads({ cache, inbox, redactor, assertActive: this.deadline.assertActive });
    this.writes = new Writes({ environment, reads: this.reads, inbox, redactor });
  }

  view<P>(primary: P): Pass<P> {
    return {
      primary,
      triggers: this.triggers,
      signal: this.deadline.signal,
      now: this.now,
      log: this.log,
      wakeAt: (time) => this.wakeAt(time),
      warn: (reason, message) => void this.events.push({ type: 'Warning', reason, message }),
      note: (reason, message) => void this.events.push({ type: 'Normal', reason, message }),
      measure: (measure, value) => this.#measure(measure, value),
      use: (service) => this.#use(service),
      confirm: (object) => this.#confirm(object),
    };
  }

  wakeAt(time: number): void {
    if (Number.isNaN(time))
      throw new Error('wakeAt needs a time in milliseconds since the epoch, and was given NaN');
    this.wakeTime = Math.min(this.wakeTime, time);
  }

  managerOf(dependent: string): string {
    return managerName(this.environment.operator, this.definition.name, dependent);
  }

  /** Changes an object that the pass has read. */
  change<O extends KubeObject>(
    kind: Kind<O>,
    address: Address,
    seen: O | undefined,
    plan: Plan<O>,
  ): Promise<O | undefined> {
    const guarded: Plan<O> = async (current) => {
      const write = await plan(current);
      this.deadline.assertActive();
      return write;
    };
    return this.writes.change(kind, address, seen, guarded, this.deadline.signal);
  }

  changePrimary(plan: Plan<KubeObject, KubeObject>): Promise<KubeObject> {
    const write = (): Promise<KubeObject> => this.#changePrimary(plan, this.change.bind(this));
    // Dependents run side by side, and two writes conditional on one version would outdate each other.
    const result = this.#primaryWrites.then(write, write);
    this.#primaryWrites = result;
    return result;
  }

  /** The pass's last write. It is not bound by the deadline: an overdue pass most needs reporting. */
  async report(plan: Plan<KubeObject, KubeObject>): Promise<void> {
    await this.#changePrimary(plan, (...target) => this.writes.change(...target, undefined));
  }

  get hasFinalizer(): boolean {
    return this.stored.metadata.finalizers?.includes(this.#finalizer) ?? false;
  }

  async setFinalizer(wanted: boolean): Promise<void> {
    if (wanted === this.hasFinalizer) return;
    await this.changePrimary(({ metadata }) => {
      if (wanted === this.hasFinalizer) return undefined;
      const others = metadata.finalizers?.filter((name) => name !== this.#finalizer) ?? [];
      const finalizers = wanted ? [...others, this.#finalizer] : others;
      return { type: 'merge', manager: this.environment.operator, body: { metadata: { finalizers } } };
    });
  }

  /** All that the pass did follows from the primary, so any foreign change to it outdates the pass. */
  async #changePrimary(
    plan: Plan<KubeObject, KubeObject>,
    change: ActivePass['change'],
  ): Promise<KubeObject> {
    const { stored } = this;
    const changed = await change(this.definition.kind, stored.metadata, stored, (current) =>
      current === stored ? plan(stored) : this.#outdatedBy(stored),
    );
    return (this.stored = changed ?? stored);
  }

  get #finalizer(): string {
    return finalizerName(this.environment.operator, this.definition.name);
  }

  async #confirm(object: KubeObject): Promise<void> {
    throwIfHalted();
    // The primary's finalizer may have been added since the author's copy was made.
    const expected = object.metadata.uid === this.stored.metadata.uid ? this.stored : object;
    const live = await this.reads.live(object, object.metadata, this.deadline.signal);
    if (!live || versionOf(live) !== versionOf(expected)) this.#outdatedBy(object);
    this.deadline.assertActive();
    this.environment.assertLeading();
  }

  /** What a thrown value means for whoever threw it, and for the pass as a whole. */
  outcomeOf(error: unknown): Outcome<never> {
    if (error instanceof Outdated) this.outdated = true;
    return outcomeOf(error);
  }

  #outdatedBy({ kind, metadata }: KubeObject): never {
    this.outdated = true;
    throw new Outdated(`${kind} ${keyOf(metadata)} changed during the pass`);
  }

  #use<T>(service: OperatorService<T>): T {
    const { services } = this.environment;
    if (!services.has(service))
      throw new Error('A pass used a service that is missing from the operator\'s "services"');
    return services.get(service) as T;
  }

  #measure(measure: Measure, value: number): void {
    const { namespace = '', name } = this.stored.metadata;
    const labels = { controller: this.definition.name, namespace, name };
    this.memory.measured(measure.name, this.environment.metrics.set(measure, labels, value));
  }
}
