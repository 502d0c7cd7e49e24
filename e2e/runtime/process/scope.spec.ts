import { expect, test } from '@jest/globals';
import { keyOf, Namespace } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Account } from '../fixtures/external-dependents.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const externalDependents = await fixture('external-dependents');
const ledger = await Ledger.start();
const { env } = ledger;

test.concurrent('--namespace-selector follows labels, and leaving is not deletion', async () => {
  await using operator = await cluster.startOperator(externalDependents, { env });
  const [moving, staying] = [await operator.namespace(), await operator.namespace()];
  const { labels = {} } = (await cluster.get(Namespace, moving.name)).metadata;
  const key = keyOf((await moving.create(Account, 'shop')).metadata);
  await moving.waitForReady(Account, 'shop');

  await cluster.patch(Namespace, moving.name, { metadata: { labels: null } });
  // Namespaces arrive in order, so once a later one is served, the operator knows that this one has left.
  await operator.waitForPasses(await (await operator.namespace()).create(Account, 'witness'));
  const edited = await moving.patch(Account, 'shop', { spec: { seats: 2 } });
  await operator.waitForPasses(await staying.create(Account, 'witness'));
  expect(await moving.get(Account, 'shop')).toEqual(edited);
  expect(ledger.entries.has(key)).toBe(true);

  await cluster.patch(Namespace, moving.name, { metadata: { labels } });
  await moving.waitForReady(Account, 'shop');
  expect(operator.logs({ level: 'error' })).toEqual([]);
});

test.concurrent('--selector picks primaries, and one that leaves is left as it is', async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(externalDependents, {
    env,
    flags: ['--selector', 'tier=gold'],
  });
  const metadata = { labels: { tier: 'gold' } };
  const stranger = await namespace.create(Account, 'stranger');
  for (const name of ['shop', 'witness']) await namespace.create(Account, name, { metadata });
  for (const name of ['shop', 'witness']) await namespace.waitForReady(Account, name);

  const left = await namespace.patch(Account, 'shop', { metadata: { labels: { tier: 'tin' } } });
  await nudge(operator, namespace, Account, 'witness');

  expect(await namespace.get(Account, 'stranger')).toEqual(stranger);
  expect(await namespace.get(Account, 'shop')).toEqual(left);
  expect(left.metadata.finalizers).toHaveLength(1);
  expect(ledger.entries.has(keyOf(left.metadata))).toBe(true);
});

test.concurrent(
  'with rights in one of two namespaces it serves that one, and names what it lacks',
  async () => {
    const [open, closed] = [await cluster.namespace(), await cluster.namespace()];
    const account = await open.createAccount();
    const options = { env, account, namespaces: [open, closed], ready: false };
    await using operator = await cluster.startOperator(externalDependents, options);
    for (const namespace of [open, closed]) await namespace.create(Account, 'shop');
    await open.eventually(async () => {
      expect(await operator.probe('/readyz')).toMatchObject({
        status: 503,
        text: expect.stringContaining('forbidden'),
      });
    });

    await account.grant(externalDependents.name, open);
    await open.waitForReady(Account, 'shop');
    await operator.waitForLog({ msg: new RegExp(`list secrets in namespace ${closed.name}: forbidden`) });
    expect((await operator.probe('/readyz')).status).toBe(200);
    expect((await closed.get(Account, 'shop')).status).toEqual({ observedGeneration: -1 });

    using history = await open.record(Account);
    await account.grant(externalDependents.name, closed);
    await closed.waitForReady(Account, 'shop');
    expect(history.changes).toEqual([]);
  },
);
