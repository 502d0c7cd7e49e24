import { expect, test } from '@jest/globals';
import { Deployment, Job, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';
import { endMigration, migration, runningJob } from './workloads.ts';

const cluster = await sharedCluster({ pods: true });
const namespace = await cluster.namespace();
const proxy = await cluster.startProxy();
const operator = await namespace.startOperator(await app('web-app'), { proxy });

async function killAt(fault) {
  await fault.waitForHit();
  await operator.kill();
  fault.remove();
}

test('a migration with a TTL of 0 runs once, though the operator is killed in the middle', async () => {
  using jobs = await namespace.record(Job);
  const creation = proxy.holdResponse({ verb: 'write', kind: Job });
  await namespace.create(WebApp, 'migrated', {
    spec: { image: 'v1', migration: { ...migration, ttlSecondsAfterFinished: 0 } },
  });
  const job = await runningJob(namespace, 'v1');
  await killAt(creation);
  await endMigration(namespace, 'v1');
  await namespace.waitFor(Job, job.metadata.name, ({ metadata }) => metadata.deletionTimestamp);

  const rollout = proxy.hold({ verb: 'write', kind: Deployment });
  await operator.start();
  await killAt(rollout);
  await namespace.waitForDeletion(Job, job.metadata.name);

  await operator.start();
  await namespace.waitForReady(WebApp, 'migrated');
  expect(jobs.changes.filter(({ type }) => type === 'ADDED')).toHaveLength(1);
});

test('a restart writes nothing', async () => {
  const spec = {
    image: 'v2',
    config: { 'b.txt': 'b', 'a.txt': 'a' },
    env: [{ name: 'URL', valueFrom: { secretKeyRef: { name: 'database', key: 'url' } } }],
    resources: { limits: { cpu: '500m' } },
    migration,
    ingress: { host: 'full.example.com' },
  };
  await namespace.create(Secret, 'database', { stringData: { url: 'mysql://db' } });
  await namespace.create(WebApp, 'full', { spec });
  await endMigration(namespace, 'v2');
  await namespace.create(WebApp, 'bare', { spec: { image: 'v2' } });
  const apps = await Promise.all(['full', 'bare'].map((name) => namespace.waitForReady(WebApp, name)));

  await operator.stop();
  proxy.clearRequests();
  const since = operator.mark();
  await operator.start();
  for (const each of apps) await operator.waitForPasses(each, 1, { since });
  expect(proxy.writes()).toEqual([]);
});
