import { expect, test } from '@jest/globals';
import { ConfigMap, ControllerRevision, Deployment, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';
import { endMigration, imageOf, migration, runningJob, settledDeployment } from './workloads.ts';

const cluster = await sharedCluster({ pods: true });
const v1 = await cluster.podImage('v1');
const v2 = await cluster.podImage('v2');
const v3 = await cluster.podImage('v3');
const operator = await cluster.startOperator(await app('web-app'));

const release = (version: number) => ({
  image: [v1, v2, v3][version - 1],
  command: [`serve-${version}`],
  port: 3000 + version,
  readinessPath: `/health-${version}`,
  runAsUser: 1000 + version,
  resources: { limits: { cpu: `${version}00m` }, requests: { cpu: '1m' } },
  env: [{ name: 'URL', valueFrom: { secretKeyRef: { name: 'database', key: `url-${version}` } } }],
  config: { 'settings.txt': `files ${version}` },
});
const filesOf = async (namespace, name) => (await namespace.get(ConfigMap, name)).data;
const mountOf = (job) => job.spec.template.spec.volumes[0].configMap.name;

/** A WebApp that runs release 1, while the migration of release 2 is running. */
async function migrating({ migratesFirst = true } = {}) {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'database', { stringData: { 'url-1': 'one', 'url-2': 'two' } });
  await namespace.create(WebApp, 'store', { spec: { ...release(1), ...(migratesFirst && { migration }) } });
  if (migratesFirst) await endMigration(namespace, v1);
  const before = await namespace.waitFor(Deployment, 'store');
  await namespace.patch(WebApp, 'store', { spec: { ...release(2), migration } });
  return { namespace, template: before.spec!.template, job: await runningJob(namespace, v2) };
}

test.concurrent.each([
  ['that had one before', true],
  ['that had none before', false],
])('a migration holds back the whole release of a WebApp %s', async (_, migratesFirst) => {
  const { namespace, template, job } = await migrating({ migratesFirst });
  expect((await settledDeployment(namespace, 2)).spec?.template).toEqual(template);
  expect(await filesOf(namespace, 'store-config')).toEqual(release(1).config);
  expect(await filesOf(namespace, mountOf(job))).toEqual(release(2).config);

  using deployments = await namespace.record(Deployment);
  await endMigration(namespace, v2);
  await namespace.waitFor(Deployment, 'store', (deployment) => imageOf(deployment) === v2);
  const { spec } = await settledDeployment(namespace, 3);
  expect(spec?.template.spec?.containers).toMatchObject([{ command: ['serve-2'], env: release(2).env }]);
  for (const { object } of deployments.changes)
    expect([template, spec?.template]).toContainEqual(object.spec?.template);
  expect(await filesOf(namespace, 'store-config')).toEqual(release(2).config);
  await namespace.waitForDeletion(ConfigMap, mountOf(job));
});

test.concurrent('after a failed migration, whatever is deleted or edited comes back as it was', async () => {
  const { namespace, template } = await migrating();
  await endMigration(namespace, v2, 'failed');
  await namespace.waitForCondition(WebApp, 'store', { reason: 'RunFailed' });

  const [record, ...others] = await namespace.list(ControllerRevision);
  expect(others).toEqual([]);
  await namespace.delete(ControllerRevision, record!.metadata.name);
  await namespace.eventually(async () => expect(await namespace.list(ControllerRevision)).toHaveLength(1));
  await Promise.all([namespace.delete(Deployment, 'store'), namespace.delete(ConfigMap, 'store-config')]);
  expect((await settledDeployment(namespace, 2)).spec?.template).toEqual(template);

  await namespace.patch(ConfigMap, 'store-config', { data: { 'settings.txt': 'by hand' } });
  await namespace.waitFor(ConfigMap, 'store-config', ({ data }) => data?.['settings.txt'] === 'files 1');
  expect((await settledDeployment(namespace, 3)).spec?.template).toEqual(template);
});

