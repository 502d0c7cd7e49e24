import { describe, expect, test } from '@jest/globals';
import { Secret, secretText } from '@windlass/runtime';
import { conditionOf, uniqueName } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { accountBase, Administrator } from './directory.ts';
import { change, provision, remove } from './resources.ts';
import { admin, cluster, ldap, operator } from './shared-operator.ts';

describe('an account', () => {
  test.concurrent('is made for a resource with no spec, and its Secret binds', async () => {
    const namespace = await operator.namespace();
    await namespace.create(LDAPServiceAccount, 'builder');
    const { status } = await namespace.waitForReady(LDAPServiceAccount, 'builder');

    const name = status!.accountName!;
    const dn = `uid=${name},${accountBase}`;
    expect(name).toMatch(/^test-.*-builder-\w{10}$/);
    expect(status).toMatchObject({ dn, secretName: 'ldap-sa-builder', groups: [] });
    const keys = secretText(await namespace.get(Secret, 'ldap-sa-builder'));
    expect(keys).toEqual({
      type: 'ldap',
      url: ldap.clusterUrl,
      'bind-dn': dn,
      username: name,
      password: expect.any(String),
      email: `${name}@example.org`,
      'ca.crt': ldap.ca,
    });
    expect(await ldap.canBind(dn, keys.password!)).toBe(true);
    const entry = await admin.read(dn);
    expect(entry).toMatchObject({ mail: [keys.email], userPassword: [expect.stringMatching(/^\{SSHA\}/)] });
    expect(JSON.stringify(entry) + JSON.stringify(operator.logs())).not.toContain(keys.password);
  });

  test.concurrent('takes its name, description, Secret name and further keys from the spec', async () => {
    const namespace = await operator.namespace();
    const accountName = uniqueName('svc');
    const description = 'Robot "Ünï" (ci), *\\ windlass.dev/owner=x';
    const secretTemplate = { LOGIN: '{{ username }}:{{password}}' };
    await namespace.create(LDAPServiceAccount, 'a', {
      spec: { accountName, description, secretName: 'login', secretTemplate },
    });
    await namespace.waitForReady(LDAPServiceAccount, 'a');

    const dn = `uid=${accountName},${accountBase}`;
    const keys = secretText(await namespace.get(Secret, 'login'));
    expect(keys.LOGIN).toBe(`${accountName}:${keys.password}`);
    expect((await admin.read(dn))?.description).toEqual([description]);
    await change(namespace, 'a', { description: ' ' });
    expect(await admin.read(dn)).not.toHaveProperty('description');
  });

  test.concurrent('has its description and address set back', async () => {
    const namespace = await operator.namespace();
    const { dn } = await provision(namespace, 'a', { description: 'Robot' });
    const { mail } = (await admin.read(dn))!;
    await admin.modify(dn, 'add', 'description', 'Other');
    await admin.modify(dn, 'delete', 'mail');
    await namespace.eventually(async () =>
      expect(await admin.read(dn)).toMatchObject({ description: ['Robot'], mail }),
    );
    for (const message of ['description', 'mail'])
      await namespace.waitForEvent(LDAPServiceAccount, 'a', { type: 'Warning', reason: 'Repaired', message });
  });

  test.concurrent('loses a description that is taken out of the spec, which is no repair', async () => {
    const namespace = await operator.namespace();
    const { dn } = await provision(namespace, 'a', { description: 'Robot' });
    await change(namespace, 'a', { description: 'Android' });
    await namespace.patch(LDAPServiceAccount, 'a', { spec: { description: null } });
    await namespace.waitForReady(LDAPServiceAccount, 'a');
    expect(await admin.read(dn)).not.toHaveProperty('description');
    expect(await namespace.events(LDAPServiceAccount, 'a')).toEqual([]);
  });

  test.concurrent('says at its deletion that a group of an administrator’s still lists it', async () => {
    const namespace = await operator.namespace();
    const group = await admin.addGroup({ members: [(await provision(namespace, 'a')).dn] });
    await remove(namespace, 'a');
    await namespace.waitForEvent(LDAPServiceAccount, 'a', { reason: 'LeftBehind', message: group.dn });
    expect(await admin.membersOf(group)).toHaveLength(1);
  });

  test.concurrent('is retained without password and memberships', async () => {
    const namespace = await operator.namespace();
    const group = await admin.addGroup();
    const { dn } = await provision(namespace, 'a', { deletionPolicy: 'Retain', groups: [group.cn] });
    await remove(namespace, 'a');
    expect(await admin.read(dn)).not.toHaveProperty('userPassword');
    expect(await admin.membersOf(group)).not.toContain(dn);
  });

  test.concurrent.each([
    ['another in its place', 'replace', 'foreign'],
    ['another beside it', 'add', 'foreign'],
    ['itself', 'replace', undefined],
  ] as const)(
    'has only a hash of its password again, after somebody stored %s in the clear',
    async (_, how, other) => {
      const namespace = await operator.namespace();
      const { dn, password } = await provision(namespace, 'a');
      await admin.modify(dn, how, 'userPassword', other ?? password);
      await namespace.waitForEvent(LDAPServiceAccount, 'a', { reason: 'PasswordSet' });
      expect((await admin.read(dn))?.userPassword).toEqual([expect.stringMatching(/^\{SSHA\}/)]);
      expect([await ldap.canBind(dn, 'foreign'), await ldap.canBind(dn, password)]).toEqual([false, true]);
    },
  );

  test.concurrent('cannot change its own claim', async () => {
    const namespace = await operator.namespace();
    const { dn, password } = await provision(namespace, 'a');
    const itself = new Administrator({ ...ldap, connect: () => ldap.connect(dn, password) });
    await expect(itself.modify(dn, 'add', 'businessCategory', 'x')).rejects.toMatchObject({ code: 50 });
  });
});

