import { expect, test } from '@jest/globals';
import { Namespace, Secret, secretText } from '@windlass/runtime';
import {
  backend,
  createAuthority,
  sharedCluster,
  sharedLDAP,
  startLDAP,
  uniqueName,
} from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { saltedHash } from '../../apps/ldap-account/src/server/hashes.ts';
import { app } from '../support/app.ts';
import { accountBase, Administrator, adminPassword, alice, documented, settingsFor } from './directory.ts';
import { rotationGauges, serversUp } from './metrics.ts';
import { change, loginOf, provision, remove } from './resources.ts';
import { trafficOf } from './traffic.ts';

const cluster = await sharedCluster();
const ldapAccount = await app('ldap-account');
const shared = await sharedLDAP(documented());
const stranger = await createAuthority();

const protocols = [
  ['StartTLS', 'clusterUrl'],
  ['ldaps://', 'clusterSecureUrl'],
] as const;

test.concurrent.each(protocols)(
  'over %s, dropped idle connections make no account look missing and no bind go in the clear',
  async (_, url) => {
    await using ldap = await startLDAP(documented({ config: ['idletimeout 1'] }));
    const namespace = await cluster.namespace();
    const settings = settingsFor(ldap, { LDAP_URL: ldap[url] });
    await using operator = await namespace.startOperator(ldapAccount, settings);
    const everything = await trafficOf(ldap);
    await provision(namespace, 'a', { groups: ['developers'] });

    const afterwards = await trafficOf(ldap);
    const since = operator.mark();
    const count = (lines, text) => lines.filter((line) => line.includes(text)).length;
    for (const [round, overlap] of ['1m', '2m'].entries()) {
      await namespace.eventually(async () => {
        const lines = await ldap.log();
        expect(count(lines, ' closed')).toBe(count(lines, ' ACCEPT '));
        expect(count(lines, '(idletimeout)')).toBeGreaterThan(round);
      });
      await change(namespace, 'a', { rotation: { overlap } });
    }
    expect((await afterwards()).writes).toEqual([]);
    expect((await afterwards()).binds.length).toBeGreaterThanOrEqual(2);
    expect((await everything()).clearBinds).toEqual([]);
    expect(operator.logs({ level: 'error' }, { since })).toEqual([]);
  },
);

test.concurrent.each(protocols)(
  'over %s, a wrong authority and a wrong password are named, and fixed without a restart',
  async (_, url) => {
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(
      ldapAccount,
      settingsFor(shared, {
        LDAP_URL: shared[url],
        LDAP_TLS_CA_FILE: { file: stranger.cert },
        LDAP_BIND_PASSWORD_FILE: { file: 'not the password' },
      }),
    );
    await namespace.create(LDAPServiceAccount, 'a');
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message: /certificate/ });
    await operator.writeFile('LDAP_TLS_CA_FILE', shared.ca);
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { message: /log in.*invalid credentials/ });
    expect(await serversUp(operator)).toEqual({ [shared[url]]: 0 });
    await operator.writeFile('LDAP_BIND_PASSWORD_FILE', adminPassword);
    await namespace.waitForReady(LDAPServiceAccount, 'a');
    expect(operator.output).not.toMatch(new RegExp(`not the password|${adminPassword}`));
  },
);

test.concurrent.each([
  ['StartTLS', 'url'],
  ['ldaps://', 'secureUrl'],
] as const)('over %s, a certificate for another name is refused', async (_, url) => {
  const namespace = await cluster.namespace();
  const settings = settingsFor(shared, { LDAP_URL: shared[url].replace(shared.address.host, 'localhost') });
  await using _operator = await namespace.startOperator(ldapAccount, { ...settings, asProcess: true });
  await namespace.create(LDAPServiceAccount, 'a');
  const failed = await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed' });
  expect(failed).toHaveCondition({ message: /does not match certificate/ });
});

test.concurrent.each([
  ['StartTLS', 'url'],
  ['ldaps://', 'secureUrl'],
] as const)('over %s, verify-ca takes any name, but no other authority', async (_, url) => {
  const namespace = await cluster.namespace();
  const settings = settingsFor(shared, {
    LDAP_URL: shared[url].replace(shared.address.host, 'localhost'),
    LDAP_TLS: 'verify-ca',
    LDAP_TLS_CA_FILE: { file: stranger.cert },
  });
  await using operator = await namespace.startOperator(ldapAccount, { ...settings, asProcess: true });
  await namespace.create(LDAPServiceAccount, 'a');
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message: /certificate/ });
  await operator.writeFile('LDAP_TLS_CA_FILE', shared.ca);
  await namespace.waitForReady(LDAPServiceAccount, 'a');
  const { dn, password } = await loginOf(namespace, 'a');
  expect(await shared.canBind(dn, password)).toBe(true);
});

