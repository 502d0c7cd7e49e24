import type { KubeObject } from '../kinds/wire.ts';
import { withSalvagedSpec } from '../objects/parsing.ts';
import type { Outcome } from '../outcome/outcome.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import type { Measure } from '../telemetry/author-metrics.ts';

/** One call of `workflow.gauge`. */
export interface GaugeRule {
  measure: Measure;
  valueOf: (primary: KubeObject) => number | undefined;
}

/** Sets the author's gauges from the primary as the pass has left it. Never throws. */
export function reportGauges(pass: ActivePass, outcome: Outcome, rules: GaugeRule[]): void {
  if (rules.length === 0 || !pass.isLoaded || pass.isOutdated) return;
  const primary =
    outcome.state === 'absent' ? undefined : withSalvagedSpec(pass.controller.kind, pass.stored);
  for (const { measure, valueOf } of rules) {
    try {
      // The old value goes first. If the callback throws, no series is better than a wrong one.
      pass.measure(measure, undefined);
      if (primary) pass.measure(measure, valueOf(primary));
    } catch (cause) {
      pass.settle(new Error(`Cannot set the gauge ${measure.name}`, { cause }));
    }
  }
}
