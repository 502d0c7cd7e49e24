import { expect, test } from '@jest/globals';
import { ConfigMap, keyOf } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { PacedPrimary } from '../fixtures/pass-intervals.ts';
import { Task } from '../fixtures/step-outcomes.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const [stepOutcomes, passIntervals] = await Promise.all([
  fixture('step-outcomes'),
  fixture('pass-intervals'),
]);
const ledger = await Ledger.start();
const { env } = ledger;
const operator = await cluster.startOperator(stepOutcomes, { env });
const pacedOperator = await cluster.startOperator(passIntervals);

test.concurrent('each pass says what started it, and only readers of a change run', async () => {
  const namespace = await operator.namespace();
  const bystander = await namespace.create(Task, 'bystander', { spec: { gate: 'other' } });
  await operator.waitForPasses(bystander);
  const task = await namespace.create(Task, 'job', { spec: { gate: 'door' } });
  await operator.waitForPasses(task);
  await namespace.create(ConfigMap, 'door');
  await operator.waitForPasses(task, 2);
  await namespace.patch(ConfigMap, 'door', { data: { state: 'open' } });
  await operator.waitForPasses(task, 3);
  await namespace.delete(ConfigMap, 'door');

  const passes = await operator.waitForPasses(task, 4);

  const object = `ConfigMap ${namespace.name}/door`;
  expect(passes.map(({ triggers }) => triggers)).toEqual([
    [{ cause: 'created', object: `Task ${namespace.name}/job` }],
    [{ cause: 'created', object }],
    [{ cause: 'changed', object }],
    [{ cause: 'deleted', object }],
  ]);
  expect(new Set(passes.map(({ pass }) => pass)).size).toBe(4);
  expect(operator.passes(bystander)).toHaveLength(1);
});

test.concurrent('a pass can ask to be woken', async () => {
  const namespace = await operator.namespace();
  // However slow the machine is, some due time is still ahead when its pass starts.
  let lead = 500;
  await namespace.eventually(async () => {
    const due = Date.now() + (lead *= 2);
    const task = await namespace.create(Task, `in-${lead}`, { spec: { due } });
    const done = await operator.waitForLog({ object: keyOf(task.metadata), result: 'Reconciled' });
    expect(Date.parse(done.time)).toBeGreaterThanOrEqual(due);
    expect(done.triggers).toEqual([{ cause: 'wakeAt' }]);
  });
});

test.concurrent('edits during a pass never overlap it, and are one more pass', async () => {
  const namespace = await operator.namespace();
  const held = ledger.hold({ key: namespace.name });
  const task = await namespace.create(Task, 'job', { spec: { deed: 'call' } });
  await held.waitForHit();

  for (const due of [1, 2, 3]) await namespace.patch(Task, 'job', { spec: { due } });
  await operator.waitForPasses(await namespace.create(Task, 'later'));
  expect(ledger.calls({ key: namespace.name })).toHaveLength(1);

  held.remove();
  await namespace.waitForReady(Task, 'job');
  const passes = await operator.waitForPasses(task, 2);
  expect(passes.map(({ result }) => result)).toEqual(['Outdated', 'Reconciled']);
});

test.concurrent('a fresh edit goes before the backlog of a start', async () => {
  const namespace = await cluster.namespace();
  const names = numbered('job', 20);
  await forAll(names, (name) => namespace.create(Task, name, { spec: { deed: 'call' } }));
  const held = ledger.hold({ key: namespace.name });
  await using own = await namespace.startOperator(stepOutcomes, { env, flags: ['--concurrency', '1'] });
  await held.waitForHit();
  expect((await own.metrics()).sum('workqueue_depth')).toBe(19);

  const edited = await namespace.patch(Task, 'job-019', { spec: { due: 1 } });
  await namespace.eventually(async () => (await own.metrics()).sum('workqueue_adds_total') === 21);
  held.remove();
  await forAll(names, (name) => namespace.waitForReady(Task, name));

  const order = ledger.calls({ key: namespace.name }).map(({ key }) => key);
  expect(order).toHaveLength(20);
  expect(order[1]).toBe(keyOf(edited.metadata));
});

test.concurrent('the deadline ends a pass whose server never answers, and others go on', async () => {
  const namespace = await cluster.namespace();
  const flags = ['--concurrency', '1', '--pass-timeout', '2s'];
  await using own = await namespace.startOperator(stepOutcomes, { env, flags });
  const silence = ledger.hold({ key: `${namespace.name}/stuck` });
  await namespace.create(Task, 'stuck', { spec: { deed: 'call' } });
  await silence.waitForHit();

  await namespace.create(Task, 'other', { spec: { deed: 'call' } });
  await namespace.waitForReady(Task, 'other');
  await namespace.waitForCondition(Task, 'stuck', { reason: 'Failed', message: 'did not finish within 2 s' });
  await silence.waitForHit(2);
  expect((await own.metrics()).sum('controller_runtime_reconcile_timeouts_total')).toBeGreaterThan(0);

  silence.remove();
  await namespace.waitForReady(Task, 'stuck');
});

test.concurrent(
  'a pass that ignores its deadline keeps its object, frees its worker and cannot write',
  async () => {
    const namespace = await cluster.namespace();
    const flags = ['--concurrency', '1', '--pass-timeout', '2s'];
    await using own = await namespace.startOperator(stepOutcomes, { env, flags });
    const silence = ledger.hold({ key: namespace.name });
    const task = await namespace.create(Task, 'stuck', { spec: { deed: 'dawdle' } });
    await own.waitForPasses(task);

    await namespace.patch(Task, 'stuck', { spec: { deed: 'nothing' } });
    await own.waitForPasses(await namespace.create(Task, 'other'));
    await nudge(own, namespace, Task, 'other');
    expect(own.passes(task)).toMatchObject([{ result: 'Failed' }]);

    silence.remove();
    await namespace.waitForReady(Task, 'stuck');
    expect(await namespace.find(ConfigMap, 'stuck')).toBeUndefined();
  },
);

test.concurrent('minInterval spaces the passes of one object, and loses no edit', async () => {
  const namespace = await pacedOperator.namespace();
  const pacedPrimary = await namespace.create(PacedPrimary, 'drum', { spec: {} });
  for (const beat of [1, 2]) {
    await namespace.waitForReady(PacedPrimary, 'drum');
    await namespace.patch(PacedPrimary, 'drum', { spec: { beat } });
  }

  const starts = await namespace.eventually(() => {
    const lines = pacedOperator.logs({
      msg: 'Started',
      controller: 'limited',
      object: keyOf(pacedPrimary.metadata),
    });
    return lines.length === 3 && lines.map(({ now }) => Number(now));
  });

  expect(starts[2]! - starts[0]!).toBeGreaterThan(3500);
});

test.concurrent('maxInterval brings passes when nothing changes', async () => {
  const namespace = await pacedOperator.namespace();
  const { metadata } = await namespace.create(PacedPrimary, 'drum', { spec: {} });
  const polls = { controller: 'restless', object: keyOf(metadata), triggers: /poll/ };

  await namespace.eventually(() => expect(pacedOperator.logs(polls).length).toBeGreaterThan(2));
});
