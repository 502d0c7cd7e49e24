import { expect, test } from '@jest/globals';
import { runPromtool, shippedWith } from './prometheus.ts';

/** The alerts that each sample has beyond those of every operator. */
const ownAlerts = {
  'web-app': ['AdmissionWebhookFailing', 'ConversionWebhookFailing', 'WebhookCertificateExpiring'],
  'mysql-schema': ['RotationOverdue'],
  'ldap-account': ['RotationOverdue'],
  'postgres-database': ['RotationOverdue'],
  'ca-injector': ['BundleExpiring'],
  'cert-utils': ['CertificateExpiring'],
};
const { rules: common } = await shippedWith('secret-watcher');
const shipped = {};
for (const name of Object.keys(ownAlerts)) shipped[name] = (await shippedWith(name)).rules;
const job = 'web-app/web-app';
const namespace = 'web-app';
// Every rule once, as if web-app had them all.
const all = Object.values(shipped).flat();
const rules = all
  .filter(({ alert }, index) => all.findIndex((each) => each.alert === alert) === index)
  .map((rule) => ({ ...rule, expr: rule.expr.replaceAll(/job="[^"]+"/g, `job="${job}"`) }));

/** A series of one pod, with a value for each minute. `3x60` is promtool's way to write an hour of 3. */
function series(name: string, values: string, labels: Record<string, string> = {}) {
  const all = Object.entries({ job, namespace, instance: 'a', ...labels });
  return { series: `${name}{${all.map(([label, value]) => `${label}="${value}"`).join()}}`, values };
}

const lease = (instance: string, values: string, name = 'web-app') =>
  series('leader_election_master_status', values, { instance, name });
const [leader, standby] = [lease('a', '1x60'), lease('b', '0x60')];
const ready = (instance: string, values: string) => series('windlass_operator_ready', values, { instance });
const controller = 'webapp';
const notReady = (reason: string, values: string) =>
  series('windlass_resources_not_ready', values, { controller, reason, namespace: 'team-a' });
const server = (instance: string, values: string) =>
  series('windlass_external_server_up', values, { instance, server: 'main' });
const shop = { controller, namespace: 'team-a', name: 'shop' };
const nextRotation = (values: string) =>
  series('windlass_password_next_rotation_timestamp_seconds', values, shop);
const timeouts = (values: string) =>
  series('controller_runtime_reconcile_timeouts_total', values, { controller });
const depth = (instance: string, values: string) =>
  series('workqueue_depth', values, { instance, controller });
const leaks = (values: string) =>
  series('windlass_external_leaks_total', values, { controller, dependent: 'Bucket' });
const failedHooks = (values: string) => series('controller_runtime_webhook_panics_total', values);
const failedConversions = (values: string) =>
  series('controller_runtime_conversion_webhook_panics_total', values);
const expiry = (instance: string, days: number) =>
  series('windlass_webhook_certificate_expiry_time_seconds', `${days * 86400}x60`, { instance });

type Story = ReturnType<typeof series>[];

interface Cases {
  /** The minute at which the alert is looked at. Default 60. */
  minute?: number;
  labels: Record<string, string>;
  description: string;
  firing: Record<string, Story>;
  quiet: Record<string, Story>;
}

const cases: Record<string, Cases> = {
  WindlassOperatorDown: {
    labels: { namespace },
    description: 'Prometheus cannot scrape any pod of the operator.',
    firing: { 'scrapes fail': [series('up', '0x60')], 'the pods are gone': [series('up', '1x30 stale')] },
    quiet: {
      'one pod of two is up': [series('up', '0x60'), series('up', '1x60', { instance: 'b' })],
      'it went down a moment ago': [series('up', '1x57 0x2')],
    },
  },
  WindlassNoLeader: {
    labels: { namespace, name: 'web-app' },
    description: 'No pod holds the Lease web-app, so nothing is reconciled.',
    firing: {
      'only a standby runs': [standby],
      'only another shard leads': [standby, lease('c', '1x60', 'b')],
    },
    quiet: { 'one pod leads': [leader, standby], 'leader election is off': [series('up', '1x60')] },
  },
  WindlassOperatorNotReady: {
    labels: { namespace },
    description: 'The leader lacks a CRD, a permission or a certificate. Its /readyz says which.',
    firing: { 'the leader cannot list': [leader, standby, ready('a', '0x60'), ready('b', '1x60')] },
    quiet: {
      'it is starting': [leader, ready('a', '_x57 0x2')],
      'only a standby is unready': [leader, standby, ready('a', '1x60'), ready('b', '0x60')],
    },
  },
  WindlassResourcesNotReady: {
    labels: { namespace: 'team-a', controller, reason: 'Failed' },
    description: 'Controller webapp has 2 resource(s) with the reason Failed.',
    firing: { 'two keep failing': [notReady('Failed', '2x60'), notReady('Waiting', '0x60')] },
    quiet: {
      'one is paused': [notReady('Paused', '1x60')],
      'one is new': [notReady('Waiting', '0x40 1x19')],
    },
  },
  WindlassExternalServerDown: {
    labels: { namespace, server: 'main' },
    description: 'The operator cannot reach main.',
    firing: {
      'the leader fails': [leader, standby, server('a', '0x60'), server('b', '1x60')],
      'leader election is off': [server('a', '0x60')],
    },
    quiet: { 'only a standby once failed': [leader, standby, server('a', '1x60'), server('b', '0x60')] },
  },
  WindlassRotationOverdue: {
    minute: 120,
    labels: shop,
    description: 'A password of team-a/shop was due 1h 50m 0s ago.',
    firing: { 'the time stays in the past': [nextRotation('600x120')] },
    quiet: { 'it rotated': [nextRotation('600x10 87000x109')], 'it is just due': [nextRotation('6000x120')] },
  },
  WindlassReconcileTimingOut: {
    labels: { namespace, controller },
    description: 'Reconciles of controller webapp keep exceeding --pass-timeout.',
    firing: { 'every retry times out': [timeouts('0+0.5x60')] },
    quiet: { 'one pass timed out': [timeouts('0x57 1x2')] },
  },
  WindlassQueueBacklog: {
    labels: { namespace, controller },
    description: 'Controller webapp has 40 resource(s) waiting for a worker.',
    firing: { 'it is never empty': [leader, depth('a', '40x60')] },
    quiet: {
      'it empties between bursts': [leader, depth('a', '40x44 0 40x14')],
      "it is a standby's": [standby, depth('b', '40x60')],
    },
  },
  WindlassExternalObjectLeaked: {
    minute: 180,
    labels: { namespace, controller, dependent: 'Bucket' },
    description: 'Controller webapp could not delete a Bucket. The log has its id.',
    firing: { 'the first leak': [leaks('_x170 1x10')], 'a further leak': [leaks('1x170 2x9')] },
    quiet: {
      'the leak is old': [leaks('1x180')],
      'scrapes failed an hour ago': [leaks('1x110 stale _x15 1x53')],
    },
  },
  WindlassAdmissionWebhookFailing: {
    labels: { namespace },
    description:
      'A hook throws or times out. Unless its failurePolicy is Ignore, those requests are refused.',
    firing: { 'it fails every minute': [failedHooks('0+1x60')] },
    quiet: { 'it failed once': [failedHooks('0x57 1x2')] },
  },
  WindlassConversionWebhookFailing: {
    labels: { namespace },
    description: 'An object cannot be converted between versions, which fails every list that includes it.',
    firing: { 'it fails every minute': [failedConversions('0+1x60')] },
    quiet: { 'it failed once': [failedConversions('0x57 1x2')] },
  },
  WindlassWebhookCertificateExpiring: {
    labels: { namespace },
    description: 'A pod serves a certificate with less than 7 days left.',
    firing: { 'one pod has an old certificate': [expiry('a', 90), expiry('b', 6)] },
    quiet: { 'renewal is just due': [expiry('a', 30)], 'there is no certificate yet': [expiry('a', 0)] },
  },
  WindlassBundleExpiring: {
    labels: shop,
    description: 'A certificate in team-a/shop has less than 7 days left.',
    firing: {
      'six days are left': [series('windlass_ca_bundle_expiry_timestamp_seconds', `${6 * 86400}x60`, shop)],
    },
    quiet: {
      'eight days are left': [series('windlass_ca_bundle_expiry_timestamp_seconds', `${8 * 86400}x60`, shop)],
    },
  },
  WindlassCertificateExpiring: {
    labels: { namespace: 'team-a', name: 'shop' },
    description: 'A certificate in team-a/shop has less than 7 days left.',
    firing: { 'it has expired': [series('certutils_certificate_expiry_time', '60x60', shop)] },
    quiet: { 'eight days are left': [series('certutils_certificate_expiry_time', `${8 * 86400}x60`, shop)] },
  },
};

/** promtool's unit tests for one rule. */
function testsOf({ alert, labels: own, annotations }: (typeof rules)[number]) {
  const { minute = 60, labels, description, firing, quiet } = cases[alert]!;
  const fired = { exp_labels: { ...own, ...labels }, exp_annotations: { ...annotations, description } };
  const expecting = (alerts: object[], stories: Record<string, Story>) =>
    Object.entries(stories).map(([name, story]) => ({
      name: `${alert}: ${name}`,
      interval: '1m',
      input_series: story,
      alert_rule_test: [{ eval_time: `${minute}m`, alertname: alert, exp_alerts: alerts }],
    }));

  // Another install's trouble must not fire our alert, and its pods must not stand in for ours.
  const isAboutAbsence = alert === 'WindlassOperatorDown';
  const elsewhere = (isAboutAbsence ? [series('up', '1x60')] : Object.values(firing)[0]!).map((each) => ({
    ...each,
    series: each.series.replace(job, 'other/web-app'),
  }));
  return [
    ...expecting([fired], firing),
    ...expecting([], quiet),
    ...expecting(isAboutAbsence ? [fired] : [], { 'another install': elsewhere }),
  ];
}

test.each(Object.entries(ownAlerts))('%s ships only the alerts that can fire for it', (name, own) => {
  expect(shipped[name].map(({ alert }) => alert)).toEqual([
    ...common.map(({ alert }) => alert),
    ...own.map((each) => `Windlass${each}`),
  ]);
});

test('promtool accepts the rules', async () => {
  expect(await runPromtool(['check', 'rules', 'rules.yaml'], rules)).toContain(`${rules.length} rules found`);
});

test('each alert fires when it should, and is otherwise quiet', async () => {
  expect(new Set(rules.map(({ alert }) => alert))).toEqual(new Set(Object.keys(cases)));
  const files = { 'tests.yaml': { rule_files: ['rules.yaml'], tests: rules.flatMap(testsOf) } };
  expect(await runPromtool(['test', 'rules', 'tests.yaml'], rules, files)).toContain('SUCCESS');
});
