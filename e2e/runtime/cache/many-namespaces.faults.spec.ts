import { expect, test } from '@jest/globals';
import { Namespace, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { Note } from '../fixtures/owned-secret.ts';
import { fixture } from '../support/fixture.ts';
import { nudge, secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const ownedSecret = await fixture('owned-secret');
/** One more than gets a watch each. */
const many = numbered('team', 21);

const watchesOf = (proxy, kind) => proxy.openWatches({ kind }).map(({ namespace }) => namespace ?? 'all');

const proxy = await cluster.startProxy();
const operator = await cluster.startOperator(ownedSecret, { proxy });
const first = await operator.namespace();
const { labels = {} } = (await cluster.get(Namespace, first.name)).metadata;
const join = ({ name }) => cluster.patch(Namespace, name, { metadata: { labels } });

test('past 20 namespaces, one watch for each kind serves them all, and no resource notices the change', async () => {
  await operator.waitForPasses(await first.create(Note, 'old'));
  proxy.fail({ verb: 'list', kind: Note, where: ({ namespace }) => !namespace, times: 1 }, 500);
  await forAll(many, async () =>
    operator.waitForPasses(await (await operator.namespace()).create(Note, 'memo')),
  );

  await first.eventually(() =>
    expect([...watchesOf(proxy, Note), ...watchesOf(proxy, Secret)]).toEqual(['all', 'all']),
  );
  await nudge(operator, first, Note, 'old');
  expect(operator.passes(await first.get(Note, 'old'))).toHaveLength(2);
});

test('another namespace is left alone until it joins, and then costs one list for each kind', async () => {
  const other = await cluster.namespace();
  const note = await other.create(Note, 'memo');
  await nudge(operator, first, Note, 'old');
  expect(await other.get(Note, 'memo')).toEqual(note);

  proxy.clearRequests();
  await join(other);
  await other.waitForReady(Note, 'memo');
  expect(proxy.requests({ verb: 'list' }).map(({ namespace }) => namespace)).toEqual([
    other.name,
    other.name,
  ]);

  await cluster.patch(Namespace, other.name, { metadata: { labels: null } });
  // Namespaces arrive in order, so once a later one is served, the operator knows that this one has left.
  await operator.waitForPasses(await (await operator.namespace()).create(Note, 'witness'));
  const edited = await other.patch(Note, 'memo', { spec: { text: 'unseen' } });
  await nudge(operator, first, Note, 'old');
  expect(await other.get(Note, 'memo')).toEqual(edited);
});

test('a change during the list of a joining namespace is not lost', async () => {
  const other = await cluster.namespace();
  await other.create(Note, 'memo');
  const held = proxy.holdResponse({ verb: 'list', kind: Note, namespace: other.name });
  await join(other);
  await held.waitForHit();
  await other.patch(Note, 'memo', { spec: { text: 'meanwhile' } });
  await nudge(operator, first, Note, 'old');
  held.remove();

  await other.waitForReady(Note, 'memo');
  expect((await secretValues(other, 'memo')).text).toBe('meanwhile');
});

test('a watch that lags does not take a joining namespace back to before its list', async () => {
  const other = await cluster.namespace();
  const lag = proxy.holdEvents({ kind: Note });
  await other.create(Note, 'gone');
  await other.delete(Note, 'gone');
  const note = await other.create(Note, 'memo');
  await other.patch(Note, 'memo', { spec: { text: 'latest' } });
  await join(other);
  await operator.waitForPasses(note);
  lag.remove();
  await nudge(operator, first, Note, 'old');

  expect(operator.passes(note)).toHaveLength(1);
  expect(proxy.writes({ namespace: other.name, name: 'gone' })).toEqual([]);
});

test('a shared watch that breaks off, and then runs its time, causes no list', async () => {
  proxy.clearRequests();
  proxy.cutWatches({ kind: Note });
  await proxy.waitForRequest({ verb: 'watch', kind: Note });
  const since = operator.mark();
  await first.eventually(() => proxy.requests({ verb: 'watch', kind: Note }).length > 1);
  await nudge(operator, first, Note, 'old');

  expect(proxy.requests({ verb: 'list' })).toEqual([]);
  expect(operator.logs({ level: 'warn' }, { since })).toEqual([]);
});

test('a joining namespace whose own list fails is served after a list of all', async () => {
  const other = await cluster.namespace();
  await other.create(Note, 'memo');
  using failing = proxy.fail({ verb: 'list', namespace: other.name }, 500);
  await join(other);
  await other.waitForReady(Note, 'memo');
  expect(failing.hits).not.toEqual([]);
});

test('with rights in only those namespaces, each keeps a watch of its own', async () => {
  const namespaces = await Promise.all(many.map(() => cluster.namespace()));
  const account = await first.createAccount();
  await forAll(namespaces, (namespace) => account.grant(ownedSecret.name, namespace));
  await using ownProxy = await cluster.startProxy();
  await using confined = await cluster.startOperator(ownedSecret, { account, namespaces, proxy: ownProxy });

  await forAll(namespaces, async (namespace) => confined.waitForPasses(await namespace.create(Note, 'memo')));
  expect(watchesOf(ownProxy, Note).sort()).toEqual(namespaces.map(({ name }) => name).sort());
  expect(confined.logs({ msg: /cluster-wide/ })).toEqual([]);
});