test.concurrent('a wrong admin password is tried ever more rarely, and on one server only', async () => {
  await using ldap = await startLDAP(documented());
  const namespace = await cluster.namespace();
  const names = Array.from({ length: 9 }, (_, index) => `a${index}`);
  const resources = await Promise.all(names.map((name) => namespace.create(LDAPServiceAccount, name)));
  const traffic = await trafficOf(ldap);
  const start = Date.now();
  await using operator = await namespace.startOperator(
    ldapAccount,
    settingsFor(ldap, {
      LDAP_URL: `${ldap.clusterUrl},${ldap.clusterSecureUrl}`,
      LDAP_BIND_PASSWORD_FILE: { file: 'wrong' },
    }),
  );
  for (const resource of resources) await operator.waitForPasses(resource, 6);

  // However slow the machine is, the pauses of 2, 4, 8… seconds allow no more.
  const { binds } = await traffic();
  expect(binds.length).toBeLessThanOrEqual(Math.log2((Date.now() - start) / 1000 + 2));
  expect(operator.output).not.toContain(`log in to ${ldap.clusterSecureUrl}`);
});

test.concurrent(
  'servers are tried in order, and a read-only one is left once the first is back',
  async () => {
    const namespace = await cluster.namespace();
    const accountName = uniqueName('svc');
    const claimed = [
      `dn: uid=${accountName},${accountBase}`,
      'objectClass: inetOrgPerson',
      ...['uid', 'cn', 'sn'].map((attribute) => `${attribute}: ${accountName}`),
      `businessCategory: windlass.dev/owner=test/${namespace.name}/a`,
      `businessCategory: windlass.dev/note=namespace=${(await cluster.get(Namespace, namespace.name)).metadata.uid}`,
      `userPassword: ${saltedHash('brought')}`,
    ].join('\n');
    await using first = await startLDAP(documented({ ldif: claimed }));
    await using replica = await startLDAP(documented({ ldif: claimed, database: ['readonly on'] }));
    await first.stop();
    const urls = `${first.url},${replica.url}`;
    const settings = settingsFor(first, {
      LDAP_URL: ` ${first.url} , ${replica.url},`,
      LDAP_TLS_CA_FILE: { file: first.ca + replica.ca },
    });
    await using operator = await namespace.startOperator(ldapAccount, { ...settings, asProcess: true });

    const annotations = { 'windlass.dev/owner': `LDAPServiceAccount.ldap.windlass.dev/${namespace.name}/a` };
    await namespace.create(Secret, 'ldap-sa-a', {
      metadata: { annotations },
      stringData: { password: 'brought' },
    });
    const { dn } = await provision(namespace, 'a', { accountName });
    expect(secretText(await namespace.get(Secret, 'ldap-sa-a'))).toMatchObject({ url: first.url, urls });

    await namespace.patch(LDAPServiceAccount, 'a', { spec: { description: 'Robot' } });
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message: /unwilling/ });
    await namespace.eventually(async () => expect(await serversUp(operator)).toEqual({ [urls]: 1 }));
    await first.start();
    await namespace.waitForReady(LDAPServiceAccount, 'a');
    expect(await new Administrator(first).read(dn)).toMatchObject({ description: ['Robot'] });
  },
);

/** Two servers that do not replicate, and an operator that knows both. */
async function withSecondServer(database: string[]) {
  const lifetime = new AsyncDisposableStack();
  const first = lifetime.use(await startLDAP(documented()));
  const second = lifetime.use(await startLDAP(documented({ database })));
  const namespace = await cluster.namespace();
  const settings = settingsFor(first, {
    LDAP_URL: `${first.url},${second.url}`,
    LDAP_TLS_CA_FILE: { file: first.ca + second.ca },
    WINDLASS_POLL_INTERVAL: '1s',
  });
  lifetime.use(await namespace.startOperator(ldapAccount, { ...settings, asProcess: true }));
  return Object.assign(lifetime, { first, namespace });
}

test.concurrent(
  'a deletion waits while only a read-only server answers, which lacks the account',
  async () => {
    await using servers = await withSecondServer(['readonly on']);
    const { first, namespace } = servers;
    const { dn, password } = await provision(namespace, 'a');
    await first.stop();
    await namespace.delete(LDAPServiceAccount, 'a');
    await namespace.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Failed', message: 'read-only' });

    await first.start();
    await namespace.waitForDeletion(LDAPServiceAccount, 'a');
    expect(await first.canBind(dn, password)).toBe(false);
  },
);

test.concurrent('it goes back to the first server, though the second refuses nothing', async () => {
  await using servers = await withSecondServer([]);
  const { first, namespace } = servers;
  await provision(namespace, 'a');
  await first.stop();
  await namespace.waitForCondition(LDAPServiceAccount, 'a', {
    reason: 'Conflict',
    message: 'another server',
  });
  await first.start();
  expect(await namespace.waitForReady(LDAPServiceAccount, 'a')).toBeReady();
});

