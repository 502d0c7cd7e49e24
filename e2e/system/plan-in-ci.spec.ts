/** Runs the CI step of docs/plans.md as a namespace's own admin, who has no database password. */
import { execFile } from 'node:child_process';
import { mkdir, mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { sharedCluster } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app, appFolder, workspaceRoot } from '../support/app.ts';

const cluster = await sharedCluster();
const manual = await readFile(join(workspaceRoot, 'docs/plans.md'), 'utf8');
const [, step] = /## In CI[^]*?```sh\n([^]*?)```/.exec(manual);

const operators = { 'mysql-schema': await app('mysql-schema'), 'web-app': await app('web-app') };
await cluster.install(operators['mysql-schema'].crds);
// The API server calls its hook.
const namespace = await (await cluster.startOperator(operators['web-app'])).namespace();
for (const name of Object.keys(operators))
  await cluster.kubectl(['apply', '--kustomize', join(appFolder(name), 'overlays/team-roles')]);
const admin = await namespace.createAccount();
await admin.grant('admin', namespace);
for (const kind of [MySQLSchema, WebApp])
  await cluster.eventually(() => admin.can('create', kind, namespace));

async function runStep(bundle, { apiVersion, kind }, spec) {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-ci-'));
  await mkdir(join(folder.path, 'manifests'));
  await writeFile(
    join(folder.path, 'manifests/shop.yaml'),
    JSON.stringify({ apiVersion, kind, metadata: { name: 'shop' }, spec }),
  );
  const config = JSON.parse(await cluster.kubectl(['config', 'view', '--flatten', '--output=json']));
  config.users[0].user = { token: await admin.token() };
  await writeFile(join(folder.path, 'kubeconfig'), JSON.stringify(config));
  const env = {
    PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    KUBECONFIG: 'kubeconfig',
    WINDLASS_INSTALLATION: 'prod',
    OPERATOR: bundle,
    NAMESPACE: namespace.name,
  };
  const { code, stdout, stderr } = await promisify(execFile)('sh', ['-ec', step], {
    cwd: folder.path,
    env,
  }).catch((error: unknown) => error);
  return { passes: !code, text: [stdout, stderr].join('') };
}

test.concurrent.each([
  ['passes a good MySQLSchema', 'mysql-schema', MySQLSchema, {}, true, 'was skipped'],
  ['fails on a bad one', 'mysql-schema', MySQLSchema, { privileges: ['SUPER'] }, false, 'would be refused'],
  ['passes a good WebApp', 'web-app', WebApp, { image: 'v1' }, true, 'create Deployment'],
  [
    'says that it cannot follow variables',
    'web-app',
    WebApp,
    { image: 'v1', envFrom: [{ secretRef: { name: 'db' } }] },
    true,
    '? Variables was skipped',
  ],
])('the step %s', async (_, name, kind, spec, passes, text) => {
  expect(await runStep(operators[name].bundle, kind, spec)).toEqual({
    passes,
    text: expect.stringContaining(text),
  });
});

test.concurrent('the step fails if the operator cannot start', async () => {
  expect(await runStep('missing.mjs', WebApp, { image: 'v1' })).toMatchObject({ passes: false });
});
