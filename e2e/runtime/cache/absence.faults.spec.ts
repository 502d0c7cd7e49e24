import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Incrementer } from '../fixtures/feedback-loop.ts';
import { FieldPatcher } from '../fixtures/patch-any-fields.ts';
import { Note } from '../fixtures/owned-secret.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { nudge, secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const [ownedSecret, patchAnyFields, feedbackLoop] = await Promise.all(
  ['owned-secret', 'patch-any-fields', 'feedback-loop'].map(fixture),
);

const theirs = { data: { theirs: 'kept' } };
const patchSpec = { kind: 'ConfigMap', fields: JSON.stringify({ data: { ours: 'added' } }) };

/** Answers as a gateway without a route would: with a 404 that names no object. */
function failWriteAndRead(proxy, kind) {
  proxy.fail({ verb: 'get', kind, times: 1 }, 404);
  return proxy.fail({ verb: 'write', kind, times: 1 }, 404);
}

test.concurrent("a gateway's 404 for an owned object does not hide it", async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy } = rig;
  await namespace.create(Note, 'memo');
  await namespace.waitForReady(Note, 'memo');
  const { token } = await secretValues(namespace, 'memo');

  const fault = failWriteAndRead(proxy, Secret);
  await namespace.patch(Note, 'memo', { spec: { text: 'edited' } });
  await fault.waitForHit();
  await namespace.waitForReady(Note, 'memo');
  expect(await secretValues(namespace, 'memo')).toEqual({ text: 'edited', token });

  await namespace.patch(Secret, 'memo', { stringData: { text: 'drifted' } });
  await namespace.eventually(async () => {
    expect(await secretValues(namespace, 'memo')).toEqual({ text: 'edited', token });
  });
});

test.concurrent("a gateway's 404 for a status write does not hide the primary", async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const fault = failWriteAndRead(rig.proxy, Note);

  await rig.namespace.create(Note, 'memo');

  await fault.waitForHit();
  expect(await rig.namespace.waitForReady(Note, 'memo')).toBeReady();
});

test.concurrent("a gateway's 404 for an object that is read is never taken for a miss", async () => {
  await using rig = await behindProxy(cluster, feedbackLoop);
  const { namespace, proxy, operator } = rig;
  await namespace.create(ConfigMap, 'source', { data: { count: '10' } });
  await operator.restart();
  const fault = proxy.fail({ verb: 'get', kind: ConfigMap, name: 'source', times: 1 }, 404);

  await namespace.create(Incrementer, 'copy');

  await fault.waitForHit();
  expect((await namespace.waitFor(ConfigMap, 'copy')).data).toEqual({ count: '11' });
});

test.concurrent("a gateway's 404 during cleanup does not leave patched fields behind", async () => {
  await using rig = await behindProxy(cluster, patchAnyFields);
  const { namespace, proxy } = rig;
  await namespace.create(ConfigMap, 'target', theirs);
  await namespace.create(FieldPatcher, 'target', { spec: patchSpec });
  await namespace.waitForReady(FieldPatcher, 'target');

  const fault = failWriteAndRead(proxy, ConfigMap);
  await namespace.delete(FieldPatcher, 'target');
  await fault.waitForHit();
  await namespace.waitForDeletion(FieldPatcher, 'target');

  expect((await namespace.get(ConfigMap, 'target')).data).toEqual(theirs.data);
});

test.concurrent('cleanup waits for the list of another namespace in which it patched an object', async () => {
  const [home, away] = [await cluster.namespace(), await cluster.namespace()];
  await using proxy = await cluster.startProxy();
  await using operator = await cluster.startOperator(patchAnyFields, { proxy, namespaces: [home, away] });
  await away.create(ConfigMap, 'target', theirs);
  await home.create(FieldPatcher, 'target', { spec: { ...patchSpec, namespace: away.name } });
  const primary = await home.waitForReady(FieldPatcher, 'target');

  await operator.kill();
  await home.delete(FieldPatcher, 'target');
  const slowList = proxy.hold({ verb: 'list', kind: ConfigMap, namespace: away.name });
  const since = operator.mark();
  await operator.start({ ready: false });
  await operator.waitForPasses(primary, 1, { since });
  expect(await home.find(FieldPatcher, 'target')).toBeDefined();

  slowList.remove();
  await home.waitForDeletion(FieldPatcher, 'target');
  expect((await away.get(ConfigMap, 'target')).data).toEqual(theirs.data);
});

test.concurrent(
  'a namespace that cannot be listed does not hold up a patch that is switched off',
  async () => {
    const [home, away] = [await cluster.namespace(), await cluster.namespace()];
    await using proxy = await cluster.startProxy();
    proxy.fail({ verb: 'list', namespace: away.name }, 403);
    await using operator = await cluster.startOperator(patchAnyFields, { proxy, namespaces: [home, away] });
    await home.create(ConfigMap, 'patched', theirs);
    await home.create(FieldPatcher, 'patched', { spec: patchSpec });
    await home.waitForCondition(FieldPatcher, 'patched', { type: 'ConfigMap', status: 'True' });

    await nudge(operator, home, FieldPatcher, 'patched');

    expect(await home.get(FieldPatcher, 'patched')).toBeReady();
  },
);
