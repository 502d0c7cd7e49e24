import { expect, test } from '@jest/globals';
import { Secret, secretText } from '@windlass/runtime';
import { conditionOf, sharedCluster, sharedLDAP, startLDAP, uniqueName } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { app } from '../support/app.ts';
import {
  accountBase,
  adminDn,
  Administrator,
  alice,
  documented,
  groupBase,
  policy,
  hiddenByBan,
  settingsFor,
  withPolicy,
} from './directory.ts';
import { change, loginOf, nextPassword, provision, remove, requestRotation } from './resources.ts';

const cluster = await sharedCluster();
const ldapAccount = await app('ldap-account');

test.concurrent(
  'a rotation that the password policy refuses says so, and ends once it is allowed',
  async () => {
    await using ldap = await startLDAP(withPolicy());
    const admin = new Administrator(ldap);
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(ldapAccount, settingsFor(ldap));
    const { dn, password: old } = await provision(namespace, 'a');

    await admin.modify(policy, 'add', 'pwdMinLength', '100');
    const since = operator.mark();
    await requestRotation(namespace, 'a');
    const refused = await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed' });
    expect(conditionOf(refused, 'Ready')?.message).toMatch(
      /refused to set the password.*quality checking policy/,
    );
    // More retries than the policy allows failed logins: the operator must not lock the account by trying.
    await operator.waitForPasses(refused, 4, { since });
    expect((await loginOf(namespace, 'a')).password).toBe(old);
    expect(await ldap.canBind(dn, old)).toBe(true);

    // The policy allows one password only, so the old one ends with no overlap.
    await admin.modify(policy, 'delete', 'pwdMinLength');
    const password = await nextPassword(namespace, 'a', old);
    const { status } = await namespace.waitFor(
      LDAPServiceAccount,
      'a',
      ({ status }) => status?.overlapSupported === false,
    );
    expect(status).not.toHaveProperty('overlapEndTime');
    await namespace.waitForReady(LDAPServiceAccount, 'a');
    expect([await ldap.canBind(dn, old), await ldap.canBind(dn, password)]).toEqual([false, true]);
    expect(secretText(await namespace.get(Secret, 'ldap-sa-a'))).not.toHaveProperty('old-password');
    expect((await admin.read(dn))?.userPassword).toEqual([expect.stringMatching(/^\{SMD5\}/)]);

    await remove(namespace, 'a');
    expect(await admin.read(dn)).toBeUndefined();
  },
);

test.concurrent('a refused password is replaced only if it was generated and has never worked', async () => {
  await using ldap = await startLDAP(withPolicy());
  const admin = new Administrator(ldap);
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(ldapAccount, settingsFor(ldap));
  const [worked, rotating] = [await provision(namespace, 'worked'), await provision(namespace, 'rotating')];
  await provision(namespace, 'edited');

  await admin.modify(policy, 'add', 'pwdMinLength', '40');
  await admin.modify(worked.dn, 'delete', 'userPassword');
  await namespace.annotate(LDAPServiceAccount, 'worked', { touched: 'yes' });
  await namespace.patch(Secret, 'ldap-sa-edited', { stringData: { password: 'short' } });
  await namespace.create(LDAPServiceAccount, 'new');
  await requestRotation(namespace, 'rotating');
  for (const name of ['worked', 'edited', 'new', 'rotating'])
    await namespace.waitForCondition(LDAPServiceAccount, name, { reason: 'Failed', message: /quality/ });

  const since = operator.mark();
  await operator.restart({ flags: ['--password-length', '40'] });
  await nextPassword(namespace, 'rotating', rotating.password);
  for (const name of ['new', 'rotating']) {
    await namespace.waitForReady(LDAPServiceAccount, name);
    const { dn, password } = await loginOf(namespace, name);
    expect([password.length, await ldap.canBind(dn, password)]).toEqual([40, true]);
  }
  for (const name of ['worked', 'edited'])
    await operator.waitForPasses(await namespace.get(LDAPServiceAccount, name), 3, { since });
  expect(await loginOf(namespace, 'worked')).toEqual(worked);
  expect((await loginOf(namespace, 'edited')).password).toBe('short');
});

