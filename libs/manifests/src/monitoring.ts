import type { Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { controllerAlerts, webhookAlerts, type Alert } from './alerts.ts';
import { labelsOf, type Manifest, type Placement } from './manifest.ts';

const apiVersion = 'monitoring.coreos.com/v1';

/**
 * A PodMonitor that scrapes an operator's pods, and a PrometheusRule with its alerts. Both need the CRDs of
 * prometheus-operator. The alerts' annotations hold Prometheus templates, which a Helm template must escape.
 */
export function monitoring(operator: Operator, { namespace = operator.name }: Placement = {}): Manifest[] {
  const labels = labelsOf(operator);
  const metadata = { name: operator.name, namespace, labels };
  const job = `${namespace}/${operator.name}`;
  const endpoint = {
    port: 'metrics',
    // A resource's gauge has the resource's namespace as a label. Prometheus would replace it with the pod's.
    honorLabels: true,
    // This is the default job too. Setting it keeps the rules matching if kustomize moves both objects elsewhere.
    relabelings: [{ action: 'replace', targetLabel: 'job', replacement: job }],
  };
  const scope = `job="${job}"`;
  const { webhooks, alerts: own } = requirementsOf(operator);
  const alerts = [
    ...controllerAlerts(scope, namespace),
    ...(webhooks ? webhookAlerts(scope) : []),
    ...own.map((alert) => ({ ...alert, expr: alert.expr(scope) })),
  ];
  return [
    {
      apiVersion,
      kind: 'PodMonitor',
      metadata,
      spec: { selector: { matchLabels: labels }, podMetricsEndpoints: [endpoint] },
    },
    {
      apiVersion,
      kind: 'PrometheusRule',
      metadata,
      spec: { groups: [{ name: operator.name, rules: alerts.map((alert) => ruleFor(alert, job)) }] },
    },
  ];
}

function ruleFor({ severity, summary, description, labels, ...rule }: Alert, job: string): object {
  return { ...rule, labels: { severity, job, ...labels }, annotations: { summary, description } };
}
