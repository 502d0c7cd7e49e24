import { expect, test } from '@jest/globals';
import { ConfigMap, keyOf } from '@windlass/runtime';
import { conditionOf, KubeEvent, sharedCluster } from '@windlass/testing';
import { Task } from '../fixtures/step-outcomes.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const stepOutcomes = await fixture('step-outcomes');
const { env } = await Ledger.start();
const operator = await cluster.startOperator(stepOutcomes, { env });

test.concurrent('waiting through 20 passes is no error, uses no retry and runs nothing later', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(stepOutcomes, { env });
  const task = await namespace.create(Task, 'job', { spec: { gate: 'door' } });
  await own.waitForPasses(task);
  for (let passes = 2; passes <= 20; passes++) {
    await namespace.apply(ConfigMap, 'door', { data: { state: `shut ${passes}` } });
    await own.waitForPasses(task, passes);
  }

  const waiting = await namespace.get(Task, 'job');
  expect(waiting).toHaveCondition({ status: 'False', reason: 'Waiting', message: 'Open the gate door' });
  expect(waiting).toHaveCondition({ type: 'Work', reason: 'Waiting', message: 'Waiting for Gate' });
  expect(waiting).toHaveCondition({ type: 'Aside', status: 'True' });
  expect(own.passes(task).map(({ result }) => result)).toEqual(Array(20).fill('Waiting'));
  expect(own.logs({ level: /warn|error/ })).toEqual([]);
  expect(own.logs({ msg: 'Working' })).toEqual([]);
  expect(await namespace.events(Task, 'job')).toEqual([]);
  const metrics = await own.metrics();
  expect(metrics.sum('controller_runtime_reconcile_errors_total')).toBe(0);
  expect(metrics.sum('workqueue_retries_total')).toBe(0);

  await namespace.apply(ConfigMap, 'door', { data: { state: 'open' } });
  await namespace.waitForReady(Task, 'job');
});

test.concurrent('a wait that the author catches still holds, and stops later writes', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Task, 'job', { spec: { deed: 'swallow' } });

  await namespace.waitForCondition(Task, 'job', { reason: 'Waiting', message: 'Nobody heard this' });

  expect(await namespace.find(ConfigMap, 'job')).toBeUndefined();
});

test.concurrent('a failure keeps the other status fields, and other branches go on', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Task, 'job', { spec: {} });
  await namespace.waitForReady(Task, 'job');

  await namespace.patch(Task, 'job', { spec: { deed: 'fail' } });

  const failed = await namespace.waitForCondition(Task, 'job', { reason: 'Failed', message: 'Failure' });
  expect(failed.status).toMatchObject({ observedGeneration: 2, deed: 'nothing', outcome: 'failed' });
  expect(failed).toHaveCondition({ type: 'Aside', status: 'True' });
});

test.concurrent('failing with a new message each time still backs off, until the spec changes', async () => {
  const namespace = await operator.namespace();
  const task = await namespace.create(Task, 'job', { spec: { deed: 'fail' } });

  const passes = (await operator.waitForPasses(task, 5)).slice(0, 5);
  expect(new Set(passes.map(({ message }) => message)).size).toBe(5);
  for (const [index, pass] of passes.slice(1).entries()) {
    const before = passes[index]!;
    expect(pass.triggers).toEqual([{ cause: 'retry' }]);
    expect(pass.retryInMs).toBeGreaterThan(Number(before.retryInMs));
    expect(Date.parse(pass.time) - Date.parse(before.time)).toBeGreaterThan(Number(before.retryInMs) / 2);
  }

  await namespace.patch(Task, 'job', { spec: { due: 1 } });
  const afresh = await operator.waitForLog({ object: keyOf(task.metadata), triggers: /changed/ });
  expect(afresh.retryInMs).toBeLessThanOrEqual(250);
});

