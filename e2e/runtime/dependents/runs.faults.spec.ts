import { describe, expect, test } from '@jest/globals';
import { ConfigMap, Job } from '@windlass/runtime';
import { conditionOf, sharedCluster, type TestNamespace } from '@windlass/testing';
import { ClusterRunner } from '../fixtures/cluster-scoped-run.ts';
import { Release } from '../fixtures/job-runs.ts';
import { Backup } from '../recipes/backups.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture, recipe } from '../support/fixture.ts';
import { runningJob } from '../support/jobs.ts';
import { killAt, nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const [jobRuns, clusterScopedRun, backups] = await Promise.all([
  fixture('job-runs'),
  fixture('cluster-scoped-run'),
  recipe('backups'),
]);
const operator = await cluster.startOperator(jobRuns);

const deployed = (scope: TestNamespace, image: string) =>
  scope.waitFor(ConfigMap, 'shop', ({ data }) => data?.image === image);
const run = async (scope: TestNamespace, image: string, end: 'Complete' | 'Failed') =>
  scope.endJob((await runningJob(scope, image)).metadata.name, end);
const jobsMade = ({ changes }) => changes.filter(({ type }) => type === 'ADDED').length;

/** A Release whose first migration has succeeded. */
async function migrated() {
  const namespace = await operator.namespace();
  const jobs = await namespace.record(Job);
  await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
  await run(namespace, 'v1', 'Complete');
  await namespace.waitForReady(Release, 'shop');
  return { namespace, jobs };
}

describe('a Job with a TTL of 0 runs once, though it ends and expires while the operator is down', () => {
  const stores = (state) => ({
    kind: Release,
    where: ({ body }) => JSON.stringify(body).includes(`"state":"${state}"`),
  });
  const writes = {
    'stores Starting': stores('Starting'),
    'creates the Job': { kind: Job, where: ({ query }) => query.force === 'true' },
    'stores Running': stores('Running'),
    'stores Succeeded': stores('Succeeded'),
    'lets the Job go': { kind: Job, where: ({ query }) => !query.force },
  };
  const moments = Object.keys(writes).flatMap((write) => [
    ['before', write],
    ['after', write],
  ]);

  test.concurrent.each(moments)('killed %s it %s', async (when, write) => {
    await using rig = await behindProxy(cluster, jobRuns);
    const { namespace, proxy, operator } = rig;
    const jobs = await namespace.record(Job);
    const match = { verb: 'patch' as const, ...writes[write] };
    const fault = when === 'before' ? proxy.hold(match) : proxy.holdResponse(match);
    await namespace.create(Release, 'shop', { spec: { image: 'v1' } });

    const isAfterTheEnd = /Succeeded|go/.test(write);
    if (isAfterTheEnd) await run(namespace, 'v1', 'Complete');
    await killAt(operator, fault);
    const [left] = isAfterTheEnd ? [] : await namespace.list(Job);
    if (left) await namespace.endJob(left.metadata.name, 'Complete');
    await operator.start();
    if (!isAfterTheEnd && !left) await run(namespace, 'v1', 'Complete');

    await namespace.waitForReady(Release, 'shop');
    await namespace.eventually(async () => (await namespace.list(Job)).length === 0);
    await nudge(operator, namespace, Release, 'shop');
    expect([jobsMade(jobs), await namespace.list(Job)]).toEqual([1, []]);
  });
});

test.concurrent('nothing is deployed before the first success', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
  await namespace.waitForCondition(Release, 'shop', { reason: 'Running' });
  await run(namespace, 'v1', 'Failed');
  await namespace.waitForCondition(Release, 'shop', { reason: 'RunFailed' });
  expect(await namespace.find(ConfigMap, 'shop')).toBeUndefined();
});

test.concurrent(
  'while a new key fails the old one is repaired, and only an annotation runs it again',
  async () => {
    const { namespace, jobs } = await migrated();
    await namespace.patch(Release, 'shop', { spec: { image: 'v2' } });
    await run(namespace, 'v2', 'Failed');
    const release = await namespace.waitForCondition(Release, 'shop', {
      type: 'Stalled',
      reason: 'RunFailed',
    });
    expect(conditionOf(release, 'Migration')?.message).toMatch(
      /windlass.dev\/retry.*The log of shop-migration-/,
    );
    await namespace.waitForEvent(Release, 'shop', { type: 'Warning', reason: 'RunFailed' });

    await namespace.delete(ConfigMap, 'shop');
    await deployed(namespace, 'v1');
    await nudge(operator, namespace, Release, 'shop');
    expect(jobsMade(jobs)).toBe(2);

    await namespace.annotate(Release, 'shop', { 'windlass.dev/retry': '1' });
    await run(namespace, 'v2', 'Failed');
    await namespace.eventually(async () => (await namespace.list(Job)).length === 0);
    await nudge(operator, namespace, Release, 'shop');
    expect(jobsMade(jobs)).toBe(3);

    await namespace.annotate(Release, 'shop', { 'windlass.dev/retry': '2' });
    await run(namespace, 'v2', 'Complete');
    await deployed(namespace, 'v2');
  },
);

