import { expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Secret } from '@windlass/runtime';
import { sharedCluster, type Scope } from '@windlass/testing';
import { Tower, Vault } from '../fixtures/ownership-options.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { killAt, nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const vaults = await fixture('ownership-options');
const operator = await cluster.startOperator(vaults);
const uidOf = async (scope: Scope, kind) => (await scope.get(kind, 'shop')).metadata.uid;

/** An operator of its own behind a proxy, for a namespace with Vaults and another for their copies. */
async function twoNamespaces() {
  const [home, other, proxy] = await Promise.all([
    cluster.namespace(),
    cluster.namespace(),
    cluster.startProxy(),
  ]);
  const own = await cluster.startOperator(vaults, { namespaces: [home, other], proxy });
  return { home, other, proxy, own, [Symbol.asyncDispose]: () => own[Symbol.asyncDispose]() };
}

test.concurrent(
  'an object in another namespace is repaired, and deleted when it is no longer wanted',
  async () => {
    const [home, other] = [await operator.namespace(), await operator.namespace()];
    await home.create(Vault, 'shop', { spec: { copies: [other.name] } });
    expect((await other.waitFor(ConfigMap, 'shop')).metadata.ownerReferences).toBeUndefined();

    await other.delete(ConfigMap, 'shop');
    await other.waitFor(ConfigMap, 'shop');
    await home.patch(Vault, 'shop', { spec: { copies: [] } });
    await other.waitForDeletion(ConfigMap, 'shop');
  },
);

test.concurrent('a primary that is refused its object gets no finalizer', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'shop');
  await namespace.create(Vault, 'shop');
  const { metadata } = await namespace.waitForCondition(Vault, 'shop', { reason: 'Conflict' });
  expect(metadata.finalizers).toBeUndefined();
});

test.concurrent(
  "a primary of the same name in another namespace neither takes nor deletes the first one's",
  async () => {
    const [first, second] = [await operator.namespace(), await operator.namespace()];
    await first.create(Vault, 'shop', { spec: { copies: [first.name] } });
    await first.waitForReady(Vault, 'shop');
    await second.create(Vault, 'shop', { spec: { copies: [first.name] } });
    await second.waitForCondition(Vault, 'shop', { reason: 'Conflict' });

    await second.delete(Vault, 'shop');
    await second.waitForDeletion(Vault, 'shop');
    expect((await first.get(ConfigMap, 'shop')).data).toEqual({ from: first.name });
  },
);

test.concurrent('our field manager alone hands over nothing in another namespace', async () => {
  const [home, other] = [await operator.namespace(), await operator.namespace()];
  await other.apply(ConfigMap, 'shop', { data: { from: 'before' } }, { manager: 'test-vaults/vault/Copies' });
  await home.create(Vault, 'shop', { spec: { copies: [other.name] } });
  await home.waitForCondition(Vault, 'shop', { reason: 'Conflict' });
  expect((await other.get(ConfigMap, 'shop')).data).toEqual({ from: 'before' });
});

test.concurrent('a copy of an owned object, with its labels and annotations, is not deleted', async () => {
  const [home, other] = [await operator.namespace(), await operator.namespace()];
  await home.create(Vault, 'shop', { spec: { copies: [other.name] } });
  const { labels, annotations } = (await other.waitFor(ConfigMap, 'shop')).metadata;
  await other.create(ConfigMap, 'copy', { metadata: { labels, annotations } });
  await nudge(operator, home, Vault, 'shop');

  await home.delete(Vault, 'shop');
  await home.waitForDeletion(Vault, 'shop');
  expect((await other.list(ConfigMap)).map(({ metadata }) => metadata.name)).toEqual(['copy']);
});

test.concurrent(
  'killed as it creates, and the primary deleted meanwhile: nothing is left in the other namespace',
  async () => {
    await using rig = await twoNamespaces();
    const { home, other, proxy, own } = rig;
    const creation = proxy.holdResponse({ verb: 'patch', kind: ConfigMap });
    await home.create(Vault, 'shop', { spec: { copies: [other.name] } });
    await killAt(own, creation);
    await other.patch(ConfigMap, 'shop', { metadata: { labels: { 'app.kubernetes.io/managed-by': null } } });
    await home.delete(Vault, 'shop');

    await own.start();
    await home.waitForDeletion(Vault, 'shop');
    expect(await other.list(ConfigMap)).toEqual([]);
  },
);