test.concurrent('a problem is one Event however often it recurs, and its end is another', async () => {
  const namespace = await operator.namespace();
  const task = await namespace.create(Task, 'job', { spec: { deed: 'fail' } });
  await operator.waitForPasses(task, 3);

  await namespace.patch(Task, 'job', { spec: { deed: 'nothing' } });
  await namespace.waitForEvent(Task, 'job', { reason: 'Recovered' });
  await nudge(operator, namespace, Task, 'job');

  const events = (await namespace.events(Task, 'job')).map((each) => [each.type, each.reason, each.count]);
  expect(events.sort()).toEqual([
    ['Normal', 'Recovered', 1],
    ['Warning', 'Failed', 1],
  ]);
});

test.concurrent('neither a rejection nor a warning is recorded again after a restart', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(stepOutcomes, { env });
  const deeds = ['reject', 'warn'] as const;
  for (const deed of deeds) await own.waitForPasses(await namespace.create(Task, deed, { spec: { deed } }));

  await own.stop();
  const since = own.mark();
  await own.start();

  for (const deed of deeds) {
    await own.waitForPasses(await namespace.get(Task, deed), 1, { since });
    await nudge(own, namespace, Task, deed);
    expect(await namespace.events(Task, deed)).toMatchObject([{ type: 'Warning', count: 1 }]);
  }
});

test.concurrent("a problem's Event that has expired is sent again while the problem lasts", async () => {
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(stepOutcomes, { env, flags: ['--poll-interval', '1s'] });

  for (const deed of ['reject', 'fail'] as const) {
    await namespace.create(Task, deed, { spec: { deed } });
    const first = await namespace.waitForEvent(Task, deed, { type: 'Warning' });
    await namespace.delete(KubeEvent, first.metadata.name);

    const second = await namespace.waitForEvent(Task, deed, { type: 'Warning', reason: first.reason });
    expect(second.metadata.uid).not.toBe(first.metadata.uid);
  }
});

test.concurrent("a problem's Event that expired while the operator was down is sent again", async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(stepOutcomes, { env });
  await namespace.create(Task, 'job', { spec: { deed: 'reject' } });
  const { metadata, reason, message } = await namespace.waitForEvent(Task, 'job', { type: 'Warning' });

  await own.stop();
  await namespace.delete(KubeEvent, metadata.name);
  await own.start();

  expect(await namespace.waitForEvent(Task, 'job', { type: 'Warning' })).toMatchObject({ reason, message });
});

test.concurrent(
  'a rejection sets Stalled for as long as it lasts, and waiting or failing does not',
  async () => {
    const namespace = await operator.namespace();
    await namespace.create(Task, 'job');

    for (const [spec, reason] of [
      [{ deed: 'swallow' }, 'Waiting'],
      [{ deed: 'fail' }, 'Failed'],
      [{ deed: 'nothing' }, 'Reconciled'],
    ] as const) {
      await namespace.patch(Task, 'job', { spec: { deed: 'reject' } });
      const rejected = await namespace.waitForCondition(Task, 'job', { reason: 'InvalidSpec' });
      expect(rejected).toHaveCondition({ type: 'Stalled', status: 'True', message: 'choose another' });

      await namespace.patch(Task, 'job', { spec });
      const task = await namespace.waitForCondition(Task, 'job', { reason });
      expect(conditionOf(task, 'Stalled')).toBeUndefined();
    }
  },
);

test.concurrent('reading in a namespace that is not watched is an error, never a miss', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Task, 'job', { spec: { gate: 'door', gateNamespace: 'default' } });

  const task = await namespace.waitForCondition(Task, 'job', { status: 'False' });

  expect(task).toHaveCondition({ reason: 'Failed', message: 'the operator does not watch it' });
});

test.concurrent('kubectl can wait for Ready, and routine success is no Event', async () => {
  const namespace = await operator.namespace();
  const task = await namespace.create(Task, 'job');

  await namespace.kubectl(['wait', '--for=condition=Ready', '--timeout=60s', 'tasks.test.windlass.dev/job']);

  await operator.waitForPasses(task);
  expect(await namespace.events(Task, 'job')).toEqual([]);
});
