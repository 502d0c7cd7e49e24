import { expect, test } from '@jest/globals';
import { runPlan, sharedCluster } from '@windlass/testing';
import { KeyBatch } from '../fixtures/attempts.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const [cluster, attempts, ledger] = await Promise.all([sharedCluster(), fixture('attempts'), Ledger.start()]);
const { env } = ledger;
const operator = await cluster.startOperator(attempts, { env });

const outcomesAre = (namespace, outcomes) =>
  namespace.eventually(async () =>
    expect((await namespace.get(KeyBatch, 'batch')).status?.outcomes).toEqual(outcomes),
  );

test.concurrent('a wait, a rejection and an error each stop only their own attempt', async () => {
  const namespace = await operator.namespace();
  const key = (name) => `${namespace.name}/batch/${name}`;
  ledger.entries.set(key('full/refused'), 'yes');
  ledger.fail({ key: key('broken') });
  await namespace.create(KeyBatch, 'batch', { spec: { keys: ['later', 'broken', 'full', 'good'] } });

  await outcomesAre(namespace, ['TooEarly', 'Failed', 'Refused', 'found']);

  expect(ledger.writes(key(''))).toEqual([`PUT ${key('good')}`]);
  // `assertReady` reports the one that needs a person, with the author's own reason.
  await namespace.waitForCondition(KeyBatch, 'batch', { reason: 'Refused', message: 'No room for full' });
});

test.concurrent(
  'an error is logged and retried, even if the author carries on as if nothing had happened',
  async () => {
    const namespace = await operator.namespace();
    const outage = ledger.fail({ key: `${namespace.name}/batch/broken` });
    await namespace.create(KeyBatch, 'batch', { spec: { keys: ['broken'], mustSucceed: false } });
    await outcomesAre(namespace, ['Failed']);
    await namespace.waitForReady(KeyBatch, 'batch');
    await operator.waitForLog({ level: 'error', object: `${namespace.name}/batch` });

    outage.remove();

    await outcomesAre(namespace, ['put']);
    expect(ledger.entries.get(`${namespace.name}/batch/broken`)).toBe('on');
  },
);

test.concurrent('a rejection with "poll" ends by itself when its cause does', async () => {
  const namespace = await operator.namespace();
  const refusal = `${namespace.name}/batch/full/refused`;
  ledger.entries.set(refusal, 'yes');
  await namespace.create(KeyBatch, 'batch', { spec: { keys: ['full'] } });
  await namespace.waitForCondition(KeyBatch, 'batch', { type: 'Stalled', reason: 'Refused' });

  ledger.entries.delete(refusal);

  expect((await namespace.waitForReady(KeyBatch, 'batch')).status?.outcomes).toEqual(['put']);
});

test.concurrent(
  'a gauge follows the status of a pass that fails or is paused, and goes with its primary',
  async () => {
    const namespace = await cluster.namespace();
    await using running = await namespace.startOperator(attempts, { env });
    const gaugeIs = (value) =>
      namespace.eventually(async () => expect((await running.metrics()).sum('test_keys')).toBe(value));
    ledger.fail({ key: `${namespace.name}/batch/broken` });
    await namespace.create(KeyBatch, 'batch', { spec: { keys: ['good', 'broken'] } });
    await gaugeIs(2);

    await namespace.annotate(KeyBatch, 'batch', { 'windlass.dev/paused': 'true' });
    await namespace.waitForCondition(KeyBatch, 'batch', { reason: 'Paused' });
    await running.restart();
    await gaugeIs(2);

    await namespace.delete(KeyBatch, 'batch');
    await gaugeIs(0);
  },
);

test.concurrent(
  "the controller's plan: true lets a plan run a step, whose effects give no value",
  async () => {
    const namespace = await cluster.namespace();
    const { apiVersion, kind } = KeyBatch;
    const input = JSON.stringify({
      apiVersion,
      kind,
      metadata: { name: 'batch' },
      spec: { keys: ['later', 'good'] },
    });

    const { stdout } = await runPlan(cluster, attempts, ['-n', namespace.name, '-f', '-'], { env, input });

    expect(stdout).toContain('+ status.outcomes: ["TooEarly","planned"]');
    expect(stdout).toContain('* Put good\n  Not ready (TooEarly): Not yet');
    expect(ledger.writes(namespace.name)).toEqual([]);
  },
);
