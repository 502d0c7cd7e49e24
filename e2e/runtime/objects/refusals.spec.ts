import { expect, test } from '@jest/globals';
import { Job, Secret, Service } from '@windlass/runtime';
import { conditionOf, sharedCluster } from '@windlass/testing';
import { ObjectOwner } from '../fixtures/own-any-object.ts';
import { freezeByPolicy, freezeByWebhook, freezeMessage } from '../support/admission.ts';
import { fixture } from '../support/fixture.ts';
import { job } from '../support/workloads.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('own-any-object'));

const owning = (kind, body = {}) => ({ spec: { kind: kind.kind, body: JSON.stringify(body) } });

test.concurrent.each([
  ['a policy', freezeByPolicy],
  ['a webhook that answers 400', (namespace) => freezeByWebhook(namespace, 400)],
  ['a webhook that answers 422', (namespace) => freezeByWebhook(namespace, 422)],
])('a denial by %s is a failure, which ends when the denials do', async (_, freeze) => {
  const namespace = await operator.namespace();
  const thaw = await freeze(namespace);
  await namespace.create(ObjectOwner, 'shop', owning(Secret));

  const denied = await namespace.waitForCondition(ObjectOwner, 'shop', { message: freezeMessage });
  expect(denied).toHaveCondition({ reason: 'Failed' });
  expect(conditionOf(denied, 'Stalled')).toBeUndefined();

  await thaw();
  await namespace.waitForReady(ObjectOwner, 'shop');
});

test.concurrent.each([
  ['a misspelt field', job({ pod: { nodeSelecter: { disk: 'fast' } } }), 'nodeSelecter'],
  ['a text in place of a number', job({ spec: { backoffLimit: 'three' } }), 'backoffLimit'],
  ['a text in place of a list', job({ container: { args: '--fast' } }), 'args'],
  ['a quantity that is none', job({ container: { resources: { limits: { cpu: 'plenty' } } } }), 'quantit'],
])('%s in an owned object is an InvalidSpec that says what is wrong', async (_, body, message) => {
  const namespace = await operator.namespace();
  await namespace.create(ObjectOwner, 'task', owning(Job, body));

  const refused = await namespace.waitForCondition(ObjectOwner, 'task', { message });

  expect(refused).toHaveCondition({ reason: 'InvalidSpec' });
});

test.concurrent("a change to a Job's image is refused with the field and the reason", async () => {
  const namespace = await operator.namespace();
  await namespace.create(ObjectOwner, 'task', owning(Job, job()));
  await namespace.waitForReady(ObjectOwner, 'task');
  const { spec, metadata } = await namespace.get(Job, 'task');

  await namespace.patch(ObjectOwner, 'task', owning(Job, job({ container: { image: 'newer' } })));

  const refused = await namespace.waitForCondition(ObjectOwner, 'task', { reason: 'InvalidSpec' });
  expect(refused).toHaveCondition({ message: /spec\.template.*immutable/ });
  expect(await namespace.get(Job, 'task')).toMatchObject({ spec, metadata: { uid: metadata.uid } });
});

test.concurrent(
  'an InvalidSpec is tried again, and ends when a cause that no watch shows has gone',
  async () => {
    const namespace = await operator.namespace();
    const { spec } = await namespace.create(Service, 'theirs', { spec: { ports: [{ port: 80 }] } });
    const { clusterIP } = spec;
    await namespace.create(
      ObjectOwner,
      'web',
      owning(Service, { spec: { clusterIP, ports: [{ port: 80 }] } }),
    );
    await namespace.waitForCondition(ObjectOwner, 'web', {
      reason: 'InvalidSpec',
      message: 'already allocated',
    });

    await namespace.delete(Service, 'theirs');

    await namespace.waitForReady(ObjectOwner, 'web');
    expect((await namespace.get(Service, 'web')).spec.clusterIP).toBe(clusterIP);
  },
);
