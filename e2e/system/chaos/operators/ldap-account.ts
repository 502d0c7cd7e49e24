import assert from 'node:assert/strict';
import { startLDAP, TcpProxy, uniqueName } from '@windlass/testing';
import { LDAPServiceAccount } from '../../../../apps/ldap-account/src/resource.ts';
import {
  accountBase,
  Administrator,
  adminDn,
  adminPassword,
  alice,
  documented,
  settingsFor,
} from '../../../ldap-account/directory.ts';
import { numbered } from '../../../support/many.ts';
import { everyone, churning, Tenants } from '../tenants.ts';
import { toOneOf, type Prepare } from '../scenario.ts';

const groupNames = numbered('dev', 3);
const neverDeleted = everyone.filter((name) => !churning.includes(name));
const noSuchObject = 32;
/** The operator may not change the members of a group that has such a description. */
const lockedGroups = `access to filter=(description=locked-*) attrs=member by dn.exact="${adminDn}" read by * break`;

export const prepare: Prepare = async (namespace, dice) => {
  const ldap = await startLDAP(documented({ access: [lockedGroups] }));
  const server = await TcpProxy.start(ldap.address);
  const administrator = new Administrator(ldap);
  const groups = await Promise.all(groupNames.map((cn) => administrator.addGroup({ cn })));

  const tenants = new Tenants({
    namespace,
    dice,
    kind: LDAPServiceAccount,
    specOf: () => ({ groups: dice.some(groupNames), deletionPolicy: dice.pick(['Delete', 'Retain']) }),
    canLogIn: ({ 'bind-dn': dn = '', password = '' }) => ldap.canBind(dn, password),
  });
  for (const name of everyone) await tenants.create(name);

  async function tamper(name: string): Promise<void> {
    const { 'bind-dn': dn = '' } = await tenants.keysOf(name);
    const change = dice.oneIn(2)
      ? administrator.delete(dn)
      : administrator.modify(dn, 'replace', 'userPassword', 'tampered');
    // The entry may not be there yet, or any more.
    await change.catch((error: unknown) => {
      if ((error as { code?: number }).code !== noSuchObject) throw error;
    });
    await tenants.touch(name);
  }

  async function lockGroup(): Promise<AsyncDisposable> {
    const [{ dn }, lock] = [dice.pick(groups), uniqueName('locked')];
    await administrator.modify(dn, 'add', 'description', lock);
    return { [Symbol.asyncDispose]: () => administrator.modify(dn, 'delete', 'description', lock) };
  }

  async function assertMemberships(): Promise<void> {
    const accounts = await namespace.list(LDAPServiceAccount);
    for (const group of groups) {
      const joined = accounts.filter(({ spec }) => spec.groups.includes(group.cn));
      const members = [alice, ...joined.map(({ status }) => status?.dn)];
      assert.deepEqual(await administrator.membersOf(group), members.toSorted());
    }
  }

  return {
    ...settingsFor(ldap, { LDAP_URL: `ldap://${server.host}:${server.port}` }),
    server,
    acts: {
      ...tenants.acts,
      'tamper with the entry': toOneOf(dice, churning, tamper),
      // These are not deleted during the run, so their Secrets only lose and regain their owner references.
      'change the policy': toOneOf(dice, neverDeleted, (name) => {
        const spec = { deletionPolicy: dice.pick(['Orphan', 'Delete'] as const) };
        return namespace.patch(LDAPServiceAccount, name, { spec });
      }),
      'edit the spec': toOneOf(dice, everyone, (name) => {
        const spec = { groups: dice.some(groupNames), description: `Robot ${dice.between(1, 99)}` };
        return namespace.patch(LDAPServiceAccount, name, { spec });
      }),
    },
    faults: { 'lock a group': lockGroup },
    createGuest: (guests) =>
      guests
        .create(LDAPServiceAccount, 'guest', { spec: { deletionPolicy: 'Delete' } })
        .then(() => LDAPServiceAccount),
    saveExpectations: () => tenants.saveExpectations(),

    async assertConverged() {
      await tenants.assertConverged();
      await assertMemberships();
    },
    removeAll: () => tenants.removeAll(),
    async assertNothingLeft() {
      await tenants.assertAllGone();
      await assertMemberships();
      await using client = await ldap.connect();
      const { searchEntries } = await client.search(accountBase, { scope: 'one', attributes: ['dn'] });
      assert.deepEqual(searchEntries, []);
    },
    secrets: () => [adminPassword, ...tenants.passwords],
  };
};
