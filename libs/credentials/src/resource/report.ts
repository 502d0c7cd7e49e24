/** The status fields and gauges of every resource that has accounts. */
import type { Alert, Handle, Measure, Pass, Salvaged, Workflow } from '@windlass/runtime';
import type { Options } from '../options.ts';
import type { Synced } from '../server/sync.ts';
import { ownerOf } from './names.ts';
import type { AccountResource } from './spec.ts';
import { rotationStatusFields, statusOf, type RotationStatus } from './status.ts';

const gauges: [Measure, 'lastRotationTime' | 'nextRotationTime'][] = [
  [
    {
      name: 'windlass_password_last_rotation_timestamp_seconds',
      help: "When the resource's oldest password was set",
    },
    'lastRotationTime',
  ],
  [
    {
      name: 'windlass_password_next_rotation_timestamp_seconds',
      help: "When the resource's next scheduled rotation is due",
    },
    'nextRotationTime',
  ],
];

const overdue: Alert = {
  alert: 'WindlassRotationOverdue',
  expr: (scope) =>
    `time() - min by (namespace, name, controller) (windlass_password_next_rotation_timestamp_seconds{${scope}}) > 3600`,
  for: '5m',
  severity: 'warning',
  summary: 'A password rotation is overdue',
  description:
    'A password of {{ $labels.namespace }}/{{ $labels.name }} was due {{ $value | humanizeDuration }} ago.',
};

type Rule = (needs: { synced: Synced }, pass: Pass<AccountResource>) => unknown;

export function declareStatus(
  workflow: Workflow<AccountResource>,
  options: Options,
  synced: Handle<Synced>,
): void {
  const { account, data } = options;
  const rules: Record<string, Rule> = {
    owner: (_, pass) => ({ installation: ownerOf(pass).installation, uid: pass.primary.metadata.uid }),
    serverId: ({ synced }) => synced.serverId,
    missing({ synced }, pass) {
      const left = Object.entries(statusOf(pass).missing ?? {}).filter(
        ([title]) => !synced.present.includes(title),
      );
      return left.length > 0 ? Object.fromEntries(left) : undefined;
    },
    [account.field]: ({ synced }) => synced.users[0]?.name,
    ...(data && { [data.field]: ({ synced }) => synced.data }),
    users({ synced }) {
      const further = synced.users.slice(1).filter(({ name }) => name !== undefined);
      const entries = further.map(({ user, name, rotation }) => ({
        ...{ name: user.item, [account.field]: name, secretName: user.secretName },
        ...rotation,
      }));
      return entries.length > 0 ? entries : undefined;
    },
  };
  for (const field of Object.keys(rotationStatusFields) as (keyof RotationStatus)[])
    rules[field] = ({ synced }) => synced.users[0]?.rotation[field];
  for (const [field, rule] of Object.entries(options.status ?? {}))
    rules[field] = ({ synced: { main } }, pass) =>
      main ? rule(main, pass) : (statusOf(pass) as Record<string, unknown>)[field];
  workflow.status({ synced }, rules as never);

  for (const [measure, field] of gauges) workflow.gauge(measure, (primary) => earliest(primary, field));
  workflow.alert(overdue);
}

/** It reads the stored status, so an overdue rotation shows even while the server is down. */
function earliest(
  primary: Salvaged<AccountResource>,
  field: 'lastRotationTime' | 'nextRotationTime',
): number | undefined {
  const status = statusOf({ primary });
  const times = [status, ...(status.users ?? [])]
    .map((each) => Date.parse(each[field] ?? ''))
    .filter(Number.isFinite);
  return times.length > 0 ? Math.min(...times) / 1000 : undefined;
}
