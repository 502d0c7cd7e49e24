import { hash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { sharedCluster, startLDAP } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { app } from '../support/app.ts';
import { Administrator, adminDn, documented, groupBase, settingsFor } from './directory.ts';
import { nextPassword, provision, requestRotation } from './resources.ts';
import { trafficOf } from './traffic.ts';

const cluster = await sharedCluster();
const ldapAccount = await app('ldap-account');

test.concurrent.each(['{SSHA}', '{SMD5}'])(
  'with %s hashes, 20 accounts share one connection, and drift checks and a restart write nothing',
  async (scheme) => {
    await using ldap = await startLDAP(documented({ config: [`password-hash ${scheme}`] }));
    const namespace = await cluster.namespace();
    const everything = await trafficOf(ldap);
    await using operator = await namespace.startOperator(ldapAccount, settingsFor(ldap));
    const names = Array.from({ length: 20 }, (_, index) => `a${index}`);
    const [first] = await Promise.all(
      names.map((name) => provision(namespace, name, { groups: ['developers'] })),
    );
    await requestRotation(namespace, 'a0');
    await nextPassword(namespace, 'a0', first!.password);
    await namespace.waitForEvent(LDAPServiceAccount, 'a0', { reason: 'Rotated' });
    expect(await everything()).toMatchObject({ binds: [adminDn] });

    const accounts = await namespace.list(LDAPServiceAccount);
    const secrets = await namespace.list(Secret);
    await operator.stop();
    const afterRestart = await trafficOf(ldap);
    const since = operator.mark();
    await operator.start({ env: { WINDLASS_POLL_INTERVAL: '1s' } });
    for (const account of accounts) await operator.waitForPasses(account, 3, { since });
    expect(await afterRestart()).toMatchObject({ binds: [adminDn], writes: [] });
    expect(await namespace.list(LDAPServiceAccount)).toEqual(accounts);
    expect(await namespace.list(Secret)).toEqual(secrets);
  },
);

test.concurrent.each(['{SSHA} {SMD5}', '{SMD5} {CLEARTEXT}'])(
  'with the schemes %s, a password is set once, is rotated, and gets no company',
  async (schemes) => {
    await using ldap = await startLDAP(documented({ config: [`password-hash ${schemes}`] }));
    const admin = new Administrator(ldap);
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(
      ldapAccount,
      settingsFor(ldap, { WINDLASS_POLL_INTERVAL: '1s' }),
    );
    const { dn, password: old } = await provision(namespace, 'a', { rotation: { overlap: '0s' } });
    await requestRotation(namespace, 'a');
    const password = await nextPassword(namespace, 'a', old);
    await namespace.eventually(async () => !(await ldap.canBind(dn, old)));

    await admin.modify(dn, 'add', 'userPassword', `{SHA}${hash('sha1', 'foreign', 'base64')}`);
    await namespace.eventually(async () => !(await ldap.canBind(dn, 'foreign')));
    const resource = await namespace.get(LDAPServiceAccount, 'a');
    await operator.waitForPasses(resource, 1, { since: operator.mark() });

    const traffic = await trafficOf(ldap);
    await operator.waitForPasses(resource, 2, { since: operator.mark() });
    expect(await traffic()).toMatchObject({ binds: [], writes: [] });
    expect(await ldap.canBind(dn, password)).toBe(true);
    expect((await admin.read(dn))?.userPassword).not.toContain(password);
  },
);

test.concurrent('values in another order and names in another case cause no modify', async () => {
  await using ldap = await startLDAP(documented());
  const admin = new Administrator(ldap);
  const namespace = await cluster.namespace();
  const settings = settingsFor(ldap, { LDAP_EMAIL_DOMAIN: 'example.org' });
  await using operator = await namespace.startOperator(ldapAccount, settings);
  await admin.addGroup({ cn: 'dev-ops' });
  const { dn, password } = await provision(namespace, 'a', { groups: ['developers', 'dev-ops'] });
  await requestRotation(namespace, 'a');
  await nextPassword(namespace, 'a', password);
  await operator.stop();

  const { businessCategory, userPassword, mail, uid } = (await admin.read(dn))!;
  await admin.delete(dn);
  await admin.addAccount(uid![0]!.toUpperCase(), {
    businessCategory: businessCategory!.map((value) => value.toUpperCase()).toReversed(),
    userPassword: userPassword!.toReversed(),
    mail: mail![0]!.toUpperCase(),
  });
  const group = await admin.moveGroup({ dn: `cn=dev-ops,${groupBase}` }, 'DEV-Ops');
  await admin.modify(group.dn, 'replace', 'member', dn.toUpperCase().replaceAll(',', ', '));

  const traffic = await trafficOf(ldap);
  const since = operator.mark();
  await operator.start();
  await operator.waitForPasses(await namespace.get(LDAPServiceAccount, 'a'), 1, { since });
  expect((await traffic()).writes).toEqual([]);
  expect(await namespace.get(LDAPServiceAccount, 'a')).toBeReady();
});

test.concurrent('a hash that was never sealed costs one login, and no new password', async () => {
  await using ldap = await startLDAP(documented({ config: ['password-hash {SMD5}'] }));
  const admin = new Administrator(ldap);
  const namespace = await cluster.namespace();
  const settings = settingsFor(ldap, { WINDLASS_POLL_INTERVAL: '1s' });
  await using operator = await namespace.startOperator(ldapAccount, settings);
  const { dn } = await provision(namespace, 'a');
  const { businessCategory, userPassword } = (await admin.read(dn))!;

  const traffic = await trafficOf(ldap);
  await admin.modify(
    dn,
    'delete',
    'businessCategory',
    ...businessCategory!.filter((value) => value.includes('/seal=')),
  );
  await operator.waitForPasses(await namespace.get(LDAPServiceAccount, 'a'), 3, { since: operator.mark() });
  expect((await traffic()).binds).toEqual([dn]);
  expect(await admin.read(dn)).toMatchObject({ businessCategory, userPassword });
});
