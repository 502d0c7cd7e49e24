import { execFile } from 'node:child_process';
import { mkdtempDisposable, readFile, symlink, mkdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import {
  ConfigMap,
  CustomResourceDefinition,
  defineKind,
  Deployment,
  Namespace,
  Secret,
  ValidatingWebhookConfiguration,
} from '@windlass/runtime';
import { backend, createAuthority, findProgram, sharedMySQL, wholeCluster } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { createTls, keystores, tlsData, waitForNew } from '../cert-utils/objects.ts';
import { createAdmin } from '../mysql-schema/admin.ts';
import { Tenant } from '../mysql-schema/tenant.ts';
import { app, workspaceRoot } from '../support/app.ts';

const manual = await readFile(join(workspaceRoot, 'docs/production.md'), 'utf8');
const schemas = await app('mysql-schema');
const [cluster, mysql] = await Promise.all([wholeCluster(), sharedMySQL()]);
const kubectl = await findProgram('kubectl');

/** The first block of code under a heading. */
function codeUnder(heading: string) {
  return /```\w+\n([^]*?)```/.exec(manual.slice(manual.indexOf(`# ${heading}\n`)))![1]!;
}

function shell(script: string, variables: Record<string, string> = { OPERATOR: schemas.name }) {
  const { kubeconfig } = cluster.access;
  const PATH = [dirname(kubectl.path), dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = {
    HOME: process.env.HOME,
    KUBERC: 'off',
    PATH,
    KUBECONFIG: kubeconfig,
    KUBECACHEDIR: `${kubeconfig}.cache`,
    ...variables,
  };
  return promisify(execFile)('sh', ['-euc', script], { cwd: workspaceRoot, env });
}

test("the manual's kustomization sets the image and the memory", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-kustomize-'));
  await symlink(join(workspaceRoot, 'apps'), join(folder.path, 'apps'));
  await mkdir(join(folder.path, 'mine'));
  await writeFile(join(folder.path, 'mine/kustomization.yaml'), codeUnder('Upgrades and changes'));

  const output = await cluster.kubectl(['kustomize', join(folder.path, 'mine')]);
  expect(output).toContain('image: registry.example.com/mysql-schema:0.1.0');
  expect(output).toContain('memory: 1Gi');
  expect(output.match(/max-old-space-size=\d+/g)).toEqual(['max-old-space-size=768']);
});

test("the manual's uninstall keeps data and Secret, and a new install takes them up", async () => {
  await shell('kubectl apply -k apps/$OPERATOR/deploy');
  const env = await createAdmin(mysql);
  const namespace = await cluster.namespace();
  const tenant = new Tenant(mysql, namespace);
  await using first = await namespace.startOperator(schemas, { env });
  const login = await tenant.provision({ deletionPolicy: 'Delete' });
  await mysql.query(`CREATE TABLE \`${login.database}\`.orders (item TEXT)`);
  // Deleting the Deployment does not stop a local process.
  if (backend() === 'local') await first.stop();

  await shell(codeUnder('Uninstall') + codeUnder('Keeping everything'));
  expect(
    await cluster.find(CustomResourceDefinition, `${MySQLSchema.plural}.${MySQLSchema.group}`),
  ).toBeUndefined();
  expect(await cluster.find(Namespace, schemas.name)).toBeUndefined();
  expect((await namespace.get(Secret, tenant.secretName)).metadata.ownerReferences).toBeUndefined();
  expect(await mysql.canLogIn(login)).toBe(true);

  await using _ = await namespace.startOperator(schemas, { env });
  expect(await tenant.provision()).toEqual(login);
  expect(await mysql.query(`SHOW TABLES FROM \`${login.database}\``)).toHaveLength(1);
});

test('the same commands free a resource that hangs because its CRD and the operator are gone, and keep its Secret', async () => {
  await shell('kubectl apply -k apps/$OPERATOR/deploy');
  const namespace = await cluster.namespace();
  const tenant = new Tenant(mysql, namespace);
  await using operator = await namespace.startOperator(schemas, { env: await createAdmin(mysql) });
  const login = await tenant.provision({ deletionPolicy: 'Delete' });
  await operator.stop();
  await cluster.delete(CustomResourceDefinition, `${MySQLSchema.plural}.${MySQLSchema.group}`);
  await namespace.eventually(async () =>
    (await namespace.list(MySQLSchema)).every(({ metadata }) => metadata.deletionTimestamp),
  );

  await shell(codeUnder('Uninstall') + codeUnder('Keeping everything'));

  expect((await namespace.get(Secret, tenant.secretName)).metadata.ownerReferences).toBeUndefined();
  expect(await mysql.canLogIn(login)).toBe(true);
});

test("the manual's uninstall of an operator with webhooks leaves no configuration, and stalls nothing", async () => {
  const variables = {
    OPERATOR: 'web-app',
    RESOURCE: `${WebApp.plural}.${WebApp.group}`,
    FINALIZER: 'windlass.dev/web-app.webapp',
  };
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(await app('web-app'));
  const OldWebApp = defineKind({ ...WebApp, version: 'v1alpha1' });
  const image = 'localhost/absent';
  await namespace.apply(OldWebApp, 'store', { spec: { image, replicas: 0 } });
  await namespace.apply(OldWebApp, 'held', { spec: { image, replicas: 0, migrate: ['migrate'] } });
  await namespace.waitFor(Deployment, 'store');
  await namespace.waitFor(WebApp, 'held', ({ metadata }) => !!metadata.finalizers);
  await shell('kubectl apply -f apps/web-app/deploy/webhooks.yaml');
  if (backend() === 'local') await shell('kubectl apply -f apps/web-app/deploy/deployment.yaml');

  await shell(codeUnder('With webhooks'), variables);
  if (backend() === 'local') await operator.stop();
  await shell(codeUnder('Keeping everything'), variables);

  expect(await cluster.find(ValidatingWebhookConfiguration, 'web-app')).toBeUndefined();
  expect(await cluster.find(CustomResourceDefinition, variables.RESOURCE)).toBeUndefined();
  expect(await cluster.find(Namespace, 'web-app')).toBeUndefined();
  const { metadata } = await namespace.get(Deployment, 'store');
  expect(metadata.ownerReferences).toBeUndefined();

  // A conversion webhook that is dead can stall the garbage collector.
  const owner = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'store', uid: metadata.uid };
  await namespace.create(ConfigMap, 'owned', { metadata: { ownerReferences: [owner] } });
  await namespace.delete(Deployment, 'store');
  await namespace.waitForDeletion(ConfigMap, 'owned');
});

test("the manual's uninstall of an operator with no resource leaves what it wrote", async () => {
  const certUtils = await app('cert-utils');
  const variables = { OPERATOR: certUtils.name };
  await shell('kubectl apply -k apps/$OPERATOR/deploy', variables);
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(certUtils);
  const created = await createTls(namespace, 'tls', tlsData(await createAuthority()), keystores);
  const withStore = await waitForNew(namespace, created, 'keystore.jks');

  await shell(codeUnder('Operators with no resource'), variables);
  expect(await cluster.find(Namespace, certUtils.name)).toBeUndefined();
  expect(await namespace.get(Secret, 'tls')).toEqual(withStore);
  expect(withStore.metadata.finalizers).toBeUndefined();
});
