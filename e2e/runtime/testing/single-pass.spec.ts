import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { runPass, sharedCluster } from '@windlass/testing';
import { PlanSubject, operator } from '../fixtures/planned-changes.ts';
import { fixture } from '../support/fixture.ts';
import { temporaryFolder } from '../support/folder.ts';

const [cluster, plannedChanges, folder] = await Promise.all([
  sharedCluster(),
  fixture('planned-changes'),
  temporaryFolder(),
]);
await cluster.install(plannedChanges.crds);
const env = { SIGN_FOLDER: folder };

test('runPass returns the writes, the outcomes and the wake-up time, at a time that the test sets', async () => {
  const namespace = await cluster.namespace();
  const closesAt = '2040-01-01T00:00:00Z';
  const planSubject = await namespace.create(PlanSubject, 'corner', {
    spec: { closesAt, keyFrom: 'absent' },
  });

  const first = await runPass(cluster, operator, planSubject, { env, now: new Date('2039-12-31') });
  expect(first).toMatchObject({
    ready: { reason: 'Waiting' },
    outcomes: {
      Key: { state: 'waiting' },
      Hours: { state: 'ready', value: true },
      Server: { state: 'waiting' },
    },
    wakeAt: Date.parse(closesAt),
  });
  expect(first.writes.map(({ verb, object }) => `${verb} ${object}`)).toEqual([
    `create Secret ${namespace.name}/corner`,
    `update PlanSubject ${namespace.name}/corner`,
  ]);
  expect((await runPass(cluster, operator, planSubject, { env, now: first.wakeAt - 1 })).writes).toEqual([]);

  expect(await runPass(cluster, operator, planSubject, { env, now: first.wakeAt })).toMatchObject({
    writes: [{ verb: 'update', fields: ['status.open'] }],
    events: [{ reason: 'Closed' }],
    wakeAt: undefined,
  });
  expect(await namespace.events(PlanSubject, 'corner')).toMatchObject([{ reason: 'Closed' }]);
});

test('runPass cleans up, and names what is wrong with its arguments', async () => {
  const namespace = await cluster.namespace();
  const planSubject = await namespace.create(PlanSubject, 'corner', { spec: { style: 'effects' } });
  await runPass(cluster, operator, planSubject, { env });
  await expect(runPass(cluster, operator, planSubject)).rejects.toThrow('SIGN_FOLDER is required');
  await expect(runPass(cluster, operator, planSubject, { env, controller: 'other' })).rejects.toThrow(
    'no controller "other"',
  );
  await expect(runPass(cluster, operator, await namespace.get(ConfigMap, 'corner'), { env })).rejects.toThrow(
    'no controller of v1/ConfigMap',
  );

  await namespace.delete(PlanSubject, 'corner');
  const { ready, writes } = await runPass(cluster, operator, planSubject, { env });
  expect([ready, writes]).toEqual([
    undefined,
    expect.arrayContaining([{ verb: 'effect', description: 'Take the sign down' }]),
  ]);
  await expect(runPass(cluster, operator, planSubject, { env })).rejects.toThrow('does not exist');
});

test('the log says what was written, and never a value', async () => {
  const namespace = await cluster.namespace();
  await using running = await namespace.startOperator(plannedChanges, { env });
  const planSubject = await namespace.create(PlanSubject, 'corner', {
    spec: { replicas: 0, title: 'Unique words' },
  });
  await running.waitForPasses(planSubject);
  const since = running.mark();
  await namespace.patch(PlanSubject, 'corner', { spec: { replicas: null, title: 'Other words' } });

  const [{ wrote }] = await running.waitForPasses(planSubject, 1, { since });
  expect(wrote).toEqual(
    expect.arrayContaining([
      { verb: 'update', object: `ConfigMap ${namespace.name}/corner`, fields: ['data.title'] },
      { verb: 'update', object: `Secret ${namespace.name}/corner`, fields: ['data.token'] },
      { verb: 'delete', object: `ConfigMap ${namespace.name}/copy`, fields: [] },
    ]),
  );
  expect(running.output).not.toContain(' words');
});
