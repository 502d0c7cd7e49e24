import { grantAccess } from '../dependents/access.ts';
import { invoke, type Behaviour, type DependentContext } from '../dependents/dependent.ts';
import type { Needs, Values } from '../dependents/need.ts';
import { readRun } from '../dependents/run-record.ts';
import type { DependentOptions } from './workflow.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { resultOfThrown, runCallback } from '../outcome/halt.ts';
import { absent, type DependentResult, type Outcome } from '../outcome/outcome.ts';
import type { Pass } from '../pass/pass.ts';
import {
  noResult,
  summarise,
  type ConditionState,
  type EventDraft,
  type PassResult,
} from '../pass/result.ts';
import { markFailed, traced } from '../telemetry/tracing.ts';
import { converge, removeAll, resolve, type Actions, type GraphNode, type Outcomes } from './graph.ts';

/** The options that every kind of dependent has. */
export type CommonOptions = DependentOptions<KubeObject, Needs, unknown, never>;

/** A dependent as declared. */
export interface Dependent extends GraphNode, Behaviour, Omit<CommonOptions, 'needs'> {}

/** One call of `workflow.status` or `workflow.condition`. */
export interface StatusRule<T = unknown> {
  needs: Needs;
  fields: Record<string, (needs: Values, pass: Pass<KubeObject>) => T>;
}

/** All that a controller's `build` has declared. */
export interface Declared {
  dependents: Dependent[];
  statusRules: StatusRule[];
  conditionRules: StatusRule<ConditionState | undefined>[];
}

/** Runs a workflow's dependents for one pass, and gathers what they found into the pass's result. */
export class Execution implements Actions<Dependent> {
  readonly #declared: Declared;
  readonly #pass: ActivePass;
  readonly #callbackPass: Pass<KubeObject> & { primary: KubeObject };
  readonly #rechecks: DependentResult['recheck'][] = [];
  readonly #events: EventDraft[] = [];
  #wakeAt = Infinity;

