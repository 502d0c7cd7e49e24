import { expect, test } from '@jest/globals';
import { uniqueName } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { alice, groupBase } from './directory.ts';
import { change, provision, remove } from './resources.ts';
import { admin, operator } from './shared-operator.ts';

async function memberOfNewGroup(cn?: string) {
  const namespace = await operator.namespace();
  const group = await admin.addGroup({ cn });
  const { dn } = await provision(namespace, 'a', { groups: [group.cn] });
  const showsWaiting = () => namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Waiting' });
  return { namespace, group, dn, showsWaiting };
}

test.concurrent.each(['', ', R+D \\ Zürich'])(
  'a renamed group "dev%s" keeps its member until the spec has neither of its names',
  async (ending) => {
    const { namespace, group, dn, showsWaiting } = await memberOfNewGroup(uniqueName('dev') + ending);
    const renamed = await admin.moveGroup(group);
    await showsWaiting();
    expect(await admin.membersOf(renamed)).toEqual([alice, dn]);

    const { status } = await change(namespace, 'a', { groups: [renamed.cn] });
    expect(status?.addedGroups).toEqual([renamed.dn]);
    expect(await admin.membersOf(renamed)).toEqual([alice, dn]);

    await change(namespace, 'a', { groups: [] });
    expect(await admin.membersOf(renamed)).toEqual([alice]);
  },
);

test.concurrent('a renamed group is left when the resource goes', async () => {
  const { namespace, group } = await memberOfNewGroup();
  const renamed = await admin.moveGroup(group);
  await remove(namespace, 'a');
  expect(await admin.membersOf(renamed)).toEqual([alice]);
});

test.concurrent('a group that was moved is left when the spec no longer names it', async () => {
  const { namespace, group } = await memberOfNewGroup();
  const ou = uniqueName('unit');
  await admin.add(`ou=${ou},${groupBase}`, { objectClass: 'organizationalUnit', ou });
  const moved = await admin.moveGroup(group, group.cn, `ou=${ou},${groupBase}`);
  await change(namespace, 'a', { groups: [] });
  expect(await admin.membersOf(moved)).toEqual([alice]);
});

test.concurrent('a new group that takes the name of a renamed one takes its member too', async () => {
  const { namespace, group, dn } = await memberOfNewGroup();
  const renamed = await admin.moveGroup(group);
  const successor = await admin.addGroup({ cn: group.cn });
  await namespace.eventually(async () => expect(await admin.membersOf(successor)).toEqual([alice, dn]));
  expect(await admin.membersOf(renamed)).toEqual([alice]);
});

test.concurrent('a membership that was recorded without the id of its group gains it', async () => {
  const { namespace, group, dn } = await memberOfNewGroup();
  const ids = async () =>
    (await admin.read(dn))!.businessCategory!.filter((value) => value.includes('group-id='));
  const recorded = await ids();
  expect(recorded).toHaveLength(1);
  await admin.modify(dn, 'delete', 'businessCategory', ...recorded);
  await namespace.eventually(async () => expect(await ids()).toEqual(recorded));
  expect(await admin.membersOf(group)).toEqual([alice, dn]);
});

test.concurrent('a membership whose record an administrator deleted stays, whatever its name', async () => {
  const { namespace, group, dn } = await memberOfNewGroup();
  await admin.modify(dn, 'delete', 'businessCategory', `windlass.dev/group=${group.dn}`);
  const renamed = await admin.moveGroup(group);
  await change(namespace, 'a', { groups: [] });
  expect(await admin.membersOf(renamed)).toEqual([alice, dn]);
});
