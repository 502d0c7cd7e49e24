import type { Alert as Declared } from '@windlass/runtime';

/** One Prometheus alerting rule. docs/monitoring.md says what to do about each. */
export interface Alert extends Omit<Declared, 'expr'> {
  expr: string;
  /** Labels that `expr` cannot give. Default: none. */
  labels?: Record<string, string>;
}

/** The alerts of every operator. `scope` is the label matcher that picks the series of one install. */
export function controllerAlerts(scope: string, namespace: string): Alert[] {
  // A standby runs no passes, so what it reports can be stale. Without leader election this drops nothing.
  const unlessStandby = `unless on (instance) leader_election_master_status{${scope}} == 0`;
  const leaks = `windlass_external_leaks_total{${scope}}`;
  return [
    {
      alert: 'WindlassOperatorDown',
      expr: `absent(up{${scope}} == 1)`,
      for: '5m',
      severity: 'critical',
      // There is no series to take it from, and Alertmanager often routes by namespace.
      labels: { namespace },
      summary: 'The operator is down',
      description: 'Prometheus cannot scrape any pod of the operator.',
    },
    {
      alert: 'WindlassNoLeader',
      expr: `max by (namespace, name) (leader_election_master_status{${scope}}) == 0`,
      for: '5m',
      severity: 'critical',
      summary: 'The operator has no leader',
      description: 'No pod holds the Lease {{ $labels.name }}, so nothing is reconciled.',
    },
    {
      alert: 'WindlassOperatorNotReady',
      expr: `min by (namespace) (windlass_operator_ready{${scope}} ${unlessStandby}) == 0`,
      for: '10m',
      severity: 'critical',
      summary: 'The operator runs, but is not ready',
      description: 'The leader lacks a CRD, a permission or a certificate. Its /readyz says which.',
    },
    {
      alert: 'WindlassResourcesNotReady',
      expr: `sum by (namespace, controller, reason) (windlass_resources_not_ready{${scope}, reason!="Paused"}) > 0`,
      for: '30m',
      severity: 'warning',
      summary: 'Resources are not Ready',
      description:
        'Controller {{ $labels.controller }} has {{ $value }} resource(s) with the reason {{ $labels.reason }}.',
    },
    {
      alert: 'WindlassExternalServerDown',
      expr: `min by (namespace, server) (windlass_external_server_up{${scope}} ${unlessStandby}) == 0`,
      for: '10m',
      severity: 'critical',
      summary: 'An external server is unreachable',
      description: 'The operator cannot reach {{ $labels.server }}.',
    },
    {
      alert: 'WindlassReconcileTimingOut',
      // A stuck pass gives up its worker at its deadline, so the age of the oldest running pass would not show it.
      expr: `sum by (namespace, controller) (rate(controller_runtime_reconcile_timeouts_total{${scope}}[5m])) > 0`,
      for: '15m',
      severity: 'warning',
      summary: 'Reconciles keep timing out',
      description: 'Reconciles of controller {{ $labels.controller }} keep exceeding --pass-timeout.',
    },
    {
      alert: 'WindlassQueueBacklog',
      expr: `sum by (namespace, controller) (workqueue_depth{${scope}} ${unlessStandby}) > 0`,
      for: '30m',
      severity: 'warning',
      summary: 'The work queue does not empty',
      description: 'Controller {{ $labels.controller }} has {{ $value }} resource(s) waiting for a worker.',
    },
    {
      alert: 'WindlassExternalObjectLeaked',
      // The series appears with the first leak, which increase() cannot see. The second half finds new series.
      expr: `count by (namespace, controller, dependent) (increase(${leaks}[1h]) > 0 or (${leaks} unless last_over_time(${leaks}[1h] offset 1h)))`,
      severity: 'warning',
      summary: 'An external object may be left behind',
      description:
        'Controller {{ $labels.controller }} could not delete a {{ $labels.dependent }}. The log has its id.',
    },
  ];
}

/** The further alerts of an operator that serves webhooks. */
export function webhookAlerts(scope: string): Alert[] {
  return [
    {
      alert: 'WindlassAdmissionWebhookFailing',
      expr: `sum by (namespace) (rate(controller_runtime_webhook_panics_total{${scope}}[5m])) > 0`,
      for: '10m',
      severity: 'critical',
      summary: 'An admission webhook keeps failing',
      description:
        'A hook throws or times out. Unless its failurePolicy is Ignore, those requests are refused.',
    },
    {
      alert: 'WindlassConversionWebhookFailing',
      expr: `sum by (namespace) (rate(controller_runtime_conversion_webhook_panics_total{${scope}}[5m])) > 0`,
      for: '10m',
      severity: 'critical',
      summary: 'The conversion webhook keeps failing',
      description: 'An object cannot be converted between versions, which fails every list that includes it.',
    },
    {
      alert: 'WindlassWebhookCertificateExpiring',
      // The gauge is 0 until the pod has a certificate.
      expr: `min by (namespace) (windlass_webhook_certificate_expiry_time_seconds{${scope}} > 0) - time() < 7 * 86400`,
      for: '15m',
      severity: 'warning',
      summary: "The webhooks' certificate is about to expire",
      description: 'A pod serves a certificate with less than 7 days left.',
    },
  ];
}
