import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Secret, secretText } from '@windlass/runtime';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import type { Chapter } from './chapter.ts';

export const servers = ['slapd'];

export const chapter: Chapter = async (stage) => {
  const example = (file: string): Promise<string> => readFile(join(stage.folder, 'examples', file), 'utf8');
  const adminPassword = randomUUID();
  const ldap = await stage.ldap({
    // The operator's own account is the file's last entry.
    ldif: `${await example('directory.ldif')}userPassword: ${adminPassword}`,
    access: [
      await example('access.conf'),
      'access to attrs=userPassword by * auth',
      'access to * by users read',
    ],
  });
  await stage.startOperator({
    flags: ['--installation', 'demo'],
    env: {
      LDAP_URL: ldap.clusterUrl,
      LDAP_TLS_CA_FILE: { file: ldap.ca },
      LDAP_BIND_DN: `cn=ldap-account,${ldap.baseDn}`,
      LDAP_BIND_PASSWORD: adminPassword,
      LDAP_ACCOUNT_BASE_DN: `ou=services,${ldap.baseDn}`,
      LDAP_GROUP_BASE_DN: `ou=groups,${ldap.baseDn}`,
      LDAP_ALLOWED_GROUPS: 'developers',
      LDAP_ALLOWED_NAMES: 'svc-*',
    },
  });
  const namespace = await stage.applyExample('builder.yaml');
  const credentials = async (): Promise<{ dn: string; password: string }> => {
    const { 'bind-dn': dn = '', password = '' } = secretText(await namespace.get(Secret, 'ldap-sa-builder'));
    return { dn, password };
  };

  await stage.step('Wait until the LDAPServiceAccount is Ready', async () => {
    const { status } = await namespace.waitForReady(LDAPServiceAccount, 'builder');
    return status?.dn;
  });
  await stage.step('Bind with the Secret, and find the account in its group', async () => {
    const { dn, password } = await credentials();
    await using client = await ldap.connect(dn, password);
    const group = `cn=developers,ou=groups,${ldap.baseDn}`;
    if (!(await client.compare(group, 'member', dn))) throw new Error(`${group} does not list ${dn}`);
    return group;
  });
  await stage.step('Rotate the password, and bind with the new one and the old one', async () => {
    const { dn, password: old } = await credentials();
    await namespace.annotate(LDAPServiceAccount, 'builder', { 'windlass.dev/rotate': 'demo' });
    await namespace.waitFor(Secret, 'ldap-sa-builder', (secret) => secretText(secret).password !== old);
    for (const password of [old, (await credentials()).password])
      if (!(await ldap.canBind(dn, password))) throw new Error(`${dn} refused one of its passwords`);
    return 'The old one works for another 10 minutes';
  });

  return [
    'kubectl -n demo get ldapserviceaccounts -o wide',
    `kubectl -n demo patch ldapserviceaccount builder --type merge -p '{"spec":{"groups":["admins"]}}'`,
  ];
};
