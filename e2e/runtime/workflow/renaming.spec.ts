import { expect, test } from '@jest/globals';
import { ConfigMap, Job, ServiceAccount } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Upgraded } from '../fixtures/renamed-dependents.ts';
import { fixture } from '../support/fixture.ts';
import { runningJob } from '../support/jobs.ts';
import { nudge } from '../support/steps.ts';

const [cluster, renamedDependents] = await Promise.all([sharedCluster(), fixture('renamed-dependents')]);

/** A resource that the first version has made Ready, and an operator that is stopped. */
async function onFirstVersion() {
  const namespace = await cluster.namespace();
  const operator = await namespace.startOperator(renamedDependents);
  await namespace.create(ServiceAccount, 'app');
  await namespace.create(Upgraded, 'shop', { spec: { keys: ['a', 'b'] } });
  await namespace.endJob((await runningJob(namespace, 'seed')).metadata.name, 'Complete');
  await namespace.waitForReady(Upgraded, 'shop');
  await operator.stop();
  const warnings = async () =>
    (await namespace.events(Upgraded, 'shop')).filter(({ type }) => type === 'Warning');
  return { namespace, operator, warnings, [Symbol.asyncDispose]: () => operator[Symbol.asyncDispose]() };
}

test.concurrent(
  '"formerly" carries objects, fields and runs over, and a later version can leave it out',
  async () => {
    await using first = await onFirstVersion();
    const { namespace, operator } = first;
    const jobs = (await namespace.list(Job)).map(({ metadata }) => metadata.uid);
    await operator.start({ env: { VERSION: 'renamed' } });
    await namespace.waitForCondition(Upgraded, 'shop', { type: 'Seed', status: 'True' });

    await operator.restart({ env: { VERSION: 'later' } });
    await namespace.patch(Upgraded, 'shop', { spec: { keys: ['a'] } });
    await namespace.waitForReady(Upgraded, 'shop');
    await nudge(operator, namespace, Upgraded, 'shop');

    expect((await namespace.get(ConfigMap, 'shop')).data).toEqual({ a: 'on' });
    expect((await namespace.get(ServiceAccount, 'app')).metadata.labels).toEqual({ a: 'on' });
    expect((await namespace.list(Job)).map(({ metadata }) => metadata.uid)).toEqual(jobs);
    expect(await first.warnings()).toEqual([]);
  },
);

test.concurrent('what an unknown dependent left stays, with a Warning that names it', async () => {
  await using first = await onFirstVersion();
  const { namespace, operator } = first;

  await operator.start({ env: { VERSION: 'dropped' } });

  for (const id of ['OldConfig', 'OldLabels', 'OldSeed'])
    await namespace.waitForEvent(Upgraded, 'shop', { reason: 'UnknownDependent', message: id });
  expect((await namespace.get(ConfigMap, 'shop')).data).toEqual({ a: 'on', b: 'on' });
});

test.concurrent(
  'a resource that was paused during the upgrade gets that Warning when it resumes',
  async () => {
    await using first = await onFirstVersion();
    const { namespace, operator } = first;
    await namespace.annotate(Upgraded, 'shop', { 'windlass.dev/paused': 'true' });
    await operator.start({ env: { VERSION: 'dropped' } });
    await namespace.waitForCondition(Upgraded, 'shop', { reason: 'Paused' });
    await operator.restart();

    await namespace.annotate(Upgraded, 'shop', { 'windlass.dev/paused': null });

    for (const message of ['OldConfig', 'OldLabels', 'OldSeed'])
      expect(await namespace.waitForEvent(Upgraded, 'shop', { message })).toMatchObject({
        reason: 'UnknownDependent',
      });
  },
);