test.concurrent('a release that is held back rolls for a new password, and for nothing else', async () => {
  const { namespace, template } = await migrating();
  await namespace.patch(Secret, 'database', { stringData: { 'url-1': 'rotated' } });

  const { spec } = await namespace.waitFor(Deployment, 'store', ({ metadata }) => metadata.generation! > 1);
  expect(spec?.template.metadata).not.toEqual(template.metadata);
  expect(spec?.template.spec).toEqual(template.spec);
});

test.concurrent('a running migration keeps its files, and the next one gets its own', async () => {
  const { namespace, template, job } = await migrating();
  const envFrom = [{ configMapRef: { name: 'store-config' } }];
  await namespace.patch(WebApp, 'store', { spec: { ...release(3), envFrom } });
  await settledDeployment(namespace, 2);
  expect(await filesOf(namespace, mountOf(job))).toEqual(release(2).config);

  await endMigration(namespace, v2);
  const next = await runningJob(namespace, v3);
  expect(await filesOf(namespace, mountOf(next))).toEqual(release(3).config);
  expect(next.spec?.template.spec?.containers[0]?.envFrom).toEqual([
    { configMapRef: { name: mountOf(next) } },
  ]);
  expect((await settledDeployment(namespace, 3)).spec?.template).toEqual(template);
});

test.concurrent('the files of a running migration come back, or status says that they cannot', async () => {
  const { namespace, job } = await migrating();
  const areBack = () =>
    namespace.waitFor(ConfigMap, mountOf(job), ({ data }) => data?.['settings.txt'] === 'files 2');
  await namespace.patch(ConfigMap, mountOf(job), { data: { 'settings.txt': 'by hand' } });
  await areBack();
  await namespace.delete(ConfigMap, mountOf(job));
  await areBack();
  // As `kubectl replace` does, this takes off all that says whose it is.
  const metadata = { labels: null, annotations: null, ownerReferences: null };
  await namespace.patch(ConfigMap, mountOf(job), { metadata, data: { 'settings.txt': 'replaced' } });
  await areBack();

  await namespace.patch(WebApp, 'store', { spec: release(3) });
  await settledDeployment(namespace, 2);
  await namespace.delete(ConfigMap, mountOf(job));
  await namespace.waitForCondition(WebApp, 'store', { reason: 'FilesLost' });
  await namespace.waitForEvent(WebApp, 'store', { reason: 'FilesLost' });
  expect(await namespace.find(ConfigMap, mountOf(job))).toBeUndefined();

  await namespace.patch(WebApp, 'store', { spec: release(2) });
  await areBack();
  await namespace.waitForCondition(WebApp, 'store', { reason: 'Running' });

  await namespace.patch(WebApp, 'store', { spec: { migration: null } });
  await namespace.waitFor(Deployment, 'store', (deployment) => imageOf(deployment) === v2);
  await namespace.delete(ConfigMap, mountOf(job));
  await namespace.waitForCondition(WebApp, 'store', { type: 'Migration', reason: 'FilesLost' });
});

test.concurrent('a release that the API server refused is not the one that is held', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'database', { stringData: { 'url-1': 'one' } });
  await namespace.create(WebApp, 'store', { spec: { ...release(1), migration } });
  await endMigration(namespace, v1);
  const before = await namespace.waitFor(Deployment, 'store');
  await namespace.waitForCondition(WebApp, 'store', { type: 'Record', status: 'True' });
  await namespace.patch(WebApp, 'store', { spec: { resources: { requests: { cpu: '99' } } } });
  await namespace.waitForCondition(WebApp, 'store', { reason: 'InvalidSpec' });

  await namespace.patch(WebApp, 'store', { spec: { image: v2, resources: null } });
  await namespace.delete(Deployment, 'store');
  expect((await settledDeployment(namespace, 2)).spec?.template).toEqual(before.spec?.template);
});
