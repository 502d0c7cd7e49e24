import { expect, test } from '@jest/globals';
import { Lease, Secret } from '@windlass/runtime';
import { sharedCluster, uniqueName, type RunningOperator } from '@windlass/testing';
import { Account } from '../fixtures/external-dependents.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const cluster = await sharedCluster();
const externalDependents = await fixture('external-dependents');
const ledger = await Ledger.start();

/** A leader and a standby, each behind its own proxy. Both stop with the spec file. */
async function startPair(...moreFlags: string[]) {
  const lease = uniqueName('lease');
  const flags = ['--leader-elect', '--leader-election-id', lease, ...moreFlags];
  const as = (name: string) => ({ flags, env: { ...ledger.env, LEDGER_TOKEN: `${name}-token` } });
  const { namespace, proxy, operator: leader } = await behindProxy(cluster, externalDependents, as('first'));
  await leader.waitForLog({ msg: 'Leading' });
  const standbyProxy = await cluster.startProxy();
  const standby = await namespace.startOperator(externalDependents, { ...as('second'), proxy: standbyProxy });
  return { namespace, proxy, leader, standbyProxy, standby };
}

const timeOf = async (operator: RunningOperator, msg: RegExp) =>
  Date.parse((await operator.waitForLog({ msg })).time);

test.concurrent('a standby is ready and writes nothing, and lists only primaries to take over', async () => {
  const { namespace, leader, standby, standbyProxy } = await startPair();
  const account = await namespace.create(Account, 'shop');
  await leader.waitForPasses(account);
  expect(standbyProxy.writes()).toEqual([]);
  expect((await leader.metrics()).sum('leader_election_master_status')).toBe(1);
  expect((await standby.metrics()).sum('leader_election_master_status')).toBe(0);

  standbyProxy.clearRequests();
  await leader.kill();

  await standby.waitForPasses(account);
  expect((await standby.metrics()).sum('leader_election_master_status')).toBe(1);
  expect(standbyProxy.requests({ verb: 'list' })).toMatchObject([{ resource: 'accounts' }]);
});

test.concurrent(
  "a process with an administrator's kubeconfig waits for the install's Lease, wherever that is",
  async () => {
    const flags = ['--leader-elect', '--leader-election-id', uniqueName('lease')];
    const namespace = await cluster.namespace();
    await using installed = await namespace.startOperator(externalDependents, { flags, env: ledger.env });
    await installed.waitForLog({ msg: 'Leading' });

    const env = { ...ledger.env, KUBECONFIG: cluster.access.kubeconfig };
    await using laptop = await namespace.startOperator(externalDependents, { flags, env });
    await laptop.waitForLog(
      { msg: new RegExp(`Using the Lease ${installed.account.namespace}/`) },
      { timeout: 20_000 },
    );
    await installed.waitForPasses(await namespace.create(Account, 'shop'));
    expect(laptop.logs({ msg: 'Leading' })).toEqual([]);

    await installed.stop();
    await laptop.waitForLog({ msg: 'Leading' });
  },
);

test.concurrent('a leader that is stopped in mid-pass finishes it, and then hands over at once', async () => {
  // No wait lasts as long as this Lease, so only a hand-over lets the standby lead.
  const { namespace, leader, standby, standbyProxy } = await startPair('--leader-elect-lease-duration', '1h');
  const held = ledger.hold({ key: namespace.name, method: 'PUT' });
  const account = await namespace.create(Account, 'shop');
  await held.waitForHit();

  const stopped = leader.stop();
  await leader.waitForLog({ msg: 'Stopping' });
  standbyProxy.clearRequests();
  await namespace.eventually(() => standbyProxy.requests({ verb: 'get', kind: Lease }).length >= 2);
  expect(standby.logs({ msg: 'Leading' })).toEqual([]);

  held.remove();
  expect(await stopped).toMatchObject({ code: 0 });
  expect(leader.passes(account)).toMatchObject([{ result: 'Reconciled' }]);
  await standby.waitForPasses(account);
  expect(standbyProxy.writes()).toEqual([]);
});

