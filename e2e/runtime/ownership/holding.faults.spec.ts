import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Secret } from '@windlass/runtime';
import { sharedCluster, type Scope } from '@windlass/testing';
import { Recreator, Retainer } from '../fixtures/ownership-options.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { killAt, nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const ownershipOptions = await fixture('ownership-options');
const operator = await cluster.startOperator(ownershipOptions);
const uidOf = async (scope: Scope, kind) => (await scope.get(kind, 'shop')).metadata.uid;

/** An operator of its own behind a proxy, for a namespace with Retainers and another for their copies. */
async function twoNamespaces() {
  const [home, other, proxy] = await Promise.all([
    cluster.namespace(),
    cluster.namespace(),
    cluster.startProxy(),
  ]);
  const own = await cluster.startOperator(ownershipOptions, { namespaces: [home, other], proxy });
  return { home, other, proxy, own, [Symbol.asyncDispose]: () => own[Symbol.asyncDispose]() };
}

test.concurrent(
  'an object in another namespace is repaired, and deleted when it is no longer wanted',
  async () => {
    const [home, other] = [await operator.namespace(), await operator.namespace()];
    await home.create(Retainer, 'shop', { spec: { copies: [other.name] } });
    expect((await other.waitFor(ConfigMap, 'shop')).metadata.ownerReferences).toBeUndefined();

    await other.delete(ConfigMap, 'shop');
    await other.waitFor(ConfigMap, 'shop');
    await home.patch(Retainer, 'shop', { spec: { copies: [] } });
    await other.waitForDeletion(ConfigMap, 'shop');
  },
);

test.concurrent(
  'an object that is to be retained loses its owner reference though its dependent is held up',
  async () => {
    const namespace = await operator.namespace();
    await namespace.create(Retainer, 'shop', { spec: { keep: false } });
    await namespace.waitForReady(Retainer, 'shop');

    await namespace.patch(Retainer, 'shop', { spec: { keep: true, broken: true } });
    await namespace.waitForCondition(Retainer, 'shop', { reason: 'InvalidSpec' });

    expect((await namespace.get(Secret, 'shop')).metadata.ownerReferences).toBeUndefined();
  },
);

test.concurrent(
  'an orphan does not get its owner reference back while the deletion is still on its way',
  async () => {
    await using rig = await behindProxy(cluster, ownershipOptions);
    const { namespace, proxy } = rig;
    await namespace.create(Retainer, 'shop', { spec: { keep: false } });
    await rig.operator.waitForPasses(await namespace.waitForReady(Retainer, 'shop'));
    const late = proxy.holdEvents({ kind: Retainer });
    const asked = proxy.hold({ where: ({ verb, resource }) => verb !== 'watch' && resource !== 'events' });

    await namespace.delete(Retainer, 'shop', { propagationPolicy: 'Orphan' });
    await namespace.waitFor(Retainer, 'shop', ({ metadata }) => !metadata.finalizers.includes('orphan'));
    await asked.waitForHit();
    asked.remove();
    late.remove();

    await namespace.waitForDeletion(Retainer, 'shop');
    expect((await namespace.get(Secret, 'shop')).metadata.ownerReferences).toBeUndefined();
  },
);

test.concurrent('a primary that is refused its object gets no finalizer', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'shop');
  await namespace.create(Retainer, 'shop');
  const { metadata } = await namespace.waitForCondition(Retainer, 'shop', { reason: 'Conflict' });
  expect(metadata.finalizers).toBeUndefined();
});

test.concurrent(
  "a primary of the same name in another namespace neither takes nor deletes the first one's",
  async () => {
    const [first, second] = [await operator.namespace(), await operator.namespace()];
    await first.create(Retainer, 'shop', { spec: { copies: [first.name] } });
    await first.waitForReady(Retainer, 'shop');
    await second.create(Retainer, 'shop', { spec: { copies: [first.name] } });
    await second.waitForCondition(Retainer, 'shop', { reason: 'Conflict' });

    await second.delete(Retainer, 'shop');
    await second.waitForDeletion(Retainer, 'shop');
    expect((await first.get(ConfigMap, 'shop')).data).toEqual({ from: first.name });
  },
);

test.concurrent('our field manager alone hands over nothing in another namespace', async () => {
  const [home, other] = [await operator.namespace(), await operator.namespace()];
  await other.apply(
    ConfigMap,
    'shop',
    { data: { from: 'before' } },
    { manager: 'test-ownership-options/retainer/Copies' },
  );
  await home.create(Retainer, 'shop', { spec: { copies: [other.name] } });
  await home.waitForCondition(Retainer, 'shop', { reason: 'Conflict' });
  expect((await other.get(ConfigMap, 'shop')).data).toEqual({ from: 'before' });
});

test.concurrent('a copy of an owned object, with its labels and annotations, is not deleted', async () => {
  const [home, other] = [await operator.namespace(), await operator.namespace()];
  await home.create(Retainer, 'shop', { spec: { copies: [other.name] } });
  const { labels, annotations } = (await other.waitFor(ConfigMap, 'shop')).metadata;
  await other.create(ConfigMap, 'copy', { metadata: { labels, annotations } });
  await nudge(operator, home, Retainer, 'shop');

  await home.delete(Retainer, 'shop');
  await home.waitForDeletion(Retainer, 'shop');
  expect((await other.list(ConfigMap)).map(({ metadata }) => metadata.name)).toEqual(['copy']);
});