test.concurrent('going back to a key that has succeeded runs nothing', async () => {
  const { namespace, jobs } = await migrated();
  await namespace.patch(Release, 'shop', { spec: { image: 'v2' } });
  await run(namespace, 'v2', 'Complete');
  await deployed(namespace, 'v2');

  await namespace.patch(Release, 'shop', { spec: { image: 'v1' } });
  await deployed(namespace, 'v1');
  expect(jobsMade(jobs)).toBe(2);
});

test.concurrent('a running Job is interrupted neither by a new key nor by switching it off', async () => {
  const { namespace } = await migrated();
  await namespace.patch(Release, 'shop', { spec: { image: 'v2' } });
  const second = await runningJob(namespace, 'v2');
  await namespace.patch(Release, 'shop', { spec: { image: 'v3' } });
  await namespace.waitForCondition(Release, 'shop', { message: /is running for \S+, and has to end first/ });
  expect((await runningJob(namespace, 'v2')).metadata.uid).toBe(second.metadata.uid);

  await namespace.endJob(second.metadata.name, 'Complete');
  const third = await runningJob(namespace, 'v3');
  await deployed(namespace, 'v2');
  await namespace.patch(Release, 'shop', { spec: { image: 'v4', migrates: false } });
  await deployed(namespace, 'v4');
  await namespace.waitForCondition(Release, 'shop', { reason: 'Running' });
  await namespace.endJob(third.metadata.name, 'Complete');
  await namespace.waitForReady(Release, 'shop');

  // v3 is the last that succeeded, and is older than what is deployed.
  await namespace.patch(Release, 'shop', { spec: { image: 'v5', migrates: true } });
  await namespace.waitForCondition(Release, 'shop', { type: 'Deployed', reason: 'Waiting' });
  expect((await namespace.get(ConfigMap, 'shop')).data).toEqual({ image: 'v4' });
});

test.concurrent('a run that is switched off and on again while it runs brings no old key back', async () => {
  const { namespace } = await migrated();
  await namespace.patch(Release, 'shop', { spec: { image: 'v2' } });
  const second = await runningJob(namespace, 'v2');
  await namespace.patch(Release, 'shop', { spec: { image: 'v3', migrates: false } });
  await deployed(namespace, 'v3');
  const changes = await namespace.record(ConfigMap);

  await namespace.patch(Release, 'shop', { spec: { migrates: true } });
  await namespace.waitForCondition(Release, 'shop', { message: /is running for \S+, and has to end first/ });
  await namespace.endJob(second.metadata.name, 'Complete');
  await run(namespace, 'v3', 'Complete');
  await namespace.waitForReady(Release, 'shop');
  expect(changes.changes).toEqual([]);
});

test.concurrent(
  'a Job in another namespace runs once, and goes with a primary that is deleted during downtime',
  async () => {
    await using own = await cluster.startOperator(jobRuns);
    const [home, other] = [await own.namespace(), await own.namespace()];
    const spec = { image: 'v1', migrates: false, seeds: true, seedIn: other.name };
    await home.create(Release, 'done', { spec });
    await run(other, 'seed', 'Complete');
    await home.waitForReady(Release, 'done');
    await home.create(Release, 'running', { spec });
    expect((await runningJob(other, 'seed')).metadata.ownerReferences).toBeUndefined();

    await own.kill();
    await home.delete(Release, 'running');
    await own.start();
    await home.waitForDeletion(Release, 'running');
    await other.eventually(async () => expect(await other.list(Job)).toEqual([]));
  },
);

test.concurrent('a retry that was asked for while a Job ran does not repeat it when it fails', async () => {
  const namespace = await operator.namespace();
  const jobs = await namespace.record(Job);
  await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
  const job = await runningJob(namespace, 'v1');
  await namespace.annotate(Release, 'shop', { 'windlass.dev/retry': 'for another run' });
  await nudge(operator, namespace, Release, 'shop');
  await namespace.endJob(job.metadata.name, 'Failed');

  await namespace.waitForCondition(Release, 'shop', { reason: 'RunFailed' });
  await nudge(operator, namespace, Release, 'shop');
  expect(jobsMade(jobs)).toBe(1);
});

