import { expect, test } from '@jest/globals';
import { startControlPlane } from '@windlass/testing';
import { Note } from '../fixtures/owned-secret.ts';
import { fixture } from '../support/fixture.ts';
import { secretValues } from '../support/steps.ts';

const [cluster, optionalController] = await Promise.all([
  startControlPlane(),
  fixture('optional-controller'),
]);

test('an operator lives through a restart of the API server', async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(optionalController);
  await namespace.create(Note, 'memo');
  await namespace.waitForReady(Note, 'memo');
  const { token } = await secretValues(namespace, 'memo');

  await cluster.stopApiServer();
  await operator.waitForLog({ level: 'warn', msg: /ECONNREFUSED/ });
  expect((await operator.probe('/healthz')).status).toBe(200);
  await cluster.startApiServer();

  await namespace.patch(Note, 'memo', { spec: { text: 'edited' } });
  await namespace.waitForReady(Note, 'memo');
  expect(await secretValues(namespace, 'memo')).toEqual({ text: 'edited', token });
});