test.concurrent('while the directory is down, resources fail, nothing goes, and all recover', async () => {
  await using ldap = await startLDAP(documented());
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(
    ldapAccount,
    settingsFor(ldap, { WINDLASS_POLL_INTERVAL: '1s' }),
  );
  const kept = await provision(namespace, 'kept', { rotation: { every: '30d' } });
  const deleted = await provision(namespace, 'deleted');
  // A pass sets its gauges after it has written the status.
  await operator.waitForPasses(await namespace.get(LDAPServiceAccount, 'kept'));
  const gauges = await rotationGauges(operator, namespace, 'kept');
  expect(gauges.next).toBeGreaterThan(Date.now());
  await provision(namespace, 'orphan', { deletionPolicy: 'Orphan' });

  await ldap.stop();
  await namespace.delete(LDAPServiceAccount, 'deleted');
  for (const name of ['new', 'mistake']) await namespace.create(LDAPServiceAccount, name);
  for (const name of ['kept', 'deleted', 'new', 'mistake'])
    await namespace.waitForCondition(LDAPServiceAccount, name, {
      reason: 'Failed',
      message: /Cannot log in to/,
    });
  await namespace.delete(LDAPServiceAccount, 'mistake');
  await namespace.waitForDeletion(LDAPServiceAccount, 'mistake');
  await remove(namespace, 'orphan');
  expect(await serversUp(operator)).toEqual({ [ldap.clusterUrl]: 0 });

  // An alert on an overdue rotation needs the series, so a restart during the outage must bring it back.
  await operator.restart();
  await namespace.eventually(async () =>
    expect(await rotationGauges(operator, namespace, 'kept')).toEqual(gauges),
  );

  await ldap.start();
  // On kind the cluster's DNS remembers a missing server for half a minute, so a later retry has to find it.
  const afterOutage = backend() === 'kind' ? { timeout: 120_000 } : {};
  for (const name of ['kept', 'new']) await namespace.waitForReady(LDAPServiceAccount, name, afterOutage);
  await namespace.waitForDeletion(LDAPServiceAccount, 'deleted', afterOutage);
  expect(await loginOf(namespace, 'kept')).toEqual(kept);
  expect(await serversUp(operator)).toEqual({ [ldap.clusterUrl]: 1 });
  expect(await new Administrator(ldap).read(deleted.dn)).toBeUndefined();
});

test.concurrent('settings work as people type them, and changed ones make no second account', async () => {
  const admin = new Administrator(shared);
  const group = await admin.addGroup();
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(
    ldapAccount,
    settingsFor(shared, {
      LDAP_URL: `${shared.clusterUrl.replace('ldap', 'LDAP')}/`,
      LDAP_TLS: 'Verify',
      LDAP_TLS_CA_FILE: { file: `\uFEFF# Our CA\n${shared.ca}`.replaceAll('\n', '\r\n') },
      LDAP_BIND_DN: 'CN=ldap-account, DC=example, DC=org',
      LDAP_BIND_PASSWORD_FILE: { file: `${adminPassword}\r\n` },
      LDAP_ACCOUNT_BASE_DN: ' OU = Services, DC=Example, DC=org ',
      LDAP_GROUP_BASE_DN: 'OU=Groups, dc=example , dc=org',
      LDAP_ALLOWED_GROUPS: ' Developers , DEV-* ,',
      LDAP_EMAIL_DOMAIN: '@Example.org',
    }),
  );
  const accountName = uniqueName('svc');
  const { dn } = await provision(namespace, 'a', {
    accountName,
    groups: [group.cn],
    rotation: { every: '30d' },
  });
  expect(dn).toBe(`uid=${accountName},${accountBase}`);
  expect(await admin.membersOf(group)).toEqual([alice, dn]);
  expect((await admin.read(dn))?.mail).toEqual([`${accountName}@example.org`]);

  const login = await provision(namespace, 'b');
  await operator.restart({ env: { WINDLASS_INSTALLATION: 'renamed' } });
  for (const name of ['a', 'b'])
    await namespace.waitForEvent(LDAPServiceAccount, name, { reason: 'OtherInstall' });
  expect(await loginOf(namespace, 'b')).toEqual(login);

  await operator.restart({ env: { WINDLASS_INSTALLATION: 'test', LDAP_ACCOUNT_BASE_DN: shared.baseDn } });
  await namespace.waitForCondition(LDAPServiceAccount, 'a', { message: /Restore .*LDAP_ACCOUNT_BASE_DN/ });
  await remove(namespace, 'a');
  expect([await admin.read(dn), await admin.membersOf(group)]).toEqual([undefined, [alice]]);
});

test.concurrent('bad settings stop the start, with one line each', async () => {
  const namespace = await cluster.namespace();
  const bad = {
    WINDLASS_INSTALLATION: undefined,
    WINDLASS_PASSWORD_LENGTH: '8',
    LDAP_URL: 'ldap://127.0.0.1,ldap.example.org',
    LDAP_TLS: 'require',
    LDAP_GROUP_BASE_DN: 'groups',
    LDAP_ALLOWED_GROUPS: 'developers,{namespace}-*',
    LDAP_EMAIL_DOMAIN: 'robot@example.org',
  };
  const options = { ...settingsFor(shared, bad), asProcess: true, ready: false };
  await using operator = await namespace.startOperator(ldapAccount, options);
  expect(await operator.waitForExit()).toMatchObject({ code: 2 });
  const lines = operator.output.split('\n');
  for (const name of ['--installation', '--password-length', ...Object.keys(bad).slice(2)])
    expect(lines.filter((line) => line.includes(name))).toHaveLength(1);
});
