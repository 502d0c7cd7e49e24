/**
 * Runs a workflow's dependents in one pass. `graph.ts` decides the order: it calls `advance` for each dependent as soon
 * as its needs have ended, so independent ones run side by side. `advance` goes through these steps:
 *
 *     1. its needs         one is not ready: it is `waiting`, and blocked. One is absent: it is `absent` too
 *     2. `when`            `false` or `undefined`: it is `absent`
 *     3. `converge`        the work of its kind, such as `dependents/owns.ts`. It gives the output
 *     4. `ready`           a message or `wait`: it is `waiting`, with its output. Otherwise it is `ready`
 *
 * Whatever is thrown on the way becomes its outcome, so one dependent's problem does not stop those that do not need
 * it. The graph then calls `remove` for the absent ones, each after all that need it. In a deletion it calls only
 * `remove`, for all of them. At the end, the status rules turn the outputs into status fields.
 */
import { grantAccess } from '../dependents/access.ts';
import { invoke, skippedMessage, type DependentContext, type Finalizer } from '../dependents/dependent.ts';
import { resolve, type Values } from '../dependents/need.ts';
import { managerName } from '../kinds/stored-names.ts';
import { problemOf, runCallback } from '../outcome/halt.ts';
import { absent, isProblem, mostUrgent, waiting, type Outcome, type Problem } from '../outcome/outcome.ts';
import { dependentInPlan, type ActivePass } from '../pass/active-pass.ts';
import { markFailed, traced } from '../telemetry/tracing.ts';
import type { Declared, Dependent, StatusRule } from './declared.ts';
import { advanceAll, removeAll, type Actions, type Outcomes } from './graph.ts';

const allReady: Outcome = { state: 'ready', value: undefined };

export class Execution implements Actions<Dependent> {
  readonly #pass: ActivePass;
  readonly #finalizer: Finalizer;
  readonly #retainsAll: boolean;

  constructor(pass: ActivePass, finalizer: Finalizer, { retainsAll = false } = {}) {
    this.#pass = pass;
    this.#finalizer = finalizer;
    this.#retainsAll = retainsAll;
  }

  /** Brings every dependent to its desired state. Returns the most urgent problem, or else `ready`. */
  async converge({ dependents, statusRules, conditionRules }: Declared): Promise<Outcome> {
    const outcomes = await advanceAll(dependents, this);
    this.#showAsConditions(dependents, outcomes);
    const problems = [
      ...this.#evaluate(statusRules, outcomes, this.#pass.fields, 'status.'),
      ...this.#evaluate(conditionRules, outcomes, this.#pass.conditions, 'the condition '),
    ];
    return mostUrgent([...outcomes.values(), ...problems]) ?? allReady;
  }

  /** Removes these dependents. Returns the most urgent problem, or `absent` if all are gone. */
  async removeAll(dependents: Dependent[]): Promise<Outcome> {
    const outcomes = await removeAll(dependents, this);
    const problem = mostUrgent(outcomes.values());
    if (problem) this.#showAsConditions(dependents, outcomes);
    return problem ?? absent;
  }