test.concurrent(
  'with a size limit of one, groups are joined once, and conflicts are still found',
  async () => {
    const ldap = await sharedLDAP(documented({ config: ['sizelimit 1'] }));
    const admin = new Administrator(ldap);
    const groups = [await admin.addGroup(), await admin.addGroup(), await admin.addGroup({ unique: true })];
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(
      ldapAccount,
      settingsFor(ldap, { WINDLASS_POLL_INTERVAL: '1s' }),
    );
    const { dn } = await provision(namespace, 'a', { groups: groups.map(({ cn }) => cn) });
    const entries = () => Promise.all([{ dn }, ...groups].map((entry) => admin.read(entry.dn)));
    const before = await entries();
    await operator.waitForPasses(await namespace.get(LDAPServiceAccount, 'a'), 2, { since: operator.mark() });
    expect(await entries()).toEqual(before);
    await remove(namespace, 'a');
    for (const group of groups) expect(await admin.membersOf(group)).toEqual([alice]);

    for (const group of groups) await admin.addGroup({ cn: group.cn, base: group.dn, members: [dn] });
    await namespace.create(LDAPServiceAccount, 'a');
    await namespace.create(LDAPServiceAccount, 'b', { spec: { groups: [groups[0]!.cn] } });
    await namespace.waitForCondition(LDAPServiceAccount, 'a', {
      reason: 'Conflict',
      message: /would inherit/,
    });
    await namespace.waitForCondition(LDAPServiceAccount, 'b', {
      reason: 'Conflict',
      message: /several groups/,
    });
    expect(operator.logs({ level: 'error' })).toEqual([]);
  },
);

test.concurrent(
  'under the first release’s rights, a hand-over works and leaves what nothing else gives',
  async () => {
    const hidden = `access to attrs=entryUUID by dn.exact="${adminDn}" none by * break`;
    const ldap = await sharedLDAP(documented({ access: [hidden] }));
    const admin = new Administrator(ldap);
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
    const accountName = uniqueName('svc');
    const theirs = { description: ['Asks Alice', 'Builds'], mail: ['team@example.org'] };
    const businessCategory = `windlass.dev/owner=test/${namespace.name}/a`;
    const dn = await admin.addAccount(accountName, { ...theirs, businessCategory });

    await provision(namespace, 'a', { accountName });
    expect(await admin.read(dn)).toMatchObject(theirs);
    const { status } = await change(namespace, 'a', { description: 'Robot' });
    expect(await admin.read(dn)).toMatchObject({ ...theirs, description: ['Robot'] });
    expect(status).not.toHaveProperty('serverId');
  },
);

test.concurrent('a directory that is set not to hash is given a hash', async () => {
  const ldap = await sharedLDAP(documented({ config: ['password-hash {CLEARTEXT}'] }));
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
  const { dn, password } = await provision(namespace, 'a');
  expect((await new Administrator(ldap).read(dn))?.userPassword).toEqual([
    expect.stringMatching(/^\{SSHA\}/),
  ]);
  expect(await ldap.canBind(dn, password)).toBe(true);
});

test.concurrent('a group that the operator may not change fails by name, and is not claimed', async () => {
  const locked = `cn=dev-locked,${groupBase}`;
  await using ldap = await startLDAP(documented({ access: [`access to dn.base="${locked}" by users read`] }));
  const admin = new Administrator(ldap);
  await admin.addGroup({ cn: 'dev-locked' });
  const open = await admin.addGroup();
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
  await namespace.create(LDAPServiceAccount, 'a', { spec: { groups: ['dev-locked', open.cn] } });
  await namespace.waitForCondition(LDAPServiceAccount, 'a', {
    reason: 'Failed',
    message: /refused to modify cn=dev-locked.*insufficient access/,
  });
  const { dn } = await loginOf(namespace, 'a');
  expect(await admin.membersOf(open)).toEqual([alice, dn]);

  await admin.modify(locked, 'add', 'member', dn);
  await namespace.waitForReady(LDAPServiceAccount, 'a');
  await remove(namespace, 'a');
  expect(await admin.membersOf({ dn: locked })).toEqual([alice, dn]);
});

