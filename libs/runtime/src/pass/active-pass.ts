/**
 * The pass: one object that lives for one reconcile of one primary. It has three parts.
 *
 *     what authors call      `wakeAt`, `warn`, `checkpoint` and the rest of the interface `Pass`
 *     its tools              `reader`, `writer`, `log` and so on. Each is made when it is first used.
 *     what it has gathered   outcomes, status fields, Events, errors, changes and the time of the next pass
 *
 * All that is gathered stays here, so nothing is lost if a later callback throws. For example:
 *
 *     a step calls pass.warn(…)            `events` has the Warning
 *     it applies a ConfigMap               `changes` has the write, and `interests` a subscription to the ConfigMap
 *     it throws                            `settle` puts the error in `errors`, and the step's outcome is `failed`
 *     the pass is reported                 the Warning is recorded, the write is logged, and a retry is set
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { channel } from 'node:diagnostics_channel';
import { versionOf } from '../cache/versions.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { keyOf, type KubeObject, type Metadata } from '../kinds/wire.ts';
import type { PassContext } from '../objects/context.ts';
import type { Trigger } from '../objects/inbox.ts';
import { Reader } from '../objects/reader.ts';
import { Writer } from '../objects/writer.ts';
import {
  Outdated,
  outdated,
  problemOf,
  runCallback,
  standAside,
  StoodAside,
  throwIfHalted,
} from '../outcome/halt.ts';
import type { Attempt, Outcome, Problem } from '../outcome/outcome.ts';
import type { UseService } from '../settings/service.ts';
import type { Log } from '../telemetry/log.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { Deadline } from '../time/deadline.ts';
import type { Environment } from './environment.ts';
import type { ConditionState, EventDraft } from './findings.ts';
import type { Memory } from './memory.ts';
import type { Pass } from './pass.ts';
import { PrimaryWriter } from './primary-writer.ts';

/** What a pass needs to know of its controller. */
export interface ControllerFacts {
  name: string;
  kind: Kind;
  writesStatus: boolean;
  select?: ((metadata: Metadata, use: UseService) => boolean) | undefined;
  /** The types of the conditions that its workflow declares. */
  conditions: string[];
  /** The ids that its dependents had in earlier versions of the operator. */
  formerIds: string[];
  /** Keys of Secrets whose values need no redaction. */
  nonSecretKeys: string[];
}

type AuthorsPass = Pass<KubeObject>;

/** In a plan, the id of the dependent that is at work. */
export const dependentInPlan: AsyncLocalStorage<string> = new AsyncLocalStorage<string>();
const insideEffect = new AsyncLocalStorage<true>();
/** Is told when an effect has been made. The test kit listens, so that it can crash an operator between two. */
const effectMade = channel('windlass:effect');

