import { expect, test } from '@jest/globals';
import { ConfigMap, Namespace, Secret, defineKind } from '@windlass/runtime';
import { KubeEvent, sharedCluster } from '@windlass/testing';

const cluster = await sharedCluster();

const Gadget = defineKind({ group: 'kit.windlass.dev', version: 'v1', kind: 'Gadget' });
const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
await cluster.install([
  {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'gadgets.kit.windlass.dev' },
    spec: {
      group: Gadget.group,
      scope: 'Namespaced',
      names: { kind: 'Gadget', plural: 'gadgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  },
]);

test.concurrent('objects are written and read by kind, and each change is recorded', async () => {
  const namespace = await cluster.namespace();
  using history = await namespace.record(Secret);
  await namespace.create(Secret, 'a', { metadata: { labels: { app: 'x' } } });
  await namespace.apply(Secret, 'b', { data: { key: 'dg==' } });
  await namespace.patch(Secret, 'b', { data: { key: null } });
  expect(await namespace.list(Secret, { labels: 'app=x' })).toMatchObject([{ metadata: { name: 'a' } }]);
  await namespace.delete(Secret, 'a');
  expect(await namespace.find(Secret, 'a')).toBeUndefined();
  expect(await namespace.kubectl(['get', 'secrets', '--output=name'])).toBe('secret/b\n');
  await namespace.eventually(() => {
    expect(history.changes.map(({ type }) => type)).toEqual(['ADDED', 'ADDED', 'MODIFIED', 'DELETED']);
  });
});

test.concurrent('a misspelt field is refused', async () => {
  const namespace = await cluster.namespace();
  await expect(namespace.create(ConfigMap, 'a', { dta: {} })).rejects.toThrow('unknown field "dta"');
});

test.concurrent('the garbage collector follows owners of a kind that was installed late', async () => {
  const namespace = await cluster.namespace();
  const { apiVersion, kind, metadata } = await namespace.create(Gadget, 'owner');
  const ownerReferences = [{ apiVersion, kind, name: 'owner', uid: metadata.uid }];
  await namespace.create(ConfigMap, 'owned', { metadata: { ownerReferences } });
  await namespace.delete(Gadget, 'owner');
  await expect(namespace.waitForDeletion(ConfigMap, 'owned')).resolves.toBeUndefined();
});

test.concurrent('a deleted namespace goes', async () => {
  const { name } = await cluster.namespace();
  await cluster.delete(Namespace, name);
  await expect(cluster.waitForDeletion(Namespace, name)).resolves.toBeUndefined();
});

test.concurrent('a wait that times out shows the conditions and Events', async () => {
  const namespace = await cluster.namespace();
  const conditions = [{ type: 'Ready', status: 'False', reason: 'Waiting', message: 'No power' }];
  const gadget = await namespace.create(Gadget, 'stuck', { status: { conditions } });
  const involvedObject = { kind: 'Gadget', name: 'stuck', namespace: namespace.name };
  await namespace.create(KubeEvent, 'e', {
    involvedObject,
    type: 'Warning',
    reason: 'Fuse',
    message: 'It blew',
  });

  expect(gadget).not.toBeReady();
  expect(gadget).toHaveCondition({ reason: 'Waiting', message: /power/ });
  await expect(namespace.waitForReady(Gadget, 'stuck', { timeout: 0 })).rejects.toThrow(
    /Ready=False Waiting: No power\nEvents:\n {2}Warning Fuse on stuck: It blew/,
  );
});

test.concurrent('a condition of an earlier generation does not count', async () => {
  const namespace = await cluster.namespace();
  const conditions = [{ type: 'Ready', status: 'True', observedGeneration: 1 }];
  expect(await namespace.create(Gadget, 'a', { status: { conditions } })).toBeReady();
  expect(await namespace.patch(Gadget, 'a', { spec: { size: 2 } })).not.toBeReady();
});

test.concurrent('an account has the rights that it is granted, where it is granted them', async () => {
  const namespace = await cluster.namespace();
  const account = await namespace.createAccount();
  const revoke = await account.grant(
    [{ apiGroups: [''], resources: ['secrets'], verbs: ['get'] }],
    namespace,
  );
  await namespace.eventually(() => account.can('get', Secret, namespace));
  expect(await account.can('get', Secret)).toBe(false);
  await revoke();
  await namespace.eventually(async () => !(await account.can('get', Secret, namespace)));
});
