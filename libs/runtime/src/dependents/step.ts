import { cannotPlan, invoke, type Behaviour } from './dependent.ts';
import type { OptionsOf } from '../workflow/workflow.ts';

/** A plain function. It reaches the cluster only through its `access` needs. */
export function step(name: string, { run, plan }: OptionsOf<'step'>): Behaviour {
  return {
    demands: [],
    converge(context) {
      if (!context.callbackPass.dryRun || plan === true) return invoke(context, run, {});
      // It could change anything, so a plan stops here unless the author has given a `plan` option.
      return plan ? invoke(context, plan, {}) : cannotPlan(context, name);
    },
  };
}
