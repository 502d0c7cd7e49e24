import { expect, test } from '@jest/globals';
import { ConfigMap, keyOf, Secret, secretText } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Account } from '../fixtures/external-dependents.ts';
import { Accessor } from '../fixtures/step-access.ts';
import { Note } from '../fixtures/owned-secret.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge, secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const [externalDependents, stepAccess, ownedSecret] = await Promise.all([
  fixture('external-dependents'),
  fixture('step-access'),
  fixture('owned-secret'),
]);
const ledger = await Ledger.start();
const { env } = ledger;

test.concurrent('a pass sees its own create and delete while the watch brings nothing', async () => {
  await using rig = await behindProxy(cluster, stepAccess);
  const { namespace, proxy } = rig;
  proxy.holdEvents({ kind: ConfigMap });

  await namespace.create(Accessor, 'round', { spec: { apply: 'ours' } });
  expect((await namespace.waitForReady(Accessor, 'round')).status?.listed).toEqual(['ours']);

  await namespace.patch(Accessor, 'round', { spec: { apply: null, delete: 'ours' } });
  expect((await namespace.waitForReady(Accessor, 'round')).status?.listed).toEqual([]);
});

test.concurrent('late events bring back no deleted object, and cause no pass', async () => {
  await using rig = await behindProxy(cluster, stepAccess);
  const { namespace, proxy, operator } = rig;
  const lag = proxy.holdEvents({ kind: ConfigMap });
  const accessor = await namespace.create(Accessor, 'round', { spec: { apply: 'ours' } });
  await operator.waitForPasses(accessor);
  await namespace.patch(Accessor, 'round', { spec: { apply: null, delete: 'ours' } });
  await operator.waitForPasses(accessor, 2);

  await namespace.create(ConfigMap, 'theirs', { metadata: { labels: { listed: 'yes' } } });
  lag.remove();

  const passes = await operator.waitForPasses(accessor, 3);
  expect(passes[2]?.triggers).toEqual([{ cause: 'created', object: `ConfigMap ${namespace.name}/theirs` }]);
});

test.concurrent("a write's event that overtakes its response causes no pass", async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  await operator.waitForPasses(await namespace.create(Note, 'witness'));
  const slow = proxy.holdResponse({ verb: 'write', kind: Secret, name: 'memo' });
  const note = await namespace.create(Note, 'memo');
  await slow.waitForHit();
  // Events come in order, so the repair of a later edit shows that the write's event has arrived.
  await namespace.patch(Secret, 'witness', { stringData: { text: 'drift' } });
  await namespace.waitFor(Secret, 'witness', (secret) => secretText(secret).text === 'hello');

  slow.remove();
  await operator.waitForPasses(note);
  await nudge(operator, namespace, Note, 'witness');

  expect(operator.passes(note)).toHaveLength(1);
});

test.concurrent('a Secret that the cache lacks is read, not made again', async () => {
  await using rig = await behindProxy(cluster, externalDependents, { env });
  const { namespace, proxy, operator } = rig;
  const account = await namespace.create(Account, 'shop');
  await operator.waitForPasses(account);
  const secret = await namespace.get(Secret, 'shop');

  proxy.hide(Secret, { name: 'shop' });
  proxy.clearRequests();
  await operator.restart();

  expect(await operator.waitForPasses(account, 2)).toMatchObject([{}, { result: 'Reconciled' }]);
  expect(await namespace.get(Secret, 'shop')).toEqual(secret);
  expect(proxy.writes()).toEqual([]);
});

test.concurrent('a create that finds the object there keeps the stored password, with no error', async () => {
  await using rig = await behindProxy(cluster, externalDependents, { env });
  const { namespace, proxy, operator } = rig;
  const made = proxy.holdResponse({ verb: 'write', kind: Secret });
  const account = await namespace.create(Account, 'shop');
  await made.waitForHit();
  await operator.kill();
  made.remove();
  const { password } = await secretValues(namespace, 'shop');

  proxy.hide(Secret, { name: 'shop' });
  await operator.start();

  expect(await operator.waitForPasses(account)).toMatchObject([{ result: 'Reconciled' }]);
  expect(proxy.writes({ kind: Secret }).map(({ status }) => status)).toEqual([201, 409]);
  expect(await secretValues(namespace, 'shop')).toEqual({ password });
  expect(ledger.entries.get(keyOf(account.metadata))).toBe(password);
});