test.concurrent(
  'a cluster-scoped primary runs in a namespace, and gets over one that is not watched',
  async () => {
    const namespace = await cluster.namespace();
    const { name } = namespace;
    await using own = await namespace.startOperator(clusterScopedRun);
    await cluster.create(ClusterRunner, name, { spec: { namespace: 'elsewhere' } });
    await cluster.waitForCondition(ClusterRunner, name, { reason: 'Failed', message: /does not watch it/ });

    await cluster.patch(ClusterRunner, name, { spec: { namespace: name } });
    await run(namespace, 'launch', 'Complete');
    await own.kill();
    await own.start();
    expect(await cluster.waitForReady(ClusterRunner, name)).toBeReady();
  },
);

test.concurrent.each(['deleted', 'forced away'])(
  'a Job that is %s while it runs is not made again unasked',
  async (how) => {
    const namespace = await operator.namespace();
    await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
    await namespace.waitForCondition(Release, 'shop', { reason: 'Running' });
    const { name } = (await runningJob(namespace, 'v1')).metadata;
    if (how === 'forced away') await namespace.patch(Job, name, { metadata: { finalizers: null } });
    await namespace.delete(Job, name, { propagationPolicy: 'Background' });

    await namespace.waitForCondition(Release, 'shop', { reason: 'RunUnknown' });
    expect(await namespace.list(Job)).toEqual([]);
    await namespace.annotate(Release, 'shop', { 'windlass.dev/retry': 'now' });
    await runningJob(namespace, 'v1');
  },
);

test.concurrent('two runs of one primary keep their own records, under the longest name', async () => {
  const namespace = await operator.namespace();
  const name = `${'a'.repeat(25)}.${'b'.repeat(200)}`;
  await namespace.create(Release, name, { spec: { image: 'v1', seeds: true } });
  await Promise.all([run(namespace, 'v1', 'Complete'), run(namespace, 'seed', 'Complete')]);
  expect((await namespace.waitForReady(Release, name)).status).toMatchObject({
    runs: { Migration: { succeeded: ['v1'] }, Seed: { succeeded: ['once'] } },
  });
});

test.concurrent('a failure is reported even if describing it throws, and a bad key is refused', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Release, 'shop', { spec: { image: 'no-details' } });
  await run(namespace, 'no-details', 'Failed');
  await namespace.waitForCondition(Release, 'shop', { reason: 'RunFailed', message: /The log is gone/ });

  await namespace.patch(Release, 'shop', { spec: { image: 'x'.repeat(513) } });
  const release = await namespace.waitForCondition(Release, 'shop', { reason: 'InvalidSpec' });
  expect(conditionOf(release, 'Migration')?.message).toContain('may have 512');
});

test.concurrent.each(['Background', 'Foreground', 'Orphan'] as const)(
  'deleting the primary with the policy %s leaves no finalizer on its running Job',
  async (propagationPolicy) => {
    const namespace = await operator.namespace();
    await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
    await runningJob(namespace, 'v1');
    await namespace.delete(Release, 'shop', { propagationPolicy });

    await namespace.waitForDeletion(Release, 'shop');
    const finalizers = (await namespace.list(Job)).map(({ metadata }) => metadata.finalizers);
    expect(finalizers).toEqual(propagationPolicy === 'Orphan' ? [undefined] : []);
  },
);

test.concurrent('recipe: each period gets one Job, and periods that were missed get none', async () => {
  const namespace = await cluster.namespace();
  await using scheduler = await namespace.startOperator(backups);
  const periodOf = (job: Job) => job.spec!.template.spec!.containers[0]!.args![0]!;
  await namespace.create(Backup, 'shop', { spec: { every: '365d' } });
  const first = await runningJob(namespace, 'backup:1');
  await namespace.endJob(first.metadata.name, 'Complete');
  await namespace.waitFor(Backup, 'shop', ({ status }) => status?.lastPeriod === periodOf(first));
  await scheduler.advance('365d');
  const second = await runningJob(namespace, 'backup:1');

  await scheduler.kill();
  await namespace.endJob(second.metadata.name, 'Complete');
  await scheduler.advance('730d');
  await scheduler.start();
  const third = await runningJob(namespace, 'backup:1');
  const periods = [first, second, third].map((job) => Date.parse(periodOf(job)) / (365 * 86_400_000));
  expect(periods.map((period) => period - periods[0]!)).toEqual([0, 1, 3]);
  await namespace.waitForDeletion(Job, second.metadata.name);
});
