import {
  access,
  ConfigMap,
  controller,
  Secret,
  type Alert,
  type Controller,
  type Measure,
} from '@windlass/runtime';
import { optsIn } from './annotations.ts';
import { bundlePatch, expiryOf } from './bundle.ts';
import { problemsIn, readSources } from './sources.ts';
import type { Target } from './targets.ts';

const bundleExpiry: Measure = {
  name: 'windlass_ca_bundle_expiry_timestamp_seconds',
  help: 'When the first certificate of an injected bundle expires',
};

const expiring: Alert = {
  alert: 'WindlassBundleExpiring',
  expr: (scope) =>
    `min by (namespace, name, controller) (${bundleExpiry.name}{${scope}}) - time() < 7 * 86400`,
  for: '15m',
  severity: 'warning',
  summary: 'An injected CA is about to expire',
  description: 'A certificate in {{ $labels.namespace }}/{{ $labels.name }} has less than 7 days left.',
};

/** Returns the controller for one kind of target. `targets.ts` lists the kinds. */
export function injector(target: Target): Controller {
  return controller(
    target.kind,
    (workflow) => {
      const sources = workflow.step('Sources', {
        needs: { secrets: access(Secret, 'get'), configMaps: access(ConfigMap, 'get') },
        run: readSources,
        ready: (readings) => problemsIn(readings) ?? true,
      });
      workflow.patchesPrimary('Bundle', {
        // One source's problem must not hold back what the others add or withdraw.
        needs: { readings: sources.output() },
        desired: (pass, { readings }) => bundlePatch(target, pass, readings),
      });
      // A bundle whose source is gone gets no updates, and needs this gauge most.
      workflow.gauge(bundleExpiry, (primary) => {
        const expiry = expiryOf(target, primary);
        return expiry && expiry / 1000;
      });
      workflow.alert(expiring);
    },
    // An install for only some namespaces has no rights on cluster-scoped kinds, and must run without those
    // controllers.
    { plan: true, select: optsIn, optional: !target.kind.namespaced },
  );
}
