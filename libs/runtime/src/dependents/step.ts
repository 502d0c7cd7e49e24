import type { KubeObject } from '../kinds/wire.ts';
import { cannotPlan, invoke, type Behaviour } from './dependent.ts';
import type { Needs } from './need.ts';
import type { Callback, DependentOptions } from './options.ts';

/** The options of `workflow.step`. */
export interface StepOptions<
  P = KubeObject,
  N extends Needs = Needs,
  W = unknown,
  Output = unknown,
> extends DependentOptions<P, N, W, Output> {
  run: Callback<P, N, W, Output>;
  /** As for `external`. Give `true` to a step that only computes. Default: the controller's `plan`. */
  plan?: true | Callback<P, N, W, NoInfer<Output>>;
}

/** A plain function. It reaches the cluster only through its `access` needs. */
export function step(name: string, { run, plan }: StepOptions): Behaviour {
  return {
    demands: [],
    converge(context) {
      if (!context.pass.dryRun || plan === true) return invoke(context, run, {});
      // It could change anything, so a plan stops here unless the author has given a `plan` option.
      return plan ? invoke(context, plan, {}) : cannotPlan(context, name);
    },
  };
}
