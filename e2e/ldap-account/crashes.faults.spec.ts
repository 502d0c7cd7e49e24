import { expect, test } from '@jest/globals';
import { Secret, secretText } from '@windlass/runtime';
import {
  KubeEvent,
  sharedCluster,
  sharedLDAP,
  startLDAP,
  TcpProxy,
  uniqueName,
  type LDAP,
} from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { app } from '../support/app.ts';
import {
  accountBase,
  Administrator,
  alice,
  documented,
  hiddenByBan,
  settingsFor,
  withPolicy,
} from './directory.ts';
import { loginOf, provision, remove, requestRotation } from './resources.ts';

const cluster = await sharedCluster();
const ldapAccount = await app('ldap-account');
const ldap = await sharedLDAP(documented());
const strict = await sharedLDAP(withPolicy());
const admin = new Administrator(ldap);

/** In this directory the operator may read, but not change, the groups named `dev-locked-…`. */
const guarded = await sharedLDAP(
  documented({ access: ['access to dn.regex="^cn=dev-locked-" by users read'] }),
);
const guardedAdmin = new Administrator(guarded);
const openAndLockedGroup = () =>
  Promise.all([guardedAdmin.addGroup(), guardedAdmin.addGroup({ cn: uniqueName('dev-locked') })]);

const passwordModify = '1.3.6.1.4.1.4203.1.11.1';
/** The line feed is the tag of a modify request's operation. A compare request has none. */
const changeOfMembers = ({ dn }: { dn: string }) => new RegExp(`${dn}.{0,10}\n.{0,10}member`, 's');

/** An operator whose requests to both servers can be watched, and which can be killed just after one of them. */
async function rigFor(server: LDAP, flags: string[] = []) {
  const namespace = await cluster.namespace();
  const api = await cluster.startProxy();
  const wire = await TcpProxy.start(server.address);
  const settings = settingsFor(server, { LDAP_URL: `ldap://${wire.host}:${wire.port}`, LDAP_TLS: 'off' });
  const operator = await namespace.startOperator(ldapAccount, { ...settings, proxy: api, flags });

  /** Runs the operator until a step has taken effect, and kills it before it hears of that. */
  async function killAfter(step: string | RegExp | Parameters<typeof api.holdResponse>[0]) {
    using held =
      typeof step === 'string' || step instanceof RegExp ? wire.holdResponse(step) : api.holdResponse(step);
    await operator.start({ ready: false });
    await held.waitForHit();
    await operator.kill();
  }
  return {
    namespace,
    api,
    wire,
    operator,
    killAfter,
    [Symbol.asyncDispose]: () => operator[Symbol.asyncDispose](),
  };
}

test.concurrent('a kill after each step of joining a group, and of deletion, leaks nothing', async () => {
  await using rig = await rigFor(ldap);
  const { namespace, operator, killAfter } = rig;
  const group = await admin.addGroup();
  const memberChange = changeOfMembers(group);
  const { dn } = await provision(namespace, 'a');
  await operator.kill();

  await namespace.patch(LDAPServiceAccount, 'a', { spec: { groups: [group.cn] } });
  await killAfter('windlass.dev/group=');
  expect(await admin.membersOf(group)).toEqual([alice]);
  await killAfter(memberChange);
  expect(await admin.membersOf(group)).toEqual([alice, dn]);

  await namespace.delete(LDAPServiceAccount, 'a');
  await killAfter(memberChange);
  // The letter J is the tag of a delete request, and one byte of length follows it.
  await killAfter(new RegExp(`J.${dn}`, 's'));
  await operator.start();
  await namespace.waitForDeletion(LDAPServiceAccount, 'a');
  expect([await admin.read(dn), await admin.membersOf(group)]).toEqual([undefined, [alice]]);
});

test.concurrent.each([
  ['the directory refuses its other group', false],
  ['the operator is killed before it hears of the join', true],
])('a membership goes with its resource when the entry went first, and %s', async (_, killed) => {
  await using rig = await rigFor(guarded);
  const { namespace, operator, killAfter } = rig;
  const [open, locked] = await openAndLockedGroup();
  await operator.kill();
  await namespace.create(LDAPServiceAccount, 'a', { spec: { groups: [open.cn, locked.cn] } });
  if (killed) {
    await killAfter(changeOfMembers(open));
  } else {
    await operator.start();
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message: locked.dn });
    await operator.stop();
  }
  const { dn } = await loginOf(namespace, 'a');
  expect(await guardedAdmin.membersOf(open)).toEqual([alice, dn]);

  await guardedAdmin.delete(dn);
  await namespace.delete(LDAPServiceAccount, 'a');
  await operator.start();

  await namespace.waitForDeletion(LDAPServiceAccount, 'a');
  expect(await guardedAdmin.membersOf(open)).toEqual([alice]);
});

test.concurrent('a group that refused the account is not ours to leave, even if the entry went', async () => {
  await using rig = await rigFor(guarded);
  const { namespace, operator } = rig;
  const [open, locked] = await openAndLockedGroup();
  await namespace.create(LDAPServiceAccount, 'a', { spec: { groups: [open.cn, locked.cn] } });
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message: locked.dn });
  await operator.stop();
  const { dn } = await loginOf(namespace, 'a');

  await guardedAdmin.modify(locked.dn, 'add', 'member', dn);
  await guardedAdmin.delete(dn);
  await operator.start();

  expect((await namespace.waitForReady(LDAPServiceAccount, 'a')).status?.addedGroups).toEqual([open.dn]);
  await remove(namespace, 'a');
  expect(await guardedAdmin.membersOf(open)).toEqual([alice]);
  expect(await guardedAdmin.membersOf(locked)).toEqual([alice, dn]);
});

