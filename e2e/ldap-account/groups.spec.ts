import { expect, test } from '@jest/globals';
import { Namespace, Secret } from '@windlass/runtime';
import { conditionOf, runPlan, uniqueName } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { app } from '../support/app.ts';
import { accountBase, alice, groupBase, settingsFor } from './directory.ts';
import { change, loginOf, provision, remove } from './resources.ts';
import { admin, cluster, ldap, operator } from './shared-operator.ts';

const classes = [
  ['groupOfNames', false],
  ['groupOfUniqueNames', true],
] as const;

test.concurrent.each(classes)('a %s is joined and left, and its other members stay', async (_, unique) => {
  const namespace = await operator.namespace();
  const [first, second] = [await admin.addGroup({ unique }), await admin.addGroup({ unique })];
  const { dn } = await provision(namespace, 'a', { groups: [first.cn] });
  expect(await admin.membersOf(first)).toEqual([alice, dn]);

  const { status } = await change(namespace, 'a', { groups: [second.cn] });
  expect(status).toMatchObject({ groups: [second.cn], addedGroups: [second.dn] });
  expect(await admin.membersOf(first)).toEqual([alice]);
  expect(await admin.membersOf(second)).toEqual([alice, dn]);

  await remove(namespace, 'a');
  expect(await admin.membersOf(second)).toEqual([alice]);
});

test.concurrent.each(classes)('the last member of a %s leaves the empty DN behind', async (_, unique) => {
  const namespace = await operator.namespace();
  const group = await admin.addGroup({ unique });
  await provision(namespace, 'a', { groups: [group.cn] });
  await admin.modify(group.dn, 'delete', unique ? 'uniqueMember' : 'member', alice);
  await remove(namespace, 'a');
  expect(await admin.membersOf(group)).toEqual(['']);
});

test.concurrent('a membership that an administrator added stays, even one that the spec named', async () => {
  const namespace = await operator.namespace();
  const { dn } = await provision(namespace, 'a');
  const [named, unnamed] = [await admin.addGroup({ members: [dn] }), await admin.addGroup({ members: [dn] })];
  const { status } = await change(namespace, 'a', { groups: [named.cn] });
  expect(status).toMatchObject({ groups: [named.cn], addedGroups: [] });

  await change(namespace, 'a', { groups: [] });
  await remove(namespace, 'a');
  expect([await admin.membersOf(named), await admin.membersOf(unnamed)]).toEqual([[dn], [dn]]);
});

test.concurrent('a membership that somebody removed is added again', async () => {
  const namespace = await operator.namespace();
  const group = await admin.addGroup();
  const { dn } = await provision(namespace, 'a', { groups: [group.cn] });
  await admin.modify(group.dn, 'delete', 'member', dn);
  await namespace.eventually(async () => expect(await admin.membersOf(group)).toEqual([alice, dn]));
});

test.concurrent('a missing group is waited for, while the password and the other groups work', async () => {
  const namespace = await operator.namespace();
  const cn = uniqueName('dev');
  const present = await admin.addGroup();
  await namespace.create(LDAPServiceAccount, 'a', { spec: { groups: [cn, present.cn] } });
  const waiting = await namespace.waitForCondition(LDAPServiceAccount, 'a', {
    reason: 'Waiting',
    message: new RegExp(cn),
  });
  const { dn, password } = await loginOf(namespace, 'a');
  expect(waiting.status?.groups).toEqual([present.cn]);
  expect(await ldap.canBind(dn, password)).toBe(true);

  const late = await admin.addGroup({ cn });
  await namespace.waitForReady(LDAPServiceAccount, 'a');
  expect(await admin.membersOf(late)).toEqual([alice, dn]);
  expect(operator.logs({ level: 'error', object: `${namespace.name}/a` })).toEqual([]);
});

test.concurrent('a group that was deleted does not hold up the deletion of its members', async () => {
  const namespace = await operator.namespace();
  const group = await admin.addGroup();
  const { dn } = await provision(namespace, 'a', { groups: [group.cn] });
  await admin.delete(group.dn);
  await remove(namespace, 'a');
  expect(await admin.read(dn)).toBeUndefined();
});

test.concurrent('wildcards, filters and DNs in the name of a group are taken literally', async () => {
  const namespace = await operator.namespace();
  const bystander = await admin.addGroup();
  const odd = await admin.addGroup({ cn: `${uniqueName('dev')} (ü*),ou=other\\` });
  const groups = [`${bystander.cn}*`, `${bystander.cn})(cn=*`, `${bystander.cn},ou=groups`, odd.cn];
  await namespace.create(LDAPServiceAccount, 'a', { spec: { groups } });
  const { status } = await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Waiting' });
  expect(status?.groups).toEqual([odd.cn]);
  expect(await admin.membersOf(bystander)).toEqual([alice]);
  expect(await admin.membersOf(odd)).toEqual([alice, status?.dn]);

  await change(namespace, 'a', { groups: [] });
  expect(await admin.membersOf(odd)).toEqual([alice]);
});

test.concurrent('a group written with capitals, with spaces or twice is joined once', async () => {
  const namespace = await operator.namespace();
  const group = await admin.addGroup({ cn: `${namespace.name}.readers` });
  const { dn } = await provision(namespace, 'a', { groups: [` ${group.cn.toUpperCase()} `, group.cn] });
  expect(await admin.membersOf(group)).toEqual([alice, dn]);
});