test.concurrent(
  'killed as it creates, and the primary deleted meanwhile: nothing is left in the other namespace',
  async () => {
    await using rig = await twoNamespaces();
    const { home, other, proxy, own } = rig;
    const creation = proxy.holdResponse({ verb: 'patch', kind: ConfigMap });
    await home.create(Retainer, 'shop', { spec: { copies: [other.name] } });
    await killAt(own, creation);
    await other.patch(ConfigMap, 'shop', { metadata: { labels: { 'app.kubernetes.io/managed-by': null } } });
    await home.delete(Retainer, 'shop');

    await own.start();
    await home.waitForDeletion(Retainer, 'shop');
    expect(await other.list(ConfigMap)).toEqual([]);
  },
);

test.concurrent('an object that the operator never heard of is deleted too', async () => {
  await using rig = await twoNamespaces();
  const { home, other, proxy } = rig;
  proxy.holdEvents({ kind: ConfigMap });
  const blind = proxy.fail({ verb: 'get', kind: ConfigMap }, 500);
  proxy.loseResponse({ verb: 'patch', kind: ConfigMap });
  await home.create(Retainer, 'shop', { spec: { copies: [other.name] } });
  await other.waitFor(ConfigMap, 'shop');
  await home.delete(Retainer, 'shop');
  await home.waitForCondition(Retainer, 'shop', { message: /Cannot finish deleting/ });

  blind.remove();
  await home.waitForDeletion(Retainer, 'shop');
  expect(await other.list(ConfigMap)).toEqual([]);
});

test.concurrent(
  'a retained object has no owner reference, outlives its primary, and is adopted by the next',
  async () => {
    const namespace = await operator.namespace();
    await namespace.create(Retainer, 'shop');
    const { data } = await namespace.waitFor(Secret, 'shop', ({ metadata }) => metadata.ownerReferences);
    await namespace.patch(Retainer, 'shop', { spec: { keep: true } });
    await namespace.waitFor(Secret, 'shop', ({ metadata }) => !metadata.ownerReferences);
    await namespace.delete(Retainer, 'shop');
    await namespace.waitForDeletion(Retainer, 'shop');

    // This one never adopts it, so it must not delete it either.
    await namespace.create(Retainer, 'shop', { spec: { open: false } });
    await namespace.waitForReady(Retainer, 'shop');
    await namespace.patch(Retainer, 'shop', { spec: { open: true } });
    const adopted = await namespace.waitFor(Secret, 'shop', ({ metadata }) => metadata.ownerReferences);
    expect(adopted.data).toEqual(data);
    expect(adopted.metadata.labels).toEqual({ 'app.kubernetes.io/managed-by': 'test-ownership-options' });
  },
);

test.concurrent('switching a retained object off keeps it, until it is no longer retained', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Retainer, 'shop');
  await namespace.waitForReady(Retainer, 'shop');
  await namespace.patch(Retainer, 'shop', { spec: { keep: true, open: false } });
  await namespace.waitForReady(Retainer, 'shop');
  expect((await namespace.get(Secret, 'shop')).metadata.ownerReferences).toBeUndefined();

  await namespace.patch(Retainer, 'shop', { spec: { keep: false } });
  await namespace.waitForDeletion(Secret, 'shop');
});

test.concurrent.each([true, false])(
  '"retain" that turns %s while the operator is down has the last word',
  async (keep) => {
    await using rig = await behindProxy(cluster, ownershipOptions);
    const { namespace, proxy, operator } = rig;
    await namespace.create(Retainer, 'shop', { spec: { keep: !keep } });
    await namespace.waitForReady(Retainer, 'shop');
    await operator.kill();
    await namespace.patch(Retainer, 'shop', { spec: { keep } });
    await namespace.delete(Retainer, 'shop');

    const cleanup = proxy.holdResponse({ verb: 'write', kind: Secret });
    await operator.start();
    await killAt(operator, cleanup);
    await operator.start();
    await namespace.waitForDeletion(Retainer, 'shop');
    const left = await namespace.list(Secret);
    expect(left.map(({ metadata }) => metadata.ownerReferences)).toEqual(keep ? [undefined] : []);
  },
);

test.concurrent('--cascade=orphan still leaves an object that could be retained', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Retainer, 'shop');
  await namespace.waitForReady(Retainer, 'shop');
  await namespace.delete(Retainer, 'shop', { propagationPolicy: 'Orphan' });
  await namespace.waitForDeletion(Retainer, 'shop');
  expect((await namespace.get(Secret, 'shop')).metadata.ownerReferences).toBeUndefined();
});