test.concurrent('a kill before a group has refused the account leaves no lasting record of it', async () => {
  await using rig = await rigFor(guarded);
  const { namespace, operator, killAfter } = rig;
  const [, locked] = await openAndLockedGroup();
  await operator.kill();
  await namespace.create(LDAPServiceAccount, 'a', { spec: { groups: [locked.cn] } });
  await killAfter('windlass.dev/group=');

  await operator.start();

  const failed = { reason: 'Failed', message: locked.dn };
  await namespace.waitForCondition(LDAPServiceAccount, 'a', failed);
  await operator.stop();
  expect((await namespace.get(LDAPServiceAccount, 'a')).status?.addedGroups).toEqual([]);
});

test.concurrent(
  'joining groups costs one status write more, and joining one again only an Event',
  async () => {
    await using rig = await rigFor(ldap, ['--poll-interval', '1s']);
    const { namespace, api, operator } = rig;
    const groups = [await admin.addGroup(), await admin.addGroup()];
    const { dn } = await provision(namespace, 'a', { groups: groups.map(({ cn }) => cn) });
    expect(api.writes({ subresource: 'status' })).toHaveLength(2);

    api.clearRequests();
    await admin.modify(groups[1]!.dn, 'delete', 'member', dn);
    await namespace.eventually(async () => expect(await admin.membersOf(groups[1]!)).toEqual([alice, dn]));
    await operator.waitForPasses(await namespace.get(LDAPServiceAccount, 'a'), 1, { since: operator.mark() });
    await namespace.waitForEvent(LDAPServiceAccount, 'a', { reason: 'Repaired', message: groups[1]!.dn });
    expect(api.writes()).toEqual(api.writes({ kind: KubeEvent }));
  },
);

test.concurrent(
  'a kill in the gap of a directory that takes one password ends with the next start',
  async () => {
    await using rig = await rigFor(strict);
    const { namespace, operator, killAfter } = rig;
    const { dn } = await provision(namespace, 'a');
    await operator.kill();
    await requestRotation(namespace, 'a');
    await killAfter(passwordModify);
    const fresh = secretText(await namespace.get(Secret, 'ldap-sa-a'))['new-password']!;

    await operator.start();
    await namespace.waitFor(Secret, 'ldap-sa-a', (secret) => secretText(secret).password === fresh);
    expect(await strict.canBind(dn, fresh)).toBe(true);
    expect(operator.logs({ level: 'error' })).toEqual([]);
  },
);

test.concurrent('an account that somebody makes between our look and our add stays theirs', async () => {
  await using rig = await rigFor(ldap);
  const { namespace, wire } = rig;
  const accountName = uniqueName('svc');
  const held = wire.hold('inetOrgPerson');
  await namespace.create(LDAPServiceAccount, 'a', { spec: { accountName } });
  await held.waitForHit();
  await admin.addAccount(accountName, { userPassword: 'theirs' });
  const theirs = await admin.read(`uid=${accountName},${accountBase}`);
  held.remove();

  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict' });
  expect(rig.operator.logs({ level: 'error' })).toEqual([]);
  await remove(namespace, 'a');
  expect(await admin.read(`uid=${accountName},${accountBase}`)).toEqual(theirs);
});

test.concurrent(
  'a directory that never answers fails the pass at its deadline, and is tried again',
  async () => {
    await using rig = await rigFor(ldap, ['--pass-timeout', '3s']);
    const { namespace, wire } = rig;
    const stall = wire.stall();
    await namespace.create(LDAPServiceAccount, 'a');
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed' });
    stall.remove();
    await namespace.waitForReady(LDAPServiceAccount, 'a');
    const { dn, password } = await loginOf(namespace, 'a');
    expect(await ldap.canBind(dn, password)).toBe(true);
  },
);

test.concurrent('50 accounts keep their passwords through restarts with Secrets late or hidden', async () => {
  await using rig = await rigFor(ldap);
  const { namespace, api, operator } = rig;
  const logins = await Promise.all(
    Array.from({ length: 50 }, (_, index) => provision(namespace, `a${index}`)),
  );
  const accounts = await namespace.list(LDAPServiceAccount);
  using accountHistory = await namespace.record(LDAPServiceAccount);
  using secretHistory = await namespace.record(Secret);

  const faults = [
    () => api.delay({ verb: 'list', kind: Secret }, 5000),
    () => api.hide(Secret, { name: 'ldap-sa-a7' }),
  ];
  for (const inject of faults) {
    await operator.stop();
    using fault = inject();
    const since = operator.mark();
    await operator.start();
    for (const account of accounts) await operator.waitForPasses(account, 1, { since });
    expect(fault.hits.length).toBeGreaterThan(0);
  }
  expect([accountHistory.changes, secretHistory.changes]).toEqual([[], []]);
  expect(operator.logs({ level: 'error' })).toEqual([]);
  for (const { dn, password } of logins) expect(await ldap.canBind(dn, password)).toBe(true);
});

test.concurrent('a hidden account is deleted if the rights return in mid-deletion', async () => {
  await using server = await startLDAP(hiddenByBan(`dn.subtree="${accountBase}"`));
  const itsAdmin = new Administrator(server);
  await using rig = await rigFor(server);
  const { namespace, wire } = rig;
  const { dn } = await provision(namespace, 'a');

  await itsAdmin.banOperator();
  await namespace.delete(LDAPServiceAccount, 'a');
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message: 'may not read it' });
  const readOfAccount = wire.holdResponse(dn);
  await readOfAccount.waitForHit();
  await itsAdmin.liftBan();
  readOfAccount.remove();

  await namespace.waitForDeletion(LDAPServiceAccount, 'a');
  expect(await itsAdmin.read(dn)).toBeUndefined();
});
