import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { conditionOf, sharedCluster } from '@windlass/testing';
import { ObjectOwner } from '../fixtures/own-any-object.ts';
import { fixture } from '../support/fixture.ts';
import { secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('own-any-object'));

const spec = { kind: 'Secret', name: 'login' } as const;
const stringData = { password: 'chosen-earlier' };
const ownedBy = (namespace, name) => ({
  'windlass.dev/owner': `ObjectOwner.test.windlass.dev/${namespace.name}/${name}`,
});

/** Leaves the Secret of a deleted primary named `first`. */
async function orphan() {
  const namespace = await operator.namespace();
  await namespace.create(ObjectOwner, 'first', { spec });
  await namespace.waitForReady(ObjectOwner, 'first');
  await namespace.delete(ObjectOwner, 'first', { propagationPolicy: 'Orphan' });
  await namespace.waitForDeletion(ObjectOwner, 'first');
  return { namespace, secret: await namespace.get(Secret, 'login') };
}

async function expectAdopted(namespace, name, { data, metadata }) {
  const { uid } = (await namespace.waitForReady(ObjectOwner, name)).metadata;
  expect(await namespace.get(Secret, 'login')).toMatchObject({
    data,
    metadata: {
      uid: metadata.uid,
      annotations: ownedBy(namespace, name),
      ownerReferences: [{ uid, controller: true }],
    },
  });
}

async function expectConflict(namespace, name, secret) {
  const objectOwner = await namespace.waitForCondition(ObjectOwner, name, { type: 'Ready' });
  expect(objectOwner).toHaveCondition({ reason: 'Conflict' });
  expect(await namespace.get(Secret, 'login')).toEqual(secret);
  return objectOwner;
}

test.concurrent('a resource and its Secret that are restored from copies find each other', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ObjectOwner, 'shop', { spec });
  await namespace.waitForReady(ObjectOwner, 'shop');
  const values = await secretValues(namespace, 'login');
  const backup = await namespace.kubectl([
    'get',
    'secret/login',
    'objectowners.test.windlass.dev/shop',
    '--output=json',
  ]);
  await namespace.delete(ObjectOwner, 'shop');
  await namespace.waitForDeletion(Secret, 'login');

  const copies = JSON.parse(backup);
  for (const { metadata } of copies.items) delete metadata.ownerReferences;
  await namespace.kubectl(['create', '--filename', '-'], { input: JSON.stringify(copies) });

  const { uid } = (await namespace.waitForReady(ObjectOwner, 'shop')).metadata;
  expect(await secretValues(namespace, 'login')).toEqual(values);
  expect((await namespace.get(Secret, 'login')).metadata.ownerReferences).toMatchObject([{ uid }]);
});

test.concurrent('an orphan is adopted by a new resource of the same name', async () => {
  const { namespace, secret } = await orphan();

  await namespace.create(ObjectOwner, 'first', { spec });

  await expectAdopted(namespace, 'first', secret);
});

test.concurrent(
  'an orphan is a Conflict for a resource of another name, until a user hands it over',
  async () => {
    const { namespace, secret } = await orphan();

    await namespace.create(ObjectOwner, 'second', { spec });
    const refused = await expectConflict(namespace, 'second', secret);
    expect(refused).toHaveCondition({ type: 'Stalled', status: 'True' });
    expect(refused).toHaveCondition({ message: 'windlass.dev/owner' });
    expect(conditionOf(refused)?.message).not.toMatch(/delete/i);

    await namespace.annotate(Secret, 'login', ownedBy(namespace, 'second'));
    await expectAdopted(namespace, 'second', secret);
  },
);

test.concurrent('a user can hand over an object that the operator never wrote', async () => {
  const namespace = await operator.namespace();
  const secret = await namespace.create(Secret, 'login', { stringData });
  await namespace.create(ObjectOwner, 'shop', { spec });
  await expectConflict(namespace, 'shop', secret);

  await namespace.annotate(Secret, 'login', ownedBy(namespace, 'shop'));

  await expectAdopted(namespace, 'shop', secret);
});

test.concurrent("the annotation never overrides another controller's owner reference", async () => {
  const namespace = await operator.namespace();
  const { apiVersion, kind, metadata } = await namespace.create(ConfigMap, 'holder');
  const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true }];
  const annotations = ownedBy(namespace, 'shop');
  const secret = await namespace.create(Secret, 'login', {
    metadata: { annotations, ownerReferences },
    stringData,
  });

  await namespace.create(ObjectOwner, 'shop', { spec });

  await expectConflict(namespace, 'shop', secret);
});

test.concurrent.each([
  ['namespace', () => 'ObjectOwner.test.windlass.dev/elsewhere/shop'],
  ['kind', ({ name }) => `Note.test.windlass.dev/${name}/shop`],
  ['group', ({ name }) => `ObjectOwner.example.com/${name}/shop`],
])('an object that names an owner of the same name in another %s is not adopted', async (_, owner) => {
  const namespace = await operator.namespace();
  const metadata = { annotations: { 'windlass.dev/owner': owner(namespace) } };
  const secret = await namespace.apply(
    Secret,
    'login',
    { metadata, stringData },
    { manager: 'test-own-any-object/objectowner/Secret' },
  );

  await namespace.create(ObjectOwner, 'shop', { spec });

  await expectConflict(namespace, 'shop', secret);
});

test.concurrent('an object without the annotation is adopted by its field manager, and gets it', async () => {
  const namespace = await operator.namespace();
  const metadata = { labels: { 'app.kubernetes.io/managed-by': 'test-own-any-object' } };
  const data = { password: btoa(stringData.password) };
  const secret = await namespace.apply(
    Secret,
    'login',
    { metadata, data },
    { manager: 'test-own-any-object/objectowner/Secret' },
  );

  await namespace.create(ObjectOwner, 'shop', { spec });

  await expectAdopted(namespace, 'shop', secret);
});