test.concurrent('an immutable field makes the object anew, and any other field does not', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Recreator, 'shop');
  await namespace.waitForReady(Recreator, 'shop');
  const first = await uidOf(namespace, Deployment);
  await namespace.patch(Recreator, 'shop', { spec: { image: 'web:2', motto: 'higher' } });
  await namespace.waitForReady(Recreator, 'shop');
  expect(await uidOf(namespace, Deployment)).toBe(first);
  expect((await namespace.get(ConfigMap, 'shop')).data).toEqual({ motto: 'higher' });

  await namespace.patch(Recreator, 'shop', { spec: { tier: 'api' } });
  await namespace.waitForReady(Recreator, 'shop');
  expect((await namespace.get(Deployment, 'shop')).spec?.selector.matchLabels).toEqual({ tier: 'api' });
  await namespace.waitForEvent(Recreator, 'shop', { reason: 'Recreating', message: /Deployment/ });
});

test.concurrent('an object that is handed over with another selector is made anew', async () => {
  const namespace = await operator.namespace();
  const labels = { tier: 'theirs' };
  await namespace.create(Deployment, 'shop', {
    metadata: { annotations: { 'windlass.dev/owner': `Recreator.test.windlass.dev/${namespace.name}/shop` } },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'web' }] } },
    },
  });
  await namespace.create(Recreator, 'shop');
  await namespace.waitForReady(Recreator, 'shop');
  expect((await namespace.get(Deployment, 'shop')).spec?.selector.matchLabels).toEqual({ tier: 'web' });
});

test.concurrent('nothing is deleted for a replacement that would be invalid', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Recreator, 'shop');
  await namespace.waitForReady(Recreator, 'shop');
  const first = await namespace.get(Deployment, 'shop');

  await namespace.patch(Recreator, 'shop', { spec: { tier: 'api', image: '' } });
  await namespace.waitForCondition(Recreator, 'shop', {
    reason: 'InvalidSpec',
    message: /replacement.*image: Required/,
  });
  expect(await namespace.get(Deployment, 'shop')).toEqual(first);
});

test.concurrent("nothing is deleted for a change that only somebody else's field makes invalid", async () => {
  const namespace = await operator.namespace();
  await namespace.create(Recreator, 'shop');
  await namespace.waitForReady(Recreator, 'shop');
  const value = { name: 'sidecar', image: 'sidecar', volumeMounts: [{ name: 'logs', mountPath: '/logs' }] };
  const { metadata } = await namespace.patch(Deployment, 'shop', [
    { op: 'add', path: '/spec/template/spec/containers/0', value },
  ]);

  await namespace.patch(Recreator, 'shop', { spec: { volume: 'cache' } });
  await namespace.waitForCondition(Recreator, 'shop', {
    reason: 'InvalidSpec',
    message: /Not found: "logs"/,
  });
  expect((await namespace.get(Deployment, 'shop')).metadata).toEqual(metadata);
});

test.concurrent('an object that differs from a body that has not changed is not made anew', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(ownershipOptions);
  await namespace.create(Recreator, 'shop');
  await namespace.waitForReady(Recreator, 'shop');
  await own.kill();
  // As admission would have stored it.
  const { labels, annotations, ownerReferences } = (await namespace.get(ConfigMap, 'shop')).metadata;
  await namespace.delete(ConfigMap, 'shop');
  const draft = {
    metadata: { labels, annotations, ownerReferences },
    immutable: true,
    data: { motto: 'changed' },
  };
  const { metadata } = await namespace.create(ConfigMap, 'shop', draft);

  await own.start();
  await namespace.waitForCondition(Recreator, 'shop', { reason: 'InvalidSpec', message: /immutable/ });
  expect(await uidOf(namespace, ConfigMap)).toBe(metadata.uid);
});

test.concurrent('killed after it has deleted the old object, it makes the new one', async () => {
  await using rig = await behindProxy(cluster, ownershipOptions);
  const { namespace, proxy, operator } = rig;
  await namespace.create(Recreator, 'shop');
  await namespace.waitForReady(Recreator, 'shop');
  const deletion = proxy.holdResponse({ verb: 'delete', kind: Deployment });
  await namespace.patch(Recreator, 'shop', { spec: { tier: 'api' } });
  await killAt(operator, deletion);

  await operator.start();
  await namespace.waitForReady(Recreator, 'shop');
  expect((await namespace.get(Deployment, 'shop')).spec?.selector.matchLabels).toEqual({ tier: 'api' });
});

test.concurrent(
  'ordered deletion leaves an object until the one that needs it is gone, through a kill',
  async () => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(ownershipOptions);
    await namespace.create(Recreator, 'shop');
    await namespace.waitForReady(Recreator, 'shop');
    await namespace.patch(Deployment, 'shop', { metadata: { finalizers: ['test.windlass.dev/hold'] } });
    await namespace.delete(Recreator, 'shop');
    await namespace.waitForCondition(Recreator, 'shop', { reason: 'Deleting', message: /Deployment/ });

    await own.kill();
    await own.start();
    await nudge(own, namespace, Recreator, 'shop');
    expect(await namespace.find(ConfigMap, 'shop')).toBeDefined();
    await namespace.patch(Deployment, 'shop', { metadata: { finalizers: null } });
    await namespace.waitForDeletion(Recreator, 'shop');
    expect(await namespace.find(ConfigMap, 'shop')).toBeUndefined();
  },
);
