/** A workflow as the runtime holds it, once a controller's `build` has run. */
import type { Behaviour } from '../dependents/dependent.ts';
import type { Needs, Values } from '../dependents/need.ts';
import type { DependentOptions } from '../dependents/options.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { ConditionState } from '../pass/findings.ts';
import type { Pass } from '../pass/pass.ts';
import type { GaugeRule } from '../report/gauges.ts';
import type { Alert } from './alert.ts';
import type { CommandOptions } from './command.ts';
import type { GraphNode } from './graph.ts';

/** The options that every kind of dependent has. */
export type CommonOptions = DependentOptions<KubeObject, Needs, unknown, never>;

export interface Dependent extends GraphNode, Behaviour, CommonOptions {
  /** The method that declared it, and its kind if it has one: `owns Secret`. */
  role: string;
  needs: Needs;
}

/** One call of `workflow.status` or `workflow.condition`. */
export interface StatusRule<T = unknown> {
  needs: Needs;
  fields: Record<string, (needs: Values, pass: Pass<KubeObject>) => T>;
}

export interface Declared {
  dependents: Dependent[];
  statusRules: StatusRule[];
  conditionRules: StatusRule<ConditionState | undefined>[];
  gauges: GaugeRule[];
  alerts: Alert[];
  commands: (CommandOptions & { name: string })[];
  /** The types of the dependents' conditions and of the author's own. */
  conditions: string[];
  formerIds: string[];
  /** Keys of Secrets whose values need no redaction. */
  nonSecretKeys: string[];
}
