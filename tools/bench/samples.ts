/** Each sample with its real server: a first run, a restart and a drift check. */
import { join } from 'node:path';
import { ConfigMap, Deployment, Secret } from '@windlass/runtime';
import {
  createAuthority,
  issueCertificate,
  loadOperator,
  type Environment,
  type RunningOperator,
  type TestNamespace,
} from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { PostgresDatabase } from '../../apps/postgres-database/src/resource.ts';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { appFolder, buildApp, workspaceRoot } from '../build/apps.ts';
import { needsIn } from '../dev/needs.ts';
import { usageAtRest, usageOfProcess, type Measured } from './executable.ts';
import { table, whole, type Figure } from './figures.ts';
import { inParallel, type Rig } from './rig.ts';

/** Creates one resource, and what it needs. */
type Create = (namespace: TestNamespace, name: string) => Promise<unknown>;

const authority = await createAuthority();
const leaf = await issueCertificate(authority, { name: 'shop' });

const samples: Record<string, Create> = {
  'web-app': (namespace, name) =>
    namespace.create(WebApp, name, {
      spec: { image: 'shop:1', replicas: 0, config: { 'app.conf': name } },
    }),
  'postgres-database': (namespace, name) => namespace.create(PostgresDatabase, name),
  'mysql-schema': (namespace, name) => namespace.create(MySQLSchema, name),
  'ldap-account': (namespace, name) => namespace.create(LDAPServiceAccount, name),
  async 'secret-watcher'(namespace, name) {
    const labels = { app: name };
    const containers = [{ name: 'app', image: 'shop:1', envFrom: [{ secretRef: { name } }] }];
    const template = { metadata: { labels }, spec: { containers } };
    await namespace.create(Secret, name, { stringData: { token: name } });
    await namespace.create(Deployment, name, { spec: { selector: { matchLabels: labels }, template } });
    await namespace.create(SecretWatch, name, {
      spec: { secrets: [{ name }], restart: [{ kind: 'Deployment', name }] },
    });
  },
  async 'ca-injector'(namespace, name) {
    await namespace.create(Secret, name, { stringData: { 'ca.crt': authority.cert } });
    await namespace.create(ConfigMap, name, {
      metadata: { annotations: { 'windlass.dev/inject-ca-from-secret': name } },
    });
  },
  'cert-utils': (namespace, name) =>
    namespace.create(Secret, name, {
      metadata: { annotations: { 'cert-utils-operator.redhat-cop.io/generate-java-keystores': 'true' } },
      type: 'kubernetes.io/tls',
      stringData: { 'tls.crt': leaf.cert, 'tls.key': leaf.key, 'ca.crt': authority.cert },
    }),
};

interface Costs {
  first: number;
  restart: number;
  driftCheck: number;
  mebibytes: number;
}

/** Returns a table, and a figure that says whether each cost grows no faster than the count. */
export async function allSamples(rig: Rig, count: number): Promise<{ table: string; figures: Figure[] }> {
  const rows: string[][] = [];
  const steep: string[] = [];
  for (const [name, create] of Object.entries(samples)) {
    await buildApp(name);
    const env = await (await needsIn(join(workspaceRoot, 'e2e', name, 'dev.ts'))).settings();
    const measure = (resources: number): Promise<Costs> => costsOf(rig, name, { create, env, resources });
    const [idle, few, many] = [await measure(0), await measure(count / 10), await measure(count)];
    const both = (field: keyof Costs, digits = 2): string =>
      `${few[field].toFixed(digits)}, ${many[field].toFixed(digits)}`;
    rows.push([
      name,
      `${idle.restart.toFixed(2)} s, ${whole(idle.mebibytes)} MiB`,
      both('first'),
      both('restart'),
      both('driftCheck'),
      both('mebibytes', 0),
    ]);
    console.error(rows.at(-1)?.join(' | '));
    // Ten times the work, and a fifth for noise.
    const isSteep = (field: keyof Costs): boolean =>
      many[field] - idle[field] > 12 * Math.max(few[field] - idle[field], 0.05);
    if ((['first', 'restart', 'driftCheck', 'mebibytes'] as const).some(isSteep)) steep.push(name);
  }
  return {
    table: table(
      [
        'Sample',
        'A start with no resource',
        'First run (s)',
        'Restart (s)',
        'Drift check (s)',
        'Memory (MiB)',
      ],
      rows,
    ),
    figures: [
      {
        work: `The samples, from ${whole(count / 10)} to ${whole(count)} resources`,
        target: 'CPU and memory grow no faster than the count',
        measured:
          steep.length > 0
            ? `Faster than the count: ${steep.join(', ')}`
            : 'No cost grows faster than the count',
        met: steep.length === 0,
      },
    ],
  };
}

async function costsOf(
  { cluster }: Rig,
  name: string,
  { create, env, resources }: { create: Create; env: Environment; resources: number },
): Promise<Costs> {
  const namespace = await cluster.namespace();
  const options = { env: { ...env, WINDLASS_LOG_LEVEL: 'info' } };
  await using operator = await namespace.startOperator(await loadOperator(appFolder(name)), options);
  await inParallel(resources, (index) => create(namespace, `shop-${index}`));
  const first = await afterPasses(operator, resources);
  await operator.restart();
  const restart = await afterPasses(operator, resources);
  await operator.advance('1h');
  const driftCheck = (await afterPasses(operator, resources)).cpuSeconds - restart.cpuSeconds;
  return { first: first.cpuSeconds, restart: restart.cpuSeconds, driftCheck, mebibytes: first.peakMiB };
}

async function afterPasses(operator: RunningOperator, count: number): ReturnType<Measured['usage']> {
  const usage = await usageAtRest({ usage: () => usageOfProcess(operator.pid), during: (work) => work });
  const metrics = await operator.metrics();
  if (
    metrics.sum('controller_runtime_reconcile_errors_total') +
      metrics.sum('controller_runtime_terminal_reconcile_errors_total') >
    0
  )
    throw new Error(
      `${operator.name} has passes that failed or were rejected: ${JSON.stringify(operator.logs({ level: 'error' }).concat(operator.logs({ level: 'warn' }))[0])}`,
    );
  const busy = metrics.sum('controller_runtime_active_workers') + metrics.sum('windlass_resources_not_ready');
  return busy > 0 || metrics.sum('controller_runtime_reconcile_total') < count
    ? afterPasses(operator, count)
    : usage;
}