  /** See `Removal.protect`. */
  async protectAll(dependents: Dependent[]): Promise<void> {
    for (const dependent of dependents) {
      const protect = dependent.removal?.protect;
      if (protect && !this.#canSkipRemoval(dependent))
        await this.#attempt(dependent, 'protect', (context) => protect(context).then(() => absent));
    }
  }

  async advance(dependent: Dependent, earlier: Outcomes): Promise<Outcome> {
    const needs = resolve(dependent.needs, earlier, this.#pass.stored);
    if (isProblem(needs)) return needs;
    const { value } = needs;
    const outcome = value
      ? await this.#attempt(dependent, 'dependent', (context) => run(dependent, context, value))
      : absent;
    // Removal comes last, and may be held up. What cannot wait, such as forgetting a run's success, is done here.
    const { switchOff } = dependent;
    if (outcome.state !== 'absent' || !switchOff) return outcome;
    return this.#attempt(dependent, 'switch off', (context) => switchOff(context).then(() => absent));
  }

  async remove(dependent: Dependent): Promise<Outcome> {
    const { removal } = dependent;
    if (!removal || this.#canSkipRemoval(dependent)) return absent;
    return this.#attempt(dependent, 'remove', (context) => removal.run(context).then(() => absent));
  }

  /**
   * An optional dependent's kind may be impossible to list:
   *
   *     its CRD is missing       there is nothing to remove
   *     for another reason       a later pass can look again, unless this is the deletion and something would be left
   */
  #canSkipRemoval({ optional, removal }: Dependent): boolean {
    const { reader, stored } = this.#pass;
    const obstacle = optional && removal?.kind && reader.whyNotListed(removal.kind);
    const isLastChance = stored.metadata.deletionTimestamp && removal?.of !== 'collectable objects';
    return obstacle === 'unserved' || (!!obstacle && !isLastChance);
  }

  /** Does one dependent's work within the pass's deadline. Never rejects. */
  #attempt(
    { id, polled }: Dependent,
    verb: string,
    work: (context: DependentContext) => Promise<Outcome>,
  ): Promise<Outcome> {
    const pass = this.#pass;
    const manager = managerName(pass.environment.operator, pass.controller.name, id);
    const context = {
      pass,
      manager,
      finalizer: this.#finalizer,
      retainsAll: this.#retainsAll,
      needs: undefined,
      when: undefined,
    };
    return traced(`${verb} ${id}`, { 'windlass.dependent': id }, async (span) => {
      const outcome = await pass.deadline
        .within(() => (pass.dryRun ? dependentInPlan.run(id, work, context) : work(context)))
        .catch((error: unknown) => pass.settle(error));
      if (outcome.state === 'waiting' && outcome.message === skippedMessage)
        for (const list of [pass.unplanned, pass.skipped]) list.push(id);
      if (polled && outcome.state === 'waiting') pass.poll = 'soon';
      else if (polled && outcome.state !== 'absent') pass.poll ??= 'regularly';
      span.setAttribute('windlass.outcome', outcome.state);
      if (outcome.state === 'failed') markFailed(span);
      return outcome;
    });
  }

  #showAsConditions(dependents: Dependent[], outcomes: Outcomes): void {
    for (const { id, condition } of dependents)
      if (condition) this.#pass.outcomes.set(id, outcomes.get(id) ?? absent);
  }

  /**
   * Sets `values`. One is left out while a need has no output, and is `undefined` while a need is absent. A callback
   * that throws costs only its own value, and its problem is returned.
   */
  #evaluate<T>(
    rules: StatusRule<T>[],
    outcomes: Outcomes,
    values: Record<string, T | undefined>,
    prefix: string,
  ): Problem[] {
    const pass = this.#pass;
    const problems: Problem[] = [];
    for (const { needs, fields } of rules) {
      const resolved = resolve(needs, outcomes, pass.stored, { anyOutput: true });
      if (isProblem(resolved)) continue;
      const argument = pass.plus({});
      for (const [name, compute] of Object.entries(fields)) {
        try {
          values[name] = resolved.value && compute(resolved.value, argument);
        } catch (cause) {
          const isError = problemOf(cause).state === 'failed';
          problems.push(
            pass.settle(isError ? new Error(`Cannot work out ${prefix}${name}`, { cause }) : cause),
          );
        }
      }
    }
    return problems;
  }
}

/** Steps 2 to 4. */
async function run(dependent: Dependent, context: DependentContext, values: Values): Promise<Outcome> {
  const { needs, when, ready } = dependent;
  context.needs = grantAccess(context, needs, values);
  context.when = when ? await invoke(context, when, {}) : true;
  if (context.when === false || context.when === undefined) return absent;
  const value = await dependent.converge(context);
  if (!ready) return { state: 'ready', value };
  // `Workflow` has checked that `ready` takes this dependent's output.
  const verdict = await runCallback(() => ready(value as never)).then(
    (message): Outcome => (message === true ? allReady : waiting(message)),
    (error: unknown) => context.pass.settle(error),
  );
  return verdict.state === 'ready' || verdict.state === 'waiting' ? { ...verdict, value } : verdict;
}
