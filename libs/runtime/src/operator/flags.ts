import { z } from 'zod';
import { parseSelector } from '../kinds/selector.ts';
import { setting, type SettingValues } from '../settings/setting.ts';
import { logLevels } from '../telemetry/log.ts';
import { duration, milliseconds } from '../time/duration.ts';

/** Text that a parser must accept. The parser returns `undefined` for text that it does not. */
function parsed<T>(parse: (text: string) => T | undefined, advice: string): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = parse(text);
    if (value === undefined) context.addIssue(`${JSON.stringify(text)} ${advice}`);
    return value ?? z.NEVER;
  });
}

const isNamespace = (name: string): boolean => /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/.test(name);

const namespace = parsed((text) => (isNamespace(text) ? text : undefined), 'is not the name of a namespace');

const namespaces = parsed((text) => {
  const names = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  return names.length > 0 && names.every(isNamespace) ? names : undefined;
}, 'is not a list of namespaces such as team-a,team-b');

const selector = parsed(parseSelector, 'is not a label selector such as tier=prod,team in (a,b)');

const interval = duration.transform(milliseconds).refine((length) => length > 0, 'must be longer than zero');

const count = parsed(
  (text) => (/^[1-9]\d{0,3}$/.test(text) ? Number(text) : undefined),
  'is not a whole number from 1 to 9999',
);

const address = parsed((text) => {
  if (text === '0') return 'off' as const;
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^:]*)):(\d{1,5})$/.exec(text) ?? [];
  return port && Number(port) < 65536
    ? { host: bracketed ?? (plain === '' ? undefined : plain), port: Number(port) }
    : undefined;
}, 'is not an address such as :8080 or 127.0.0.1:8080, nor 0 for none');

const { flag, toggle } = setting;

/** The flags of every operator. */
export const flags = {
  kubeconfig: flag('kubeconfig', z.string().optional(), {
    description: 'The kubeconfig file. Otherwise KUBECONFIG, the pod, then ~/.kube/config',
  }),
  context: flag('context', z.string().optional(), {
    description: "The kubeconfig's context. Otherwise its current one",
  }),
  namespaces: flag('namespaces', namespaces.optional(), { description: 'Watch only these namespaces' }),
  namespaceSelector: flag('namespace-selector', selector.optional(), {
    description: 'Watch only namespaces with these labels',
  }),
  selector: flag('selector', selector.optional(), {
    description: 'Reconcile only objects with these labels',
  }),
  leaderElect: toggle('leader-elect', {
    description: 'Work only while holding a Lease, so that one process writes at a time',
    default: 'true',
  }),
  leaseNamespace: flag('leader-election-namespace', namespace.optional(), {
    description: "The Lease's namespace. Otherwise the pod's, or outside a pod that of an existing Lease",
  }),
  leaseName: flag('leader-election-id', namespace.optional(), {
    description: "The Lease's name. Otherwise the operator's",
  }),
  leaseDuration: flag('leader-elect-lease-duration', interval, {
    description: 'How long a standby waits for a silent leader',
    default: '15s',
  }),
  renewDeadline: flag('leader-elect-renew-deadline', interval, {
    description: 'How long a leader goes on without a renewal',
    default: '10s',
  }),
  retryPeriod: flag('leader-elect-retry-period', interval, {
    description: 'Time between attempts on the Lease',
    default: '2s',
  }),
  concurrency: flag('concurrency', count, { description: 'Passes at once, per controller', default: '16' }),
  pollInterval: flag('poll-interval', interval, {
    description: 'Time between drift checks of external dependents',
    default: '5m',
  }),
  passTimeout: flag('pass-timeout', interval, { description: 'The deadline of a pass', default: '1m' }),
  metricsAddress: flag('metrics-bind-address', address, {
    description: 'Where to serve /metrics; 0 for nowhere',
    default: ':8080',
  }),
  probeAddress: flag('health-probe-bind-address', address, {
    description: 'Where to serve /healthz and /readyz; 0 for nowhere',
    default: ':8081',
  }),
  logLevel: flag('log-level', z.string().toLowerCase().pipe(z.enum(logLevels)), {
    description: 'debug, info, warn or error',
    default: 'info',
  }),
  logFormat: flag(
    'log-format',
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(['json', 'text']))
      .optional(),
    { description: 'json or text. Otherwise text on a terminal and json elsewhere' },
  ),
};

export type Flags = SettingValues<typeof flags>;

/** The further flags of an operator that has webhooks. */
export const webhookFlags = {
  address: flag('webhook-bind-address', address, {
    description: 'Where to serve webhooks; 0 for nowhere',
    default: ':9443',
  }),
  certificateFolder: flag('webhook-cert-dir', z.string().optional(), {
    description: "A folder with somebody else's tls.crt and tls.key. Otherwise the operator makes its own",
  }),
  overlap: flag('webhook-ca-overlap', interval, {
    description: "Time between the steps in which the webhooks' CA is replaced",
    default: '10m',
  }),
  shutdownDelay: flag(
    'webhook-shutdown-delay',
    duration.transform(milliseconds).refine((length) => length <= 20_000, 'must be 20s at most'),
    {
      description: 'How long webhooks are still served after SIGTERM',
      default: '5s',
    },
  ),
};

export type WebhookFlags = SettingValues<typeof webhookFlags>;

/** What is wrong with flags that are each fine alone. */
export function contradictionsIn(values: Flags): string[] {
  const rules: [boolean, string][] = [
    [
      !!values.namespaces && !!values.namespaceSelector,
      '--namespaces and --namespace-selector are both set: keep one',
    ],
    [
      values.renewDeadline >= values.leaseDuration,
      '--leader-elect-renew-deadline must be shorter than --leader-elect-lease-duration',
    ],
    [
      values.retryPeriod >= values.renewDeadline,
      '--leader-elect-retry-period must be shorter than --leader-elect-renew-deadline',
    ],
  ];
  return rules.filter(([broken]) => broken).map(([, problem]) => problem);
}
