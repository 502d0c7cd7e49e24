import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, type Kind, type KubeObject } from '@windlass/runtime';
import { createAuthority, sharedCluster, sharedLDAP, sharedMySQL } from '@windlass/testing';
import { readJks } from '../../apps/cert-utils/src/jks/store.ts';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { fromSecret, setSource, targetKey } from '../ca-injector/objects.ts';
import { bytesIn, prefixed, truststore } from '../cert-utils/objects.ts';
import { documented, settingsFor } from '../ldap-account/directory.ts';
import { createAdmin } from '../mysql-schema/admin.ts';
import { createWorkload, rollsOf, settledAfter } from '../secret-watcher/workloads.ts';
import { app } from '../support/app.ts';

const cluster = await sharedCluster();
const watcher = await cluster.startOperator(await app('secret-watcher'));

const providers: [string, Kind, () => Promise<Record<string, unknown>>][] = [
  ['mysql-schema', MySQLSchema, async () => createAdmin(await sharedMySQL())],
  ['ldap-account', LDAPServiceAccount, async () => settingsFor(await sharedLDAP(documented())).env],
];

test.concurrent.each(providers)('one password rotation by %s rolls once', async (name, kind, settings) => {
  const namespace = await watcher.namespace();
  await using _ = await namespace.startOperator(await app(name), { env: (await settings()) as never });
  const edit = (patch: object) => namespace.patch<KubeObject>(kind, 'shop', patch);
  const inPhase = (phase: string) =>
    namespace.waitFor(
      Secret,
      'login',
      ({ metadata }) => metadata.annotations?.['windlass.dev/rotation-phase'] === phase,
    );
  const api = await createWorkload(namespace, 'api');
  const spec = { secretName: 'login', rotation: { overlap: '1h' } };
  await namespace.create<KubeObject>(kind, 'shop', { spec } as object);
  await namespace.waitForReady(kind, 'shop');
  await namespace.create(SecretWatch, 'api', {
    spec: { secrets: [{ name: 'login' }], restart: [api], debounce: '0s' },
  });
  const before = await namespace.waitForReady(SecretWatch, 'api');

  await namespace.annotate(kind, 'shop', { 'windlass.dev/rotate': 'now' });
  await inPhase('overlap');
  await settledAfter(namespace, before);
  await edit({ spec: { rotation: { overlap: '1s' } } });
  await inPhase('steady');

  // A pass that has this later Secret has seen the end of the overlap too.
  await namespace.create(Secret, 'later');
  await namespace.patch(SecretWatch, 'api', { spec: { secrets: [{ name: 'login' }, { name: 'later' }] } });
  await namespace.waitFor(
    SecretWatch,
    'api',
    ({ status }) => status?.secretCount === 2 && !status.restartPending,
  );
  expect(await rollsOf(namespace, api)).toBe(1);
});

test.concurrent(
  'a new CA goes through ca-injector into a trust store, which rolls its user once',
  async () => {
    const namespace = await watcher.namespace();
    await using _injector = await namespace.startOperator(await app('ca-injector'));
    await using _stores = await namespace.startOperator(await app('cert-utils'));
    const [first, second] = await Promise.all([createAuthority(), createAuthority()]);
    const trusted = (bundle: ConfigMap) => readJks(bytesIn(bundle, 'truststore.jks'), 'changeme')?.length;
    const api = await createWorkload(namespace, 'api');
    await setSource(namespace, 'ca', first.cert);
    const annotations = { [fromSecret]: 'ca', [targetKey]: 'ca-bundle.crt', ...prefixed(truststore) };
    await namespace.create(ConfigMap, 'trust', { metadata: { annotations } });
    const configMaps = [{ name: 'trust', keys: ['truststore.jks'], requiredKeys: ['truststore.jks'] }];
    await namespace.create(SecretWatch, 'api', { spec: { configMaps, restart: [api], debounce: '0s' } });
    const before = await namespace.waitFor(
      SecretWatch,
      'api',
      ({ status }) => status?.missing?.length === 0 && !status.restartPending,
    );
    // It has rolled once already if the watcher saw the ConfigMap before that had its store.
    const rolls = await rollsOf(namespace, api);
    expect(trusted(await namespace.get(ConfigMap, 'trust'))).toBe(1);

    await setSource(namespace, 'ca', first.cert + second.cert);
    await settledAfter(namespace, before);
    expect(trusted(await namespace.get(ConfigMap, 'trust'))).toBe(2);
    expect(await rollsOf(namespace, api)).toBe(rolls + 1);
  },
);
