import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, type KubeObject } from '@windlass/runtime';
import { createAuthority, sharedLDAP, sharedMySQL, startControlPlane } from '@windlass/testing';
import type { RunningOperator } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { PostgresDatabase } from '../../apps/postgres-database/src/resource.ts';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { fromSecret, setSource, waitForBundle } from '../ca-injector/objects.ts';
import { createTls, keystores, tlsData, waitForNew } from '../cert-utils/objects.ts';
import { documented, settingsFor } from '../ldap-account/directory.ts';
import { createAdmin } from '../mysql-schema/admin.ts';
import { server as postgres } from '../postgres-database/server.ts';
import { app } from '../support/app.ts';
import { forAll, numbered } from '../support/many.ts';

const mebibyte = 2 ** 20;
/** As `deploy/` would size the heap for a limit of 256 MiB. */
const NODE_OPTIONS = '--max-old-space-size=192';

/** Returns a process's peak resident memory. Only Linux records the peak, so elsewhere it returns the current value. */
async function peakMemoryOf(operator: RunningOperator) {
  if (process.platform !== 'linux') return (await operator.metrics()).sum('process_resident_memory_bytes');
  const status = await readFile(`/proc/${String(operator.pid)}/status`, 'utf8');
  return Number(/VmHWM:\s*(\d+) kB/.exec(status)?.[1]) * 1024;
}

test('every operator stays within 256 MiB while 5,000 large Secrets arrive, and after a restart', async () => {
  const [cluster, mysql, ldap] = await Promise.all([
    startControlPlane(),
    sharedMySQL(),
    sharedLDAP(documented()),
  ]);
  const settings = {
    'mysql-schema': await createAdmin(mysql),
    'ldap-account': settingsFor(ldap).env,
    'postgres-database': await (await postgres.shared()).install(),
    'secret-watcher': {},
    'ca-injector': {},
    'cert-utils': {},
    'web-app': {},
  };
  const operators = await Promise.all(
    Object.entries(settings).map(async ([name, env]) =>
      cluster.startOperator(await app(name), { namespaces: 'all', env: { ...env, NODE_OPTIONS } }),
    ),
  );
  const namespace = await cluster.namespace();
  const authority = await createAuthority();

  /** Makes each operator read a new Secret, which proves that it has got through all the earlier ones. */
  async function expectAllToWorkWithinLimit(name: string) {
    await setSource(namespace, name, authority.cert);
    await namespace.create(ConfigMap, name, { metadata: { annotations: { [fromSecret]: name } } });
    await namespace.create(SecretWatch, name, { spec: { secrets: [{ name }] } });
    for (const kind of [MySQLSchema, LDAPServiceAccount, PostgresDatabase])
      await namespace.create<KubeObject>(kind, name, {
        spec: { secretName: `${name}-${kind.plural}` },
      } as never);
    const migrated = {
      image: 'app',
      envFrom: [{ secretRef: { name } }],
      migration: { command: ['migrate'] },
    };
    await namespace.create(WebApp, name, { spec: migrated });
    await namespace.waitForCondition(WebApp, name, { type: 'Migration', reason: 'Running' });
    await waitForBundle(namespace, name, authority);
    const tls = await createTls(namespace, `${name}-tls`, tlsData(authority), keystores);
    await waitForNew(namespace, tls, 'keystore.jks');
    for (const kind of [SecretWatch, MySQLSchema, LDAPServiceAccount, PostgresDatabase])
      await namespace.waitForReady<KubeObject>(kind, name);

    const peaks = await Promise.all(
      operators.map(async (each) => [each.name, await peakMemoryOf(each)] as const),
    );
    expect(peaks.filter(([, peak]) => !(peak < 256 * mebibyte))).toEqual([]);
  }

  const data = { blob: Buffer.alloc(32 * 1024, 'x').toString('base64') };
  // What `kubectl apply` adds: a copy of the whole object, which comes along with the metadata.
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ data }) };
  await forAll(numbered('created', 2500), (name) => namespace.create(Secret, name, { data }));
  await forAll(numbered('applied', 2500), (name) =>
    namespace.create(Secret, name, { metadata: { annotations }, data }),
  );
  await expectAllToWorkWithinLimit('after-arrival');

  // Restart one at a time. Each start must finish within a minute, and the API server is the bottleneck.
  for (const operator of operators) await operator.restart();
  await expectAllToWorkWithinLimit('after-restart');
}, 600_000);