test.concurrent('an object that the operator never heard of is deleted too', async () => {
  await using rig = await twoNamespaces();
  const { home, other, proxy } = rig;
  proxy.holdEvents({ kind: ConfigMap });
  const blind = proxy.fail({ verb: 'get', kind: ConfigMap }, 500);
  proxy.loseResponse({ verb: 'patch', kind: ConfigMap });
  await home.create(Vault, 'shop', { spec: { copies: [other.name] } });
  await other.waitFor(ConfigMap, 'shop');
  await home.delete(Vault, 'shop');
  await home.waitForCondition(Vault, 'shop', { message: /Cannot finish deleting/ });

  blind.remove();
  await home.waitForDeletion(Vault, 'shop');
  expect(await other.list(ConfigMap)).toEqual([]);
});

test.concurrent(
  'a retained object has no owner reference, outlives its primary, and is adopted by the next',
  async () => {
    const namespace = await operator.namespace();
    await namespace.create(Vault, 'shop');
    const { data } = await namespace.waitFor(Secret, 'shop', ({ metadata }) => metadata.ownerReferences);
    await namespace.patch(Vault, 'shop', { spec: { keep: true } });
    await namespace.waitFor(Secret, 'shop', ({ metadata }) => !metadata.ownerReferences);
    await namespace.delete(Vault, 'shop');
    await namespace.waitForDeletion(Vault, 'shop');

    // This one never adopts it, so it must not delete it either.
    await namespace.create(Vault, 'shop', { spec: { open: false } });
    await namespace.waitForReady(Vault, 'shop');
    await namespace.patch(Vault, 'shop', { spec: { open: true } });
    const adopted = await namespace.waitFor(Secret, 'shop', ({ metadata }) => metadata.ownerReferences);
    expect(adopted.data).toEqual(data);
    expect(adopted.metadata.labels).toEqual({ 'app.kubernetes.io/managed-by': 'test-vaults' });
  },
);

test.concurrent('switching a retained object off keeps it, until it is no longer retained', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Vault, 'shop');
  await namespace.waitForReady(Vault, 'shop');
  await namespace.patch(Vault, 'shop', { spec: { keep: true, open: false } });
  await namespace.waitForReady(Vault, 'shop');
  expect((await namespace.get(Secret, 'shop')).metadata.ownerReferences).toBeUndefined();

  await namespace.patch(Vault, 'shop', { spec: { keep: false } });
  await namespace.waitForDeletion(Secret, 'shop');
});

test.concurrent.each([true, false])(
  '"retain" that turns %s while the operator is down has the last word',
  async (keep) => {
    await using rig = await behindProxy(cluster, vaults);
    const { namespace, proxy, operator } = rig;
    await namespace.create(Vault, 'shop', { spec: { keep: !keep } });
    await namespace.waitForReady(Vault, 'shop');
    await operator.kill();
    await namespace.patch(Vault, 'shop', { spec: { keep } });
    await namespace.delete(Vault, 'shop');

    const cleanup = proxy.holdResponse({ verb: 'write', kind: Secret });
    await operator.start();
    await killAt(operator, cleanup);
    await operator.start();
    await namespace.waitForDeletion(Vault, 'shop');
    const left = await namespace.list(Secret);
    expect(left.map(({ metadata }) => metadata.ownerReferences)).toEqual(keep ? [undefined] : []);
  },
);

test.concurrent('--cascade=orphan still leaves an object that could be retained', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Vault, 'shop');
  await namespace.waitForReady(Vault, 'shop');
  await namespace.delete(Vault, 'shop', { propagationPolicy: 'Orphan' });
  await namespace.waitForDeletion(Vault, 'shop');
  expect((await namespace.get(Secret, 'shop')).metadata.ownerReferences).toBeUndefined();
});

test.concurrent('an immutable field makes the object anew, and any other field does not', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Tower, 'shop');
  await namespace.waitForReady(Tower, 'shop');
  const first = await uidOf(namespace, Deployment);
  await namespace.patch(Tower, 'shop', { spec: { image: 'web:2', motto: 'higher' } });
  await namespace.waitForReady(Tower, 'shop');
  expect(await uidOf(namespace, Deployment)).toBe(first);
  expect((await namespace.get(ConfigMap, 'shop')).data).toEqual({ motto: 'higher' });

  await namespace.patch(Tower, 'shop', { spec: { tier: 'api' } });
  await namespace.waitForReady(Tower, 'shop');
  expect((await namespace.get(Deployment, 'shop')).spec?.selector.matchLabels).toEqual({ tier: 'api' });
  await namespace.waitForEvent(Tower, 'shop', { reason: 'Recreating', message: /Deployment/ });
});