test.concurrent('a name that two groups have gives Conflict, and neither is joined', async () => {
  const namespace = await operator.namespace();
  const ou = uniqueName('unit');
  await admin.add(`ou=${ou},${groupBase}`, { objectClass: 'organizationalUnit', ou });
  const one = await admin.addGroup();
  const other = await admin.addGroup({ cn: one.cn, base: `ou=${ou},${groupBase}` });
  await namespace.create(LDAPServiceAccount, 'a', { spec: { groups: [one.cn] } });
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict', message: /spec.groups/ });
  expect([await admin.membersOf(one), await admin.membersOf(other)]).toEqual([[alice], [alice]]);
});

test.concurrent.each([
  ['a groupOfNames', {}],
  ['a groupOfUniqueNames', { unique: true }],
  ['a group outside the base', { base: ldap.baseDn }],
])('a new account that %s already lists gives Conflict until it is taken out', async (_, options) => {
  const namespace = await operator.namespace();
  const accountName = uniqueName('svc');
  const dn = `uid=${accountName},${accountBase}`;
  const group = await admin.addGroup({ ...options, members: [dn.toUpperCase()] });
  await namespace.create(LDAPServiceAccount, 'a', { spec: { accountName } });
  const refused = await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict' });
  expect(conditionOf(refused, 'Ready')?.message).toContain(group.dn);
  expect([await admin.read(dn), await namespace.find(Secret, 'ldap-sa-a')]).toEqual([undefined, undefined]);

  await admin.delete(group.dn);
  await namespace.waitForReady(LDAPServiceAccount, 'a');
});

test.concurrent('an account that comes back still knows which memberships are the operator’s', async () => {
  const namespace = await operator.namespace();
  const ours = await admin.addGroup();
  const { dn, password } = await provision(namespace, 'a', { groups: [ours.cn] });
  const theirs = await admin.addGroup({ members: [dn] });
  await change(namespace, 'a', { groups: [ours.cn, theirs.cn] });

  await admin.delete(dn);
  await namespace.eventually(() => ldap.canBind(dn, password));
  await change(namespace, 'a', { groups: [] });
  expect([await admin.membersOf(ours), await admin.membersOf(theirs)]).toEqual([[alice], [dn]]);
});

test.concurrent(
  'a namespace is deleted with all that it had, even when a spec no longer parses',
  async () => {
    const namespace = await operator.namespace();
    const group = await admin.addGroup();
    const { dn } = await provision(namespace, 'a', { groups: [group.cn] });
    // A no-break space is blank to the operator, but not to the CRD's pattern.
    await namespace.patch(LDAPServiceAccount, 'a', { spec: { groups: ['\u00a0'] } });
    await namespace.waitForCondition(LDAPServiceAccount, 'a', {
      reason: 'InvalidSpec',
      message: /spec.groups/,
    });
    await cluster.delete(Namespace, namespace.name);
    await namespace.waitForDeletion(LDAPServiceAccount, 'a');
    expect([await admin.read(dn), await admin.membersOf(group)]).toEqual([undefined, [alice]]);
  },
);

test.concurrent('memberships go with the resource even if the entry went first', async () => {
  const namespace = await operator.namespace();
  const group = await admin.addGroup();
  const { dn } = await provision(namespace, 'a', { groups: [group.cn] });
  // A spec that is refused keeps the operator from making the entry again.
  await namespace.patch(LDAPServiceAccount, 'a', { spec: { groups: ['admins'] } });
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'InvalidSpec' });
  await admin.delete(dn);
  await remove(namespace, 'a');
  expect(await admin.membersOf(group)).toEqual([alice]);
});

test.concurrent(
  'the plan of a deletion warns only of a group that would go on listing the account',
  async () => {
    const namespace = await operator.namespace();
    const { dn } = await provision(namespace, 'a', { groups: [(await admin.addGroup()).cn] });
    const args = ['a', '--delete', `--namespace=${namespace.name}`];
    const settings = settingsFor(ldap, { LDAP_URL: ldap.url });
    const plan = async () => (await runPlan(cluster, await app('ldap-account'), args, settings)).stdout;

    const clean = await plan();
    expect(clean).toContain(`Delete ${dn}`);
    expect(clean).not.toContain('still lists');

    const theirs = await admin.addGroup({ members: [dn] });
    expect(await plan()).toContain(`${theirs.dn} still lists`);
  },
);

test.concurrent('a forged status gives no account the rights of a group that lists its DN', async () => {
  const namespace = await operator.namespace();
  const accountName = uniqueName('svc');
  const dn = `uid=${accountName},${accountBase}`;
  const admins = await admin.addGroup({ cn: uniqueName('admins'), members: [alice, dn] });
  const forge = (status) => namespace.patch(LDAPServiceAccount, 'a', { status }, { subresource: 'status' });
  const resource = await namespace.create(LDAPServiceAccount, 'a', { spec: { accountName } });
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict' });

  await forge({ dn, accountName });
  await operator.waitForPasses(resource, 2, { since: operator.mark() });
  expect(await admin.read(dn)).toBeUndefined();

  await forge({ addedGroups: [admins.dn] });
  await namespace.waitForReady(LDAPServiceAccount, 'a');
  expect(await admin.membersOf(admins)).toEqual([alice]);
});

test.concurrent(
  'a narrower allow-list reports a membership, and ends only one that the spec drops',
  async () => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(await app('ldap-account'), settingsFor(ldap));
    const [kept, dropped] = [await admin.addGroup(), await admin.addGroup()];
    const { dn } = await provision(namespace, 'a', { groups: [kept.cn, dropped.cn] });

    await own.restart({ env: { LDAP_ALLOWED_GROUPS: undefined } });
    await namespace.patch(LDAPServiceAccount, 'a', { spec: { groups: [kept.cn] } });
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'InvalidSpec', message: kept.cn });
    expect([await admin.membersOf(kept), await admin.membersOf(dropped)]).toEqual([[alice, dn], [alice]]);
  },
);