test.concurrent('a leader that cannot renew exits before the standby leads', async () => {
  const { namespace, proxy, leader, standby } = await startPair();
  proxy.hold({ kind: Lease });

  expect(await leader.waitForExit()).toMatchObject({ code: 1 });

  expect(await timeOf(leader, /Exiting.*not renewed/)).toBeLessThan(await timeOf(standby, /^Leading/));
  await namespace.create(Account, 'shop');
  await namespace.waitForReady(Account, 'shop');
});

test.concurrent(
  'a renewal is one request, so a leader survives when each takes over a quarter of its time',
  async () => {
    // Long, because a busy machine adds seconds of its own, and a request is given up after half the deadline.
    const times = ['--leader-elect-lease-duration=40s', '--leader-elect-renew-deadline=30s'];
    const flags = ['--leader-elect', '--leader-election-id', uniqueName('lease'), ...times];
    await using rig = await behindProxy(cluster, externalDependents, { flags, env: ledger.env });
    const { namespace, proxy, operator } = rig;
    await operator.waitForLog({ msg: 'Leading' });

    // Four in a row outlast the renew deadline.
    const slow = proxy.delay({ kind: Lease }, 8000);
    await slow.waitForHit(5);

    expect(slow.hits.filter(({ verb }) => verb === 'get')).toEqual([]);
    await namespace.create(Account, 'shop');
    await namespace.waitForReady(Account, 'shop');
  },
);

test.concurrent('a leader that was frozen in mid-pass exits when it thaws, without a write', async () => {
  const { namespace, proxy, leader, standby } = await startPair();
  await leader.waitForPasses(await namespace.create(Account, 'shop'));
  const held = ledger.hold({ key: namespace.name, method: 'GET' });
  await namespace.patch(Secret, 'shop', { stringData: { password: 'chosen-by-hand' } });
  await held.waitForHit();

  leader.signal('SIGSTOP');
  held.remove();
  await standby.waitForLog({ msg: 'Pass finished' });
  proxy.clearRequests();
  leader.signal('SIGCONT');

  expect(await leader.waitForExit()).toMatchObject({ code: 1 });
  expect(proxy.writes()).toEqual([]);
  const writers = ledger.calls({ key: namespace.name, method: 'PUT' }).map(({ caller }) => caller);
  expect(writers).toEqual(['first-token', 'second-token']);
});

test.concurrent('a new leader whose watch lags does not bring back what the old one cleaned up', async () => {
  const { namespace, leader, standby, standbyProxy } = await startPair();
  const events = standbyProxy.delayEvents({ kind: Account }, 0);
  const account = await namespace.create(Account, 'shop');
  await leader.waitForPasses(account);
  const witness = await namespace.create(Account, 'witness');
  await events.waitForHit(4);
  standbyProxy.holdEvents({ kind: Account });
  await namespace.delete(Account, 'shop');
  await namespace.waitForDeletion(Account, 'shop');

  await leader.stop();
  await standby.waitForPasses(witness);
  await standby.stop();

  expect(standby.passes(account)).toEqual([]);
  expect(ledger.entries.has(`${namespace.name}/shop`)).toBe(false);
});

test.concurrent('of two processes with no flag for it, only one works', async () => {
  const namespace = await cluster.namespace();
  const options = {
    env: { ...ledger.env, WINDLASS_LEADER_ELECT: undefined },
    flags: ['--leader-election-id', uniqueName('lease')],
  };
  await using first = await namespace.startOperator(externalDependents, options);
  await first.waitForLog({ msg: 'Leading' });
  await using second = await namespace.startOperator(externalDependents, options);

  const account = await namespace.create(Account, 'shop');
  await first.waitForPasses(account);

  expect((await second.metrics()).sum('leader_election_master_status')).toBe(0);
  expect(second.passes(account)).toEqual([]);
});