test.concurrent(
  'a password that the operator may write but not read is reported, and still ends',
  async () => {
    const writeOnly = `access to attrs=userPassword by dn.exact="${adminDn}" =w by * auth`;
    const ldap = await sharedLDAP(documented({ access: [writeOnly] }));
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
    await namespace.create(LDAPServiceAccount, 'a', { spec: { deletionPolicy: 'Retain' } });
    const unreadable = { reason: 'Failed', message: /needs the right to read userPassword/ };
    await namespace.waitForCondition(LDAPServiceAccount, 'a', unreadable);
    const { dn, password } = await loginOf(namespace, 'a');
    expect(await ldap.canBind(dn, password)).toBe(true);

    await namespace.patch(LDAPServiceAccount, 'a', { spec: { rotation: { every: '1s' } } });
    await namespace.waitFor(Secret, 'ldap-sa-a', (secret) => 'new-password' in secretText(secret));
    await namespace.patch(LDAPServiceAccount, 'a', { spec: { description: 'in a rotation' } });
    const resource = await namespace.waitFor(
      LDAPServiceAccount,
      'a',
      ({ status }) => status?.observedGeneration === 3,
    );
    expect(resource).toHaveCondition(unreadable);

    await remove(namespace, 'a');
    expect(await ldap.canBind(dn, password)).toBe(false);
  },
);

test.concurrent.each([accountBase, groupBase])(
  'a deletion waits while %s is hidden from an operator that is logged in already',
  async (base) => {
    await using ldap = await startLDAP(hiddenByBan(`dn.subtree="${base}"`));
    const admin = new Administrator(ldap);
    const group = await admin.addGroup();
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
    const { dn } = await provision(namespace, 'a', { groups: [group.cn] });

    await admin.banOperator();
    await namespace.delete(LDAPServiceAccount, 'a');
    const message = `${base} does not exist, or LDAP_BIND_DN may not read it`;
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message });

    await admin.liftBan();
    await namespace.waitForDeletion(LDAPServiceAccount, 'a');
    expect([await admin.read(dn), await admin.membersOf(group)]).toEqual([undefined, [alice]]);
  },
);

test.concurrent('a claim that the operator may no longer read is not taken for removed', async () => {
  await using ldap = await startLDAP(hiddenByBan('attrs=businessCategory'));
  const admin = new Administrator(ldap);
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
  const { dn } = await provision(namespace, 'a');

  await admin.banOperator();
  await namespace.delete(LDAPServiceAccount, 'a');
  const message = /businessCategory.*insufficient access/;
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message });

  await admin.liftBan();
  await namespace.waitForDeletion(LDAPServiceAccount, 'a');
  expect(await admin.read(dn)).toBeUndefined();
});

test.concurrent(
  'a password is renewed when the default policy ends it, with no pass in between',
  async () => {
    await using ldap = await startLDAP(withPolicy());
    const admin = new Administrator(ldap);
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
    await admin.modify(policy, 'add', 'pwdMaxAge', '3');
    const { dn, password: old } = await provision(namespace, 'a');
    await nextPassword(namespace, 'a', old);
    await admin.modify(policy, 'delete', 'pwdMaxAge');
    await namespace.eventually(async () => ldap.canBind(dn, (await loginOf(namespace, 'a')).password));
    expect(await namespace.waitForReady(LDAPServiceAccount, 'a')).toBeReady();
  },
);

test.concurrent('a lockout after failed logins shows, and ends when the policy says so', async () => {
  await using ldap = await startLDAP(withPolicy());
  const admin = new Administrator(ldap);
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(
    ldapAccount,
    settingsFor(ldap, { WINDLASS_POLL_INTERVAL: '1s' }),
  );
  const { dn, password } = await provision(namespace, 'a');
  for (const guess of ['one', 'two']) await ldap.canBind(dn, guess);
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict', message: 'is locked' });
  expect(await ldap.canBind(dn, password)).toBe(false);

  await admin.modify(policy, 'add', 'pwdLockoutDuration', '1');
  await namespace.waitForReady(LDAPServiceAccount, 'a');
  await namespace.eventually(() => ldap.canBind(dn, password));
});

test.concurrent('a group that was hidden for a while is still left when the spec drops it', async () => {
  await using ldap = await startLDAP(hiddenByBan(`dn.children="${groupBase}"`));
  const admin = new Administrator(ldap);
  const group = await admin.addGroup();
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(ldapAccount, settingsFor(ldap));
  await provision(namespace, 'a', { groups: [group.cn] });

  await admin.banOperator();
  await namespace.annotate(LDAPServiceAccount, 'a', { touched: 'once' });
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Waiting' });

  await admin.liftBan();
  await change(namespace, 'a', { groups: [] });
  expect(await admin.membersOf(group)).toEqual([alice]);
});