export class ActivePass<Controller extends ControllerFacts = ControllerFacts>
  implements AuthorsPass, PassContext
{
  readonly controller: Controller;
  readonly environment: Environment;
  readonly memory: Memory;
  readonly deadline: Deadline;
  /** The primary as the API server has it: as this pass first read it, or as its last write left it. */
  stored: KubeObject;
  /** False until `load` has replaced `stored`, which may be only metadata at first. */
  isLoaded = false;

  /** How each dependent that has a condition ended, by id. */
  readonly outcomes = new Map<string, Outcome>();
  /** Status fields to set, or to clear where the value is `undefined`. The others stay as they are. */
  readonly fields: Record<string, unknown> = {};
  /** The author's own conditions to set, or to remove where the value is `undefined`. */
  readonly conditions: Record<string, ConditionState | undefined> = {};
  readonly events: EventDraft[] = [];
  /** What was thrown, by callbacks or by the runtime's own requests. Any of it means a retry. */
  readonly errors: unknown[] = [];
  readonly changes: PassContext['changes'] = [];
  /** What the author's callbacks have read. A later write to any of it calls for another pass. */
  readonly reads: PassContext['reads'] = [];
  /** Its subscriptions to changes, and its holds on cached objects. They last until the next pass has ended. */
  readonly interests: PassContext['interests'] = [];
  /** In a plan, the dependents that cannot say what they would do. */
  readonly unplanned: string[] = [];
  /** Those of them that `--skip-external` left out. */
  readonly skipped: string[] = [];
  /** In a plan, its effects. */
  readonly planned: { description: string; dependent: string | undefined; takes: string | undefined }[] = [];
  writesSent = 0;
  /** The earliest time asked for with `wakeAt`. */
  wakeTime = Infinity;
  /** Set if no watch covers something: `soon` while that is waited for, and `regularly` to check it for drift. */
  poll: 'soon' | 'regularly' | undefined;
  /** True if it worked from an object that has changed since. It then reports nothing, and runs again. */
  isOutdated = false;
  /** True if another install looks after the primary. The pass then reports nothing but that. */
  standsAside = false;

  /** Counts the API server's outages. If there is another during the pass, all that it has read is in doubt. */
  readonly #era: number;
  #id: string | undefined;
  #redactor: Redactor | undefined;
  #log: Log | undefined;
  #reader: Reader | undefined;
  #writer: Writer | undefined;
  #primaryWriter: PrimaryWriter | undefined;

  // The members from here to `confirm` are what authors use.
  primary: KubeObject;
  readonly triggers: Trigger[];
  readonly now: number;
  readonly dryRun: boolean;
  readonly use: UseService;

  constructor(
    controller: Controller,
    environment: Environment,
    memory: Memory,
    cached: KubeObject,
    triggers: Trigger[],
  ) {
    this.controller = controller;
    this.environment = environment;
    this.memory = memory;
    this.deadline = new Deadline(environment.clock, environment.passTimeout);
    this.#era = environment.cache.history.era;
    this.primary = this.stored = cached;
    this.triggers = triggers;
    this.now = environment.clock.now();
    this.dryRun = environment.effects.dryRun;
    this.use = environment.use;
  }

  get signal(): AbortSignal {
    return this.deadline.signal;
  }

  get log(): Log {
    return (this.#log ??= this.environment.logs(
      (text) => this.redactor.redact(text),
      () => ({ controller: this.controller.name, object: keyOf(this.stored.metadata), pass: this.id }),
    ));
  }

  readonly wakeAt: AuthorsPass['wakeAt'] = (time) => {
    if (Number.isNaN(time))
      throw new Error('wakeAt needs a time in milliseconds since the epoch, and was given NaN');
    this.wakeTime = Math.min(this.wakeTime, time);
  };

  readonly warn: AuthorsPass['warn'] = (reason, message, { every } = {}) => {
    if (every !== undefined && !(every >= 1000))
      throw new Error(`A Warning can be repeated once a second at most, and "every" is ${every} ms`);
    this.events.push({ type: 'Warning', reason, message, every });
  };

  readonly note: AuthorsPass['note'] = (reason, message) => {
    this.events.push({ type: 'Normal', reason, message });
  };

  readonly measure: AuthorsPass['measure'] = (measure, value) => {
    const { authors } = this.environment.metrics;
    this.memory.trackGauge(measure.name, authors.setFor(measure, this.controller, this.stored, value));
  };

  readonly count: AuthorsPass['count'] = (counter, amount = 1, labels) =>
    this.environment.metrics.authors.count(counter, { ...labels, controller: this.controller.name }, amount);

  readonly observe: AuthorsPass['observe'] = (histogram, value, labels) =>
    this.environment.metrics.authors.observe(
      histogram,
      { ...labels, controller: this.controller.name },
      value,
    );

  readonly checkpoint: AuthorsPass['checkpoint'] = async (fields) => {
    const { writesStatus, kind } = this.controller;
    if (!writesStatus)
      throw new Error(
        `A checkpoint is stored in status, which this controller does not write on a ${kind.kind}`,
      );
    await this.primaryWriter.checkpoint(() => fields);
    this.primary = Object.assign({}, this.primary, { status: statusOf(this.stored) });
  };

  readonly attempt: AuthorsPass['attempt'] = async (callback) => {
    throwIfHalted();
    const outcome = await this.outcomeOf(callback);
    if (this.standsAside && outcome.state === 'waiting') standAside(outcome.message);
    // What the caller has worked out so far may be stale too, so it must not carry on.
    return this.isOutdated && outcome.state === 'waiting' ? outdated(outcome.message) : outcome;
  };

  readonly effect: AuthorsPass['effect'] = async (description, change, { takes } = {}) => {
    throwIfHalted();
    this.assertActive();
    const isPartOfAnother = insideEffect.getStore();
    const { effects } = this.environment;
    const value = this.dryRun
      ? undefined
      : await insideEffect.run(true, () => effects.external(async () => change?.()));
    effectMade.publish(description);
    if (!isPartOfAnother) this.changes.push({ verb: 'effect', description });
    if (this.dryRun) this.planned.push({ description, dependent: dependentInPlan.getStore(), takes });
    return value as never;
  };

  readonly confirm: AuthorsPass['confirm'] = async (object) => {
    throwIfHalted();
    // The pass's own writes, such as the finalizer, may be newer than the author's copy of the primary. But if
    // such a write went over somebody's new labels or annotations, the author's copy is out of date.
    const isPrimary = object.metadata.uid === this.stored.metadata.uid;
    const expected = isPrimary && !this.primaryWriter.wasRelabelled ? this.stored : object;
    const live = await this.reader.live(object, object.metadata);
    if (!live || versionOf(live) !== versionOf(expected))
      outdated(`${titleOf(object, object.metadata)} changed during the pass`);
    this.assertActive();
    this.environment.assertLeading();
  };

  get id(): string {
    return (this.#id ??= randomUUID());
  }

  get redactor(): Redactor {
    return (this.#redactor ??= new Redactor(this.environment.secretSettings, this.controller.nonSecretKeys));
  }

  get reader(): Reader {
    return (this.#reader ??= new Reader(this));
  }

  get writer(): Writer {
    return (this.#writer ??= new Writer(this));
  }

  get primaryWriter(): PrimaryWriter {
    return (this.#primaryWriter ??= new PrimaryWriter(this));
  }

  assertActive(): void {
    this.deadline.assertActive();
    if (this.environment.cache.history.era !== this.#era) outdated('The API server was away during the pass');
  }

  /** Reads the whole primary. Returns false if it has gone. */
  async load(): Promise<boolean> {
    const { metadata } = this.stored;
    const whole = await this.reader.bodyAt(this.controller.kind, metadata);
    if (whole?.metadata.uid !== metadata.uid) return false;
    this.primary = this.stored = whole;
    return (this.isLoaded = true);
  }

  get isOrphaning(): boolean {
    const { stored, environment, controller } = this;
    return !!stored.metadata.deletionTimestamp && environment.cache.of(controller.kind).isOrphaning(stored);
  }

  /** False if the controller's `select` leaves out a primary with this metadata. */
  selects(metadata: Metadata): boolean {
    return this.controller.select?.(metadata, this.use) !== false;
  }

  /** Runs a callback, and returns how it ended. Never rejects. */
  outcomeOf<T>(callback: () => T | Promise<T>): Promise<Attempt<T>> {
    return runCallback(callback).then(
      (value) => ({ state: 'ready', value }),
      (error: unknown) => this.settle(error),
    );
  }

  /** Returns the outcome of work that has thrown, and notes what that means for the next pass. */
  settle(thrown: unknown): Problem<never> {
    const problem = problemOf(thrown);
    if (thrown instanceof Outdated) this.isOutdated = true;
    if (thrown instanceof StoodAside) {
      this.standsAside = true;
      this.warn('OtherInstall', problem.message);
    }
    if (problem.state !== 'failed' && problem.poll) this.poll = 'soon';
    if (problem.state === 'failed' && !this.errors.includes(thrown)) this.errors.push(thrown);
    return problem;
  }

  /** The first argument of one callback: the pass, and such things as `current`. An author may spread it. */
  plus<Extra extends object>(extra: Extra): AuthorsPass & Extra {
    const { primary, triggers, now, dryRun, isOrphaning, use, signal, log } = this;
    const { wakeAt, warn, note, measure, count, observe, checkpoint, attempt, effect, confirm } = this;
    // prettier-ignore
    return {
      primary, triggers, now, dryRun, isOrphaning, use, signal, log,
      wakeAt, warn, note, measure, count, observe, checkpoint, attempt, effect, confirm,
      ...extra,
    };
  }
}