  constructor(declared: Declared, pass: ActivePass, primary: KubeObject) {
    const { metrics } = pass.environment;
    const controller = pass.controller.name;
    this.#declared = declared;
    this.#pass = pass;
    this.#callbackPass = {
      primary,
      triggers: pass.triggers,
      signal: pass.deadline.signal,
      now: pass.now,
      log: pass.log,
      wakeAt: (time) => this.#wake(time),
      warn: (reason, message, { every } = {}) => {
        if (every !== undefined && !(every >= 1000))
          throw new Error(`A Warning can be repeated once a second at most, and "every" is ${every} ms`);
        this.#events.push({ type: 'Warning', reason, message, every });
      },
      note: (reason, message) => void this.#events.push({ type: 'Normal', reason, message }),
      measure: (measure, value) => pass.measure(measure, value),
      count: (counter, amount = 1, labels) =>
        metrics.authors.count(counter, { ...labels, controller }, amount),
      observe: (histogram, value, labels) =>
        metrics.authors.observe(histogram, { ...labels, controller }, value),
      checkpoint: (fields) => this.#checkpoint(fields),
      effect: (description, change = () => Promise.resolve()) => pass.writer.effect(description, change),
      dryRun: pass.environment.effects.dryRun,
      use: pass.environment.use,
      confirm: (object) => pass.confirm(object),
    };
  }

  async reconcile(): Promise<PassResult> {
    const { dependents, statusRules, conditionRules } = this.#declared;
    const outcomes = await converge(dependents, this);
    const fields = this.#evaluate(statusRules, outcomes);
    const conditions = this.#evaluate(conditionRules, outcomes);
    return { ...this.#result(outcomes), fields, conditions };
  }

  async removeAll(): Promise<PassResult> {
    return this.#result(await removeAll(this.#declared.dependents, this));
  }

  /** Gives back the patched fields, and then the finalizer, unless something else still needs it. */
  async release(keepFinalizer: boolean): Promise<PassResult> {
    const patches = this.#declared.dependents.filter(({ releases }) => releases);
    const outcomes = await removeAll(patches, this);
    const released = outcomes.values().every(({ state }) => state === 'absent');
    if (released && !keepFinalizer) await this.#pass.primary.setFinalizer(false);
    return this.#result(outcomes);
  }

  advance(dependent: Dependent, values: Values): Promise<Outcome> {
    const { needs, when, ready } = dependent;
    return this.#attempt(dependent, 'dependent', async (context) => {
      context.needs = grantAccess(context, needs, values);
      context.when = when ? await invoke(context, when, {}) : true;
      if (context.when === false || context.when === undefined) return absent;
      const value = await dependent.converge(context);
      // `Workflow` has checked that `ready` takes this dependent's output.
      const message = ready ? await runCallback(() => ready(value as never)) : true;
      return message === true ? { state: 'ready', value } : { state: 'waiting', message, value };
    });
  }

  async switchOff(dependent: Dependent): Promise<Outcome> {
    const { switchOff } = dependent;
    if (!switchOff) return absent;
    return this.#attempt(dependent, 'switch off', (context) => switchOff(context).then(() => absent));
  }

  async remove(dependent: Dependent): Promise<Outcome> {
    const { remove } = dependent;
    if (!remove || this.#canSkipRemoval(dependent)) return absent;
    return this.#attempt(dependent, 'remove', (context) => remove(context).then(() => absent));
  }

  readonly lastSucceeded = (id: string): string | undefined => readRun(this.#pass, id)?.lastSucceeded;

  /**
   * True for an optional dependent whose CRD is missing, because it has nothing to remove. Also true if its kind cannot
   * be listed for another reason, because a later pass can look again. That does not hold while the primary is being
   * deleted and the garbage collector would not remove what is left.
   */
  #canSkipRemoval({ optional, removes, needsFinalizer, releases }: Dependent): boolean {
    const { reader, primary } = this.#pass;
    const obstacle = optional && removes && reader.whyNotListed(removes);
    const isLastChance = primary.stored.metadata.deletionTimestamp && (needsFinalizer ?? releases);
    return obstacle === 'unserved' || (!!obstacle && !isLastChance);
  }

  #contextOf(id: string): DependentContext {
    return {
      pass: this.#pass,
      callbackPass: this.#callbackPass,
      manager: this.#pass.managerOf(id),
      readAgain: (reads, onMissing) => this.#readAgain(reads, onMissing),
    };
  }

  /** One at a time, and without their `ready` checks: cleanup needs the objects, whatever state they are in. */
  async #readAgain(reads: Needs, onMissing: (address: Address) => void): Promise<Values> {
    const values: Values = {};
    for (const [name, { source }] of Object.entries(reads)) {
      const read = this.#declared.dependents.find(
        ({ id }) => 'dependent' in source && id === source.dependent,
      );
      const needs = await this.#readAgain(read?.needs ?? {}, onMissing);
      values[name] = await read?.converge({ ...this.#contextOf(read.id), needs, when: true, onMissing });
    }
    return values;
  }

  #attempt(
    { id, polled }: Dependent,
    verb: string,
    work: (context: DependentContext) => Promise<Outcome>,
  ): Promise<Outcome> {
    const pass = this.#pass;
    const context = this.#contextOf(id);
    return traced(`${verb} ${id}`, { 'windlass.dependent': id }, async (span) => {
      const { outcome, recheck } = await pass.deadline
        .within(() => work(context))
        .then((ended): DependentResult => ({ outcome: ended }), resultOfThrown);
      this.#rechecks.push(recheck);
      if (polled && outcome.state !== 'absent')
        this.#rechecks.push(outcome.state === 'waiting' ? 'soon' : 'poll');
      span.setAttribute('windlass.outcome', outcome.state);
      if (outcome.state === 'failed') markFailed(span);
      return outcome;
    });
  }

  async #checkpoint(fields: object): Promise<void> {
    const { controller, primary } = this.#pass;
    if (!controller.writesStatus)
      throw new Error(
        `A checkpoint is stored in status, which this controller does not write on a ${controller.kind.kind}`,
      );
    await primary.checkpoint(() => fields);
    const status = statusOf(primary.stored);
    this.#callbackPass.primary = Object.assign({}, this.#callbackPass.primary, { status });
  }

  #wake(time: number): void {
    if (Number.isNaN(time))
      throw new Error('wakeAt needs a time in milliseconds since the epoch, and was given NaN');
    this.#wakeAt = Math.min(this.#wakeAt, time);
  }

  /** A value is left out while its needs are not ready, and is `undefined` while one is absent. */
  #evaluate<T>(rules: StatusRule<T>[], outcomes: Outcomes): Record<string, T | undefined> {
    const values: Record<string, T | undefined> = {};
    for (const { needs, fields } of rules) {
      const resolved = resolve(needs, outcomes, this.lastSucceeded);
      for (const [name, compute] of Object.entries(fields)) {
        if (resolved.state === 'ready') values[name] = compute(resolved.value, this.#callbackPass);
        else if (resolved.state === 'absent') values[name] = undefined;
      }
    }
    return values;
  }

  #result(outcomes: Outcomes): PassResult {
    const summary = summarise([...outcomes.values()], this.#rechecks);
    for (const { id, condition = true } of this.#declared.dependents) if (!condition) outcomes.delete(id);
    return { ...noResult, ...summary, outcomes, wakeAt: this.#wakeAt, events: this.#events };
  }
}
