import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Note } from '../fixtures/owned-secret.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const proxy = await cluster.startProxy();
const operator = await cluster.startOperator(await fixture('owned-secret'), { proxy });

test.concurrent.each([
  [400, 'InvalidSpec'],
  [413, 'InvalidSpec'],
  [422, 'InvalidSpec'],
  [403, 'Failed'],
  [500, 'Failed'],
])('a write that is answered with %i is %s, keeps the reason and is tried again', async (code, reason) => {
  const namespace = await operator.namespace();
  const message = 'not today';
  const fault = proxy.fail({ verb: 'write', kind: Secret, namespace: namespace.name }, code, { message });
  await namespace.create(Note, 'memo');

  expect(await namespace.waitForCondition(Note, 'memo', { message })).toHaveCondition({ reason });

  fault.remove();
  await namespace.waitForReady(Note, 'memo');
});