test.concurrent('when the response of each write is lost, nothing is made twice', async () => {
  await using rig = await behindProxy(cluster, externalDependents, { env });
  const { namespace, proxy } = rig;
  using secrets = await namespace.record(Secret);
  proxy.holdEvents({ kind: Secret });
  const losses = [
    proxy.loseResponse({ verb: 'write', kind: Secret, times: 1 }),
    proxy.loseResponse({ verb: 'write', kind: Account, subresource: '', times: 1 }),
    proxy.loseResponse({ verb: 'write', kind: Account, subresource: 'status', times: 1 }),
  ];

  const key = keyOf((await namespace.create(Account, 'shop')).metadata);
  const { metadata } = await namespace.waitForReady(Account, 'shop');

  expect(losses.map(({ hits }) => hits.length)).toEqual([1, 1, 1]);
  expect(metadata.finalizers).toHaveLength(1);
  expect(secrets.changes).toMatchObject([{ type: 'ADDED' }]);
  expect(ledger.writes(key)).toEqual([`PUT ${key}`]);
  expect(ledger.entries.get(key)).toBe((await secretValues(namespace, 'shop')).password);
});

test.concurrent('an edit between our read and our write is built on, and causes a pass', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  const note = await namespace.create(Note, 'memo');
  await operator.waitForPasses(note);
  const write = proxy.hold({ verb: 'write', kind: Secret });
  await namespace.patch(Note, 'memo', { spec: { text: 'edited' } });
  await write.waitForHit();

  await namespace.patch(Secret, 'memo', { stringData: { text: 'drift', token: 'chosen' } });
  write.remove();

  const passes = await operator.waitForPasses(note, 3);
  expect(passes[2]?.triggers).toEqual([{ cause: 'changed', object: `Secret ${namespace.name}/memo` }]);
  expect(await secretValues(namespace, 'memo')).toEqual({ text: 'edited', token: 'chosen' });
});

test.concurrent('an edit just after our write, in the same pass, is repaired', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy } = rig;
  const response = proxy.holdResponse({ verb: 'write', kind: Secret, times: 1 });
  const events = proxy.delayEvents({ kind: Secret }, 0);
  await namespace.create(Note, 'memo');
  await response.waitForHit();

  await namespace.patch(Secret, 'memo', { stringData: { text: 'drift' } });
  await events.waitForHit(2);
  response.remove();

  await namespace.eventually(async () => expect((await secretValues(namespace, 'memo')).text).toBe('hello'));
});

test.concurrent('an object that somebody replaces just before our delete survives', async () => {
  await using rig = await behindProxy(cluster, externalDependents, { env });
  const { namespace, proxy } = rig;
  await namespace.create(Account, 'shop', { spec: { audited: true } });
  await namespace.waitForReady(Account, 'shop');
  const deletion = proxy.hold({ verb: 'delete', kind: ConfigMap });
  await namespace.patch(Account, 'shop', { spec: { audited: false } });
  await deletion.waitForHit();

  await namespace.delete(ConfigMap, 'shop-report');
  const theirs = await namespace.create(ConfigMap, 'shop-report');
  deletion.remove();
  await namespace.waitForReady(Account, 'shop');

  expect(await namespace.find(ConfigMap, 'shop-report')).toEqual(theirs);
});

test.concurrent(
  'when another controller removes its finalizer as we remove ours, only ours goes',
  async () => {
    await using rig = await behindProxy(cluster, externalDependents, { env });
    const { namespace, proxy } = rig;
    const finalizers = ['example.com/leaves', 'example.com/stays'];
    await namespace.create(Account, 'shop', { metadata: { finalizers } });
    await namespace.waitForReady(Account, 'shop');
    const removal = proxy.hold({ verb: 'write', kind: Account, subresource: '' });
    await namespace.delete(Account, 'shop');
    await removal.waitForHit();

    await namespace.patch(Account, 'shop', [{ op: 'remove', path: '/metadata/finalizers/0' }]);
    removal.remove();

    const { metadata } = await namespace.waitForCondition(Account, 'shop', { message: 'other finalizers' });
    expect(metadata.finalizers).toEqual(['example.com/stays']);
  },
);

test.concurrent('a password from a stale cache never reaches the external system', async () => {
  await using rig = await behindProxy(cluster, externalDependents, { env });
  const { namespace, proxy, operator } = rig;
  const account = await namespace.create(Account, 'shop');
  const key = keyOf(account.metadata);
  await operator.waitForPasses(account);

  // As another replica would have done.
  proxy.holdEvents({ kind: Secret });
  await namespace.patch(Secret, 'shop', { stringData: { password: 'the-newer-one' } });
  ledger.entries.set(key, 'the-newer-one');
  await nudge(operator, namespace, Account, 'shop');

  expect(ledger.writes(key)).toHaveLength(1);
  expect(operator.logs({ level: 'error' })).toEqual([]);
});
