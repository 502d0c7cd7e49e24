import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Pod, Secret, secretText } from '@windlass/runtime';
import { createAuthority, loadCrds, sharedCluster, sharedLDAP, sharedMySQL } from '@windlass/testing';
import { LDAPServiceAccount } from '../../../apps/ldap-account/src/resource.ts';
import { SecretWatch } from '../../../apps/secret-watcher/src/resource.ts';
import { WebApp } from '../../../apps/web-app/src/resource.ts';
import { fromSecret, setSource, waitForBundle } from '../../ca-injector/objects.ts';
import { createTls, keystores, tlsData, waitForNew } from '../../cert-utils/objects.ts';
import { accountBase, adminDn, adminPassword, documented, groupBase } from '../../ldap-account/directory.ts';
import { createAdmin } from '../../mysql-schema/admin.ts';
import { Tenant } from '../../mysql-schema/tenant.ts';
import { appFolder } from '../../support/app.ts';
import { readyPods } from './pods.ts';

const cluster = await sharedCluster();

/** Installs an operator's overlay as it is shipped, in a new namespace, until the result is disposed. */
async function install(name, settings = {}, secrets = {}) {
  const overlay = ['--kustomize', join(appFolder(name), 'overlays/single-namespace')];
  const labels = `app.kubernetes.io/name=${name}`;
  const namespace = await cluster.namespace({
    labels: { 'pod-security.kubernetes.io/enforce': 'restricted' },
  });
  await namespace.create(ConfigMap, name, { data: settings });
  await namespace.create(Secret, name, { stringData: secrets });
  await namespace.kubectl(['apply', ...overlay]);
  await readyPods(namespace, labels, 2);
  return {
    namespace,
    async [Symbol.asyncDispose]() {
      const pods = await namespace.list(Pod, { labels });
      await namespace.kubectl(['delete', ...overlay]);
      expect(pods.map(({ status }) => status?.containerStatuses?.[0]?.restartCount)).toEqual([0, 0]);
    },
  };
}

test('mysql-schema makes and retires a login with Roles alone', async () => {
  // The overlay has no CRD, and the test of uninstalling deletes this one.
  await cluster.install(await loadCrds(appFolder('mysql-schema')));
  const mysql = await sharedMySQL();
  const { MYSQL_USER, MYSQL_PASSWORD } = await createAdmin(mysql);
  const settings = {
    WINDLASS_INSTALLATION: 'prod',
    MYSQL_HOST: mysql.clusterAddress.host,
    MYSQL_USER,
    MYSQL_TLS_CA_FILE: '/etc/windlass/ca.crt',
  };
  await using installed = await install('mysql-schema', settings, { MYSQL_PASSWORD, 'ca.crt': mysql.ca });

  const tenant = new Tenant(mysql, installed.namespace);
  const login = await tenant.provision();
  expect(await mysql.canLogIn(login)).toBe(true);
  await tenant.delete();
  expect(await mysql.canLogIn(login)).toBe(false);
});

test('ldap-account makes and retires an account with Roles alone', async () => {
  const ldap = await sharedLDAP(documented());
  const settings = {
    WINDLASS_INSTALLATION: 'prod',
    LDAP_URL: ldap.clusterSecureUrl,
    LDAP_TLS_CA_FILE: '/etc/windlass/ca.crt',
    LDAP_BIND_DN: adminDn,
    LDAP_ACCOUNT_BASE_DN: accountBase,
    LDAP_GROUP_BASE_DN: groupBase,
  };
  const secrets = { LDAP_BIND_PASSWORD: adminPassword, 'ca.crt': ldap.ca };
  await using installed = await install('ldap-account', settings, secrets);
  const { namespace } = installed;

  await namespace.create(LDAPServiceAccount, 'builder');
  const { status } = await namespace.waitForReady(LDAPServiceAccount, 'builder');
  const keys = secretText(await namespace.get(Secret, status!.secretName!));
  const binds = () => ldap.canBind(keys['bind-dn']!, keys.password!);
  expect(await binds()).toBe(true);
  await namespace.delete(LDAPServiceAccount, 'builder');
  await namespace.waitForDeletion(LDAPServiceAccount, 'builder');
  expect(await binds()).toBe(false);
});

test('secret-watcher finds a Secret with Roles alone', async () => {
  await using installed = await install('secret-watcher');
  const { namespace } = installed;
  await namespace.create(Secret, 'token');
  await namespace.create(SecretWatch, 'api', { spec: { secrets: [{ name: 'token' }] } });
  expect((await namespace.waitForReady(SecretWatch, 'api')).status?.secretCount).toBe(1);
});

test('ca-injector fills a ConfigMap with Roles alone', async () => {
  await using installed = await install('ca-injector');
  const { namespace } = installed;
  const authority = await createAuthority();
  await setSource(namespace, 'ca', authority.cert);
  await namespace.create(ConfigMap, 'trust', { metadata: { annotations: { [fromSecret]: 'ca' } } });
  expect((await waitForBundle(namespace, 'trust', authority)).data).toEqual({ 'ca.crt': authority.cert });
});

test('cert-utils makes a key store with Roles alone', async () => {
  await using installed = await install('cert-utils');
  const { namespace } = installed;
  const created = await createTls(namespace, 'tls', tlsData(await createAuthority()), keystores);
  const { data } = await waitForNew(namespace, created, 'keystore.jks');
  expect(Object.keys(data!).sort()).toEqual(['keystore.jks', 'tls.crt', 'tls.key']);
});

test("web-app reads a failed migration's log with Roles alone", async () => {
  await using installed = await install('web-app');
  const { namespace } = installed;
  const { spec } = await namespace.get(Deployment, 'web-app');
  const migration = { command: ['sh', '-c', 'echo No such table; exit 1'] };
  await namespace.create(WebApp, 'store', {
    spec: { image: spec?.template.spec?.containers[0]?.image, migration },
  });
  const failed = await namespace.waitForCondition(WebApp, 'store', {
    type: 'Migration',
    reason: 'RunFailed',
  });
  expect(failed).toHaveCondition({ type: 'Migration', message: /No such table/ });
});
