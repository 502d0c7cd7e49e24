import type { ActivePass } from '../controller/active-pass.ts';
import type { Report } from '../controller/definition.ts';
import { call, type Outcome } from '../controller/outcome.ts';
import type { Pass } from '../controller/pass.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { markFailed, traced } from '../telemetry/tracing.ts';
import { grantAccess } from './access.ts';
import { ask, type AnyCallback, type Behaviour, type Turn } from './dependent.ts';
import {
  absent,
  converge,
  removeAll,
  resolve,
  type Actions,
  type GraphNode,
  type Outcomes,
  type Values,
} from './graph.ts';
import type { Needs } from './need.ts';

/** A dependent as declared. */
export interface Dependent extends GraphNode, Behaviour {
  when: AnyCallback<unknown> | undefined;
  ready: ((output: unknown) => true | string) | undefined;
}

/** One call of `workflow.status`. */
export interface StatusRule {
  needs: Needs;
  fields: Record<string, (needs: Values, pass: Pass<KubeObject>) => unknown>;
}

/** Runs a workflow's dependents for one pass. */
export class Execution implements Actions<Dependent> {
  readonly #pass: ActivePass;
  readonly #view: Pass<KubeObject>;

  constructor(pass: ActivePass, primary: KubeObject) {
    this.#pass = pass;
    this.#view = pass.view(primary);
  }

  async reconcile(dependents: Dependent[], rules: StatusRule[]): Promise<Report> {
    const outcomes = await converge(dependents, this);
    return { outcomes, fields: this.#statusFields(rules, outcomes) };
  }

  async removeAll(dependents: Dependent[]): Promise<Report> {
    return { outcomes: await removeAll(dependents, this) };
  }

  /** Gives back the patched fields, and then the finalizer, unless something external still needs it. */
  async release(dependents: Dependent[]): Promise<Report> {
    const report = await this.removeAll(dependents.filter(({ releases }) => releases));
    const released = report.outcomes.values().every(({ state }) => state === 'absent');
    if (released && !dependents.some(({ polled }) => polled)) await this.#pass.setFinalizer(false);
    return report;
  }

  advance(dependent: Dependent, values: Values): Promise<Outcome> {
    const { needs, when, ready } = dependent;
    return this.#attempt(dependent, 'dependent', async (turn) => {
      turn.needs = grantAccess(turn, needs, values);
      turn.when = when ? await ask(turn, when, {}) : true;
      if (turn.when === false || turn.when === undefined) return absent;
      const value = await dependent.converge(turn);
      const message = ready ? await call(() => ready(value)) : true;
      return message === true ? { state: 'ready', value } : { state: 'waiting', message, value };
    });
  }

  async remove(dependent: Dependent): Promise<Outcome> {
    const { remove } = dependent;
    return remove ? this.#attempt(dependent, 'remove', (turn) => remove(turn).then(() => absent)) : absent;
  }

  #attempt(
    { id, polled }: Dependent,
    verb: string,
    work: (turn: Turn) => Promise<Outcome>,
  ): Promise<Outcome> {
    const pass = this.#pass;
    const turn: Turn = { pass, view: this.#view, manager: pass.managerOf(id) };
    return traced(`${verb} ${id}`, { 'windlass.dependent': id }, async (span) => {
      const outcome = await pass.deadline
        .within(() => work(turn))
        .catch((error: unknown) => pass.outcomeOf(error));
      // Whoever holds a name can let go of it without any watch telling us.
      const contested = outcome.state === 'rejected' && outcome.reason === 'Conflict';
      if (contested || (polled && outcome.state === 'waiting')) pass.recheck = 'soon';
      else if (polled && outcome.state !== 'absent') pass.recheck ??= 'poll';
      span.setAttribute('windlass.outcome', outcome.state);
      if (outcome.state === 'failed') markFailed(span);
      return outcome;
    });
  }

  #statusFields(rules: StatusRule[], outcomes: Outcomes): Values {
    const values: Values = {};
    for (const { needs, fields } of rules) {
      const resolved = resolve(needs, outcomes);
      for (const [name, compute] of Object.entries(fields)) {
        if (resolved.state === 'ready') values[name] = compute(resolved.value, this.#view);
        else if (resolved.state === 'absent') values[name] = undefined;
      }
    }
    return values;
  }
}
