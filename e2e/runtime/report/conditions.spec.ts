import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { conditionOf, sharedCluster } from '@windlass/testing';
import { EdgeCase } from '../fixtures/report-edge-cases.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const reportEdgeCases = await fixture('report-edge-cases');
const operator = await cluster.startOperator(reportEdgeCases);

test.concurrent('a dependent named Stalled keeps its own condition through a rejection', async () => {
  const namespace = await operator.namespace();
  await namespace.create(EdgeCase, 'odd');
  const before = await namespace.waitForReady(EdgeCase, 'odd');
  expect(before).toHaveCondition({ type: 'Stalled', reason: 'Reconciled' });

  await namespace.patch(EdgeCase, 'odd', { spec: { deed: 'reject' } });

  const rejected = await namespace.waitForCondition(EdgeCase, 'odd', { reason: 'InvalidSpec' });
  expect(rejected).toHaveCondition({ type: 'Stalled', reason: 'Reconciled' });
});

test.concurrent(
  "the condition of a dependent that no longer exists goes, and others' conditions stay",
  async () => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(reportEdgeCases, { env: { WITH_RETIRED_STEP: 'yes' } });
    await namespace.create(EdgeCase, 'odd');
    expect(await namespace.waitForReady(EdgeCase, 'odd')).toHaveCondition({ type: 'Retired' });
    await own.stop();
    const theirs = {
      type: 'Audited',
      status: 'True',
      reason: 'Passed',
      message: '',
      lastTransitionTime: '2025-01-01T00:00:00Z',
    };
    const addition = { op: 'add', path: '/status/conditions/-', value: theirs } as const;
    await namespace.patch(EdgeCase, 'odd', [addition], { subresource: 'status' });

    await own.start({ env: { WITH_RETIRED_STEP: undefined } });

    const edgeCase = await namespace.waitFor(EdgeCase, 'odd', (each) => !conditionOf(each, 'Retired'));
    expect(edgeCase).toBeReady();
    expect(conditionOf(edgeCase, 'Audited')).toEqual(theirs);
  },
);

test.concurrent('a thrown object that is no Error shows its message', async () => {
  const namespace = await operator.namespace();
  await namespace.create(EdgeCase, 'odd', { spec: { deed: 'throw' } });

  const failed = await namespace.waitForCondition(EdgeCase, 'odd', { reason: 'Failed' });

  expect(failed).toHaveCondition({ message: 'The quota is used up' });
  await namespace.waitForEvent(EdgeCase, 'odd', { message: 'The quota is used up' });
});

test.concurrent(
  'a wait inside keep holds up its own primary, and not the one whose write caused it',
  async () => {
    const namespace = await operator.namespace();
    await namespace.create(ConfigMap, 'door');
    await namespace.create(EdgeCase, 'visitor', { spec: { deed: 'enter' } });
    await namespace.waitForReady(EdgeCase, 'visitor');

    const porter = await namespace.create(EdgeCase, 'porter', { spec: { deed: 'lock' } });

    await namespace.waitForCondition(EdgeCase, 'visitor', {
      reason: 'Waiting',
      message: 'The door is locked',
    });
    expect((await operator.waitForPasses(porter)).map(({ result }) => result)).not.toContain('Waiting');
    await namespace.waitForReady(EdgeCase, 'porter');
  },
);
