import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  CustomResourceDefinition,
  defineKind,
  Deployment,
  Job,
  Secret,
  ValidatingWebhookConfiguration,
} from '@windlass/runtime';
import { sharedCluster, sharedMySQL } from '@windlass/testing';
import { MySQLSchema } from '../../../apps/mysql-schema/src/resource.ts';
import { WebApp } from '../../../apps/web-app/src/resource.ts';
import { createAdmin } from '../../mysql-schema/admin.ts';
import { Tenant } from '../../mysql-schema/tenant.ts';
import { appFolder } from '../../support/app.ts';
import { failuresDuring } from '../../support/steady-requests.ts';
import { chartOf, helm } from '../helm.ts';
import { readyPods } from './pods.ts';

const cluster = await sharedCluster();

/** A release in a new namespace. It replaces the test kit's install, which the kit makes again when a spec needs it. */
async function releaseOf(name) {
  await cluster.kubectl(['delete', '--kustomize', join(appFolder(name), 'deploy'), '--ignore-not-found']);
  const home = await cluster.namespace({ labels: { 'pod-security.kubernetes.io/enforce': 'restricted' } });
  const chart = await chartOf(name);
  const run = (args, values?) =>
    helm([...args, '--namespace', home.name, '--wait', '--timeout=3m'], { values, cluster });
  return {
    home,
    install: (values, ...flags) => run(['install', name, chart, ...flags], values),
    upgrade: (values) => run(['upgrade', name, chart], values),
    uninstall: () => run(['uninstall', name]),
    pods: (count) => readyPods(home, `app.kubernetes.io/name=${name}`, count),
  };
}

test('mysql-schema is installed, upgraded, uninstalled and installed again, and no password or resource changes', async () => {
  const [release, mysql, team] = await Promise.all([
    releaseOf('mysql-schema'),
    sharedMySQL(),
    cluster.namespace(),
  ]);
  const { MYSQL_PASSWORD, ...settings } = await createAdmin(mysql);
  await release.home.create(Secret, 'admin', { stringData: { MYSQL_PASSWORD, 'ca.crt': mysql.ca } });
  const values = {
    existingSecret: 'admin',
    settings: { ...settings, MYSQL_TLS_CA_FILE: '/etc/windlass/ca.crt' },
    watch: { mode: 'list', namespaces: [team.name] },
  };
  await release.install(values);
  const tenant = new Tenant(mysql, team);
  const login = await tenant.provision({ deletionPolicy: 'Delete' });
  await tenant.query('CREATE TABLE orders (item TEXT)');
  const { uid } = (await team.get(MySQLSchema, tenant.name)).metadata;
  const expectNothingLost = async () => {
    const { metadata } = await team.get(MySQLSchema, tenant.name);
    expect([metadata.uid, metadata.deletionTimestamp]).toEqual([uid, undefined]);
    expect(await tenant.login()).toEqual(login);
    expect(await tenant.query('SHOW TABLES')).toHaveLength(1);
  };
  // Ready is for the current generation, so this proves that the present pods have reconciled the resource.
  const reconcile = (deletionPolicy) => tenant.edit({ deletionPolicy }).then(() => tenant.ready());

  const before = await release.pods(2);
  const awkward = '$(MYSQL_HOST)$$';
  await release.upgrade({
    ...values,
    replicas: 1,
    settings: { ...values.settings, MYSQL_ALLOWED_USERS: awkward },
  });
  const [pod] = await release.pods(1);
  expect(before).not.toContain(pod);
  expect(await release.home.exec(pod, ['node', '-p', 'process.env.MYSQL_ALLOWED_USERS'])).toBe(
    `${awkward}\n`,
  );
  await reconcile('Retain');
  await reconcile('Delete');
  await expectNothingLost();

  await release.uninstall();
  await release.pods(0);
  await expectNothingLost();

  await release.install({
    ...values,
    watch: { mode: 'selector', selector: `kubernetes.io/metadata.name=${team.name}` },
  });
  await reconcile('Retain');
  await expectNothingLost();
  await tenant.delete();
  await release.uninstall();
}, 480_000);

test("web-app's webhooks answer throughout an upgrade, and an uninstall leaves a CRD that needs none", async () => {
  const [release, team] = await Promise.all([releaseOf('web-app'), cluster.namespace()]);
  const OldWebApp = defineKind({ ...WebApp, version: 'v1alpha1' });
  const crdName = `${WebApp.plural}.${WebApp.group}`;
  const spec = { image: 'localhost/absent', replicas: 0 };
  // It needs both the conversion webhook and the validating one.
  const request = (name) =>
    team.create(OldWebApp, name, { spec: { ...spec, env: { A: 'a' } } }, { dryRun: true });
  const values = { watch: { mode: 'list', namespaces: [team.name] } };

  await release.install(values);
  await team.eventually(() => team.apply(OldWebApp, 'store', { spec }));
  const { metadata } = await team.waitForReady(WebApp, 'store');
  const before = await release.pods(2);
  const failures = await failuresDuring(request, async () => {
    await release.upgrade({ ...values, resources: { limits: { memory: '1Gi' } } });
    expect((await release.pods(2)).filter((pod) => before.includes(pod))).toEqual([]);
  });
  expect(failures).toEqual([]);

  await release.uninstall();
  await release.pods(0);
  expect((await cluster.get(CustomResourceDefinition, crdName)).spec.conversion).toEqual({
    strategy: 'None',
  });
  expect(await cluster.find(ValidatingWebhookConfiguration, 'web-app')).toBeUndefined();
  expect(await release.home.list(Job)).toEqual([]);
  expect((await team.annotate(WebApp, 'store', { still: 'writable' })).metadata.uid).toBe(metadata.uid);
  await team.get(Deployment, 'store');

  // The migration now owns the CRD's versions, and Helm must take them back.
  await expect(release.install(values)).rejects.toThrow('web-app/migrate');
  await release.install(values, '--force-conflicts', '--replace');
  await team.eventually(() => request('again'));
  await release.uninstall();
}, 480_000);
