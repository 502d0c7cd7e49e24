/** A Prometheus alerting rule that ships with the operator's monitoring. */
export interface Alert {
  /** Its name, such as `BucketAlmostFull`. */
  alert: string;
  /** `scope` is the label matcher that picks the series of one install. */
  expr: (scope: string) => string;
  /** How long `expr` must hold before the alert fires. Default: it fires at once. */
  for?: string;
  severity: 'critical' | 'warning';
  summary: string;
  /** It can use Prometheus' templates, such as `{{ $labels.name }}`. */
  description: string;
}
