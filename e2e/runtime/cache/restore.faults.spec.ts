import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { startControlPlane } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { Incrementer } from '../fixtures/feedback-loop.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';

const feedbackLoop = await fixture('feedback-loop');
const cluster = await startControlPlane({ crds: feedbackLoop.crds });

const setSource = (namespace, count) =>
  namespace.apply(ConfigMap, 'source', { data: { count: String(count) } });
const countIn = async (namespace, name) => Number((await namespace.get(ConfigMap, name)).data.count);

/** Moves etcd's revision on by `count`. */
const writeElsewhere = (count) =>
  forAll(numbered('write', count), (write) =>
    cluster.in('default').apply(ConfigMap, 'filler', { data: { write } }),
  );

async function direct() {
  const namespace = await cluster.namespace();
  return { namespace, operator: await namespace.startOperator(feedbackLoop) };
}

async function withSharedWatches() {
  const operator = await cluster.startOperator(feedbackLoop);
  await forAll(numbered('team', 20), () => operator.namespace());
  return { namespace: await operator.namespace(), operator };
}

async function beforeSnapshot({ namespace }) {
  await setSource(namespace, 10);
  for (const name of ['kept', 'revived']) await namespace.create(Incrementer, name);
  for (const name of ['kept', 'revived']) await namespace.waitForReady(Incrementer, name);
}

async function afterSnapshot({ namespace, operator }) {
  await namespace.delete(Incrementer, 'revived');
  await namespace.waitForDeletion(ConfigMap, 'revived');
  await setSource(namespace, 20);
  await namespace.create(Incrementer, 'lost');
  await namespace.waitForReady(Incrementer, 'lost');
  await namespace.eventually(async () => expect(await countIn(namespace, 'kept')).toBe(21));
  await nudge(operator, namespace, Incrementer, 'kept');
}

async function expectRestoredStateToWin({ namespace, operator }) {
  await namespace.create(Incrementer, 'new');
  await namespace.waitForReady(Incrementer, 'new');
  await namespace.eventually(async () => expect(await countIn(namespace, 'new')).toBe(11));
  for (const name of ['kept', 'revived']) {
    await nudge(operator, namespace, Incrementer, name);
    expect(await countIn(namespace, name)).toBe(11);
  }

  expect(await namespace.find(ConfigMap, 'lost')).toBeUndefined();
  await namespace.create(Incrementer, 'reader-of-lost', { spec: { from: 'lost' } });
  await namespace.waitForReady(Incrementer, 'reader-of-lost');
  await namespace.waitFor(ConfigMap, 'reader-of-lost', ({ data }) => data.count === '1');

  await setSource(namespace, 30);
  for (const name of ['kept', 'revived', 'new'])
    await namespace.waitFor(ConfigMap, name, ({ data }) => data.count === '31');
}

describe.each([
  ['a plain restore of etcd', false],
  ['a restore of etcd with the revision bumped', true],
])('after %s', (_, bumpRevision) => {
  let rigs;

  beforeAll(async () => {
    rigs = {
      direct: await direct(),
      shared: await withSharedWatches(),
      proxied: await behindProxy(cluster, feedbackLoop),
      late: await behindProxy(cluster, feedbackLoop),
      uneven: await behindProxy(cluster, feedbackLoop),
    };
    await Promise.all(Object.values(rigs).map(beforeSnapshot));
    const snapshot = await cluster.snapshotEtcd();
    // The tests' own writes must not bring the revision back to where the operators' watches were.
    await writeElsewhere(200);
    await Promise.all(Object.values(rigs).map(afterSnapshot));
    rigs.late.proxy.reset({});
    rigs.uneven.lateList = rigs.uneven.proxy.hold({ verb: 'list', kind: Incrementer });
    rigs.uneven.proxy.clearRequests();
    await cluster.restoreEtcd(snapshot, { bumpRevision });
  });

  afterAll(() => Promise.all(Object.values(rigs).map(({ operator }) => operator.kill())));

  test('no pass runs while one kind has been listed again and another has not', async () => {
    const { namespace, proxy, lateList } = rigs.uneven;
    await lateList.waitForHit();
    // The new list of ConfigMaps lacks the copy of the lost Incrementer, which asks for a pass. A watch follows that list.
    await namespace.eventually(() => {
      const verbs = proxy.requests({ kind: ConfigMap, verb: ['list', 'watch'] }).map(({ verb }) => verb);
      return verbs.includes('list') && verbs.at(-1) === 'watch';
    });
    await writeElsewhere(20);
    lateList.remove();

    await expectRestoredStateToWin(rigs.uneven);
    expect(proxy.writes({ name: 'lost' })).toEqual([]);
  });

  test('an operator works from the restored state', () => expectRestoredStateToWin(rigs.direct));

  test('so does one whose namespaces share their watches', () => expectRestoredStateToWin(rigs.shared));

  test('so does one behind a proxy, which never has a connection refused', () =>
    expectRestoredStateToWin(rigs.proxied));

  test('so does one that gets through only when the revision has passed the last that it saw', async () => {
    await writeElsewhere(400);
    rigs.late.proxy.heal();
    await expectRestoredStateToWin(rigs.late);
  });
});
