import { expect, test } from '@jest/globals';
import { KubeEvent, sharedCluster } from '@windlass/testing';
import { EdgeCase } from '../fixtures/report-edge-cases.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const reportEdgeCases = await fixture('report-edge-cases');

test.concurrent.each([
  ['rejection', 'reject', 'InvalidSpec'],
  ['failure', 'throw', 'Failed'],
] as const)('the Event of a %s is sent again if it was lost', async (_, deed, reason) => {
  await using rig = await behindProxy(cluster, reportEdgeCases, { flags: ['--poll-interval', '1s'] });
  const { namespace, proxy } = rig;
  const fault = proxy.fail({ verb: 'write', kind: KubeEvent, times: 1 }, 500);

  await namespace.create(EdgeCase, 'odd', { spec: { deed } });

  await fault.waitForHit();
  expect(await namespace.waitForEvent(EdgeCase, 'odd', { reason })).toMatchObject({
    type: 'Warning',
    count: 1,
  });
});

test.concurrent(
  'the Event of a lasting problem is sent again when it has grown old, or has gone',
  async () => {
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(reportEdgeCases, { flags: ['--poll-interval', '1s'] });
    await namespace.create(EdgeCase, 'odd', { spec: { deed: 'reject' } });
    const { name, uid } = (await namespace.waitForEvent(EdgeCase, 'odd', { reason: 'InvalidSpec' })).metadata;

    const lastTimestamp = new Date(Date.now() - 31 * 60_000).toISOString();
    await namespace.patch(KubeEvent, name, { lastTimestamp } as never);
    await namespace.waitFor(KubeEvent, name, ({ count }) => count === 2);
    await namespace.delete(KubeEvent, name);

    expect((await namespace.waitFor(KubeEvent, name)).metadata.uid).not.toBe(uid);
  },
);

test.concurrent('a pass that cannot be reported frees its worker', async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(reportEdgeCases, { flags: ['--concurrency', '1'] });
  await namespace.create(EdgeCase, 'garbled', { spec: { deed: 'garble' } });
  await operator.waitForLog({ level: 'error', msg: /Cannot report/ });

  await namespace.create(EdgeCase, 'next', { spec: { deed: 'reject' } });

  expect(await namespace.waitForCondition(EdgeCase, 'next', { status: 'False' })).toHaveCondition({
    reason: 'InvalidSpec',
  });
});