test.concurrent('an object that is handed over with another selector is made anew', async () => {
  const namespace = await operator.namespace();
  const labels = { tier: 'theirs' };
  await namespace.create(Deployment, 'shop', {
    metadata: { annotations: { 'windlass.dev/owner': `Tower.test.windlass.dev/${namespace.name}/shop` } },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'web' }] } },
    },
  });
  await namespace.create(Tower, 'shop');
  await namespace.waitForReady(Tower, 'shop');
  expect((await namespace.get(Deployment, 'shop')).spec?.selector.matchLabels).toEqual({ tier: 'web' });
});

test.concurrent('nothing is deleted for a replacement that would be invalid', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Tower, 'shop');
  await namespace.waitForReady(Tower, 'shop');
  const first = await namespace.get(Deployment, 'shop');

  await namespace.patch(Tower, 'shop', { spec: { tier: 'api', image: '' } });
  await namespace.waitForCondition(Tower, 'shop', {
    reason: 'InvalidSpec',
    message: /replacement.*image: Required/,
  });
  expect(await namespace.get(Deployment, 'shop')).toEqual(first);
});

test.concurrent("nothing is deleted for a change that only somebody else's field makes invalid", async () => {
  const namespace = await operator.namespace();
  await namespace.create(Tower, 'shop');
  await namespace.waitForReady(Tower, 'shop');
  const value = { name: 'sidecar', image: 'sidecar', volumeMounts: [{ name: 'logs', mountPath: '/logs' }] };
  const { metadata } = await namespace.patch(Deployment, 'shop', [
    { op: 'add', path: '/spec/template/spec/containers/0', value },
  ]);

  await namespace.patch(Tower, 'shop', { spec: { volume: 'cache' } });
  await namespace.waitForCondition(Tower, 'shop', { reason: 'InvalidSpec', message: /Not found: "logs"/ });
  expect((await namespace.get(Deployment, 'shop')).metadata).toEqual(metadata);
});

test.concurrent('an object that differs from a body that has not changed is not made anew', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(vaults);
  await namespace.create(Tower, 'shop');
  await namespace.waitForReady(Tower, 'shop');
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
  await namespace.waitForCondition(Tower, 'shop', { reason: 'InvalidSpec', message: /immutable/ });
  expect(await uidOf(namespace, ConfigMap)).toBe(metadata.uid);
});

test.concurrent('killed after it has deleted the old object, it makes the new one', async () => {
  await using rig = await behindProxy(cluster, vaults);
  const { namespace, proxy, operator } = rig;
  await namespace.create(Tower, 'shop');
  await namespace.waitForReady(Tower, 'shop');
  const deletion = proxy.holdResponse({ verb: 'delete', kind: Deployment });
  await namespace.patch(Tower, 'shop', { spec: { tier: 'api' } });
  await killAt(operator, deletion);

  await operator.start();
  await namespace.waitForReady(Tower, 'shop');
  expect((await namespace.get(Deployment, 'shop')).spec?.selector.matchLabels).toEqual({ tier: 'api' });
});

test.concurrent(
  'ordered deletion leaves an object until the one that needs it is gone, through a kill',
  async () => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(vaults);
    await namespace.create(Tower, 'shop');
    await namespace.waitForReady(Tower, 'shop');
    await namespace.patch(Deployment, 'shop', { metadata: { finalizers: ['test.windlass.dev/hold'] } });
    await namespace.delete(Tower, 'shop');
    await namespace.waitForCondition(Tower, 'shop', { reason: 'Deleting', message: /Deployment/ });

    await own.kill();
    await own.start();
    await nudge(own, namespace, Tower, 'shop');
    expect(await namespace.find(ConfigMap, 'shop')).toBeDefined();
    await namespace.patch(Deployment, 'shop', { metadata: { finalizers: null } });
    await namespace.waitForDeletion(Tower, 'shop');
    expect(await namespace.find(ConfigMap, 'shop')).toBeUndefined();
  },
);