describe('a name that is taken', () => {
  test.concurrent.each([
    ['made by hand', {}],
    ['of another installation', { businessCategory: 'windlass.dev/owner=other/team-a/a' }],
  ])('by an account %s gives Conflict, and nothing is made, changed or deleted', async (_, attributes) => {
    const namespace = await operator.namespace();
    const accountName = uniqueName('svc');
    const description = `windlass.dev/owner=test/${namespace.name}/a`;
    const dn = await admin.addAccount(accountName, { userPassword: 'theirs', description, ...attributes });
    const before = await admin.read(dn);

    await namespace.create(LDAPServiceAccount, 'a', { spec: { accountName, groups: ['developers'] } });
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict', message: /accountName/ });
    expect(await namespace.find(Secret, 'ldap-sa-a')).toBeUndefined();
    await remove(namespace, 'a');
    expect(await admin.read(dn)).toEqual(before);
  });

  test.concurrent.each([accountBase, ldap.baseDn])(
    'as the uid of an entry under %s gives Conflict, until that has gone',
    async (base) => {
      const namespace = await operator.namespace();
      const accountName = uniqueName('svc');
      const theirs = `cn=${accountName},${base}`;
      const names = { uid: accountName.toUpperCase(), cn: accountName, sn: accountName };
      await admin.add(theirs, { objectClass: 'inetOrgPerson', ...names });

      await namespace.create(LDAPServiceAccount, 'a', { spec: { accountName } });
      await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict', message: theirs });
      expect(await admin.read(`uid=${accountName},${accountBase}`)).toBeUndefined();
      expect(await namespace.find(Secret, 'ldap-sa-a')).toBeUndefined();

      await admin.delete(theirs);
      await namespace.waitForReady(LDAPServiceAccount, 'a');
    },
  );
});

describe('bad input', () => {
  test.concurrent.each([
    ['spec.accountName', { accountName: '*' }],
    ['spec.accountName', { accountName: 'svc-x,ou=other' }],
    ['spec.accountName', { accountName: 'svc-'.padEnd(65, 'x') }],
    ['spec.groups[0]', { groups: [''] }],
    ['spec.groups[1]', { groups: ['Build robots', ' '] }],
    ['spec.secretTemplate', { secretTemplate: { 'bind-dn': 'x' } }],
    ['spec.rotation.every', { rotation: { every: '500ms' } }],
    ['spec.secretName', { secretName: 'Not A Name' }],
    ['spec.rotation.every', { rotation: { every: 'monthly' } }],
  ])('in %s is refused at apply: %j', async (field, spec) => {
    const created = cluster.in('default').create(LDAPServiceAccount, 'a', { spec }, { dryRun: true });
    await expect(created).rejects.toThrow(field);
  });

  test.concurrent.each([
    ['spec.accountName', { accountName: 'admins' }],
    ['spec.accountName', { accountName: 'other-namespace.robot' }],
    ['spec.groups[1]', { groups: ['developers', 'admins'] }],
    ['spec.groups[0]', { groups: ['*'] }],
    ['spec.groups[0]', { groups: ['x,ou=other'] }],
    ['spec.secretTemplate.URL', { secretTemplate: { URL: '{{uri}}' } }],
  ])('in %s gives InvalidSpec, and nothing is made: %j', async (field, spec) => {
    const namespace = await operator.namespace();
    await namespace.create(LDAPServiceAccount, 'a', { spec });
    const refused = await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'InvalidSpec' });
    expect(conditionOf(refused, 'Ready')?.message).toContain(field);
    expect(refused.metadata.finalizers).toBeUndefined();
    expect(await namespace.find(Secret, 'ldap-sa-a')).toBeUndefined();
  });

  test.concurrent('is not a name that is set later to the one in use', async () => {
    const namespace = await operator.namespace();
    await provision(namespace, 'a');
    const { accountName, secretName } = (await namespace.get(LDAPServiceAccount, 'a')).status!;
    // No pattern of LDAP_ALLOWED_NAMES matches a derived name.
    expect((await change(namespace, 'a', { accountName, secretName })).status).toMatchObject({ accountName });
  });

  test.concurrent('cannot set, change or unset a name later', async () => {
    const namespace = await operator.namespace();
    await namespace.create(LDAPServiceAccount, 'a', { spec: { accountName: uniqueName('svc') } });
    for (const spec of [{ accountName: 'svc-other' }, { accountName: null }, { secretName: 'other' }])
      await expect(namespace.patch(LDAPServiceAccount, 'a', { spec })).rejects.toThrow(Object.keys(spec)[0]);
  });
});
