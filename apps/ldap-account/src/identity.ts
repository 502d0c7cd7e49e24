import { assertSameName } from '@windlass/credentials';
import { reject, type Handle, type Pass, type Workflow } from '@windlass/runtime';
import type { LDAPServiceAccount } from './resource.ts';
import {
  assertAvailable,
  derivedAccountName,
  directoryId,
  namesFromSpec,
  readAccount,
} from './server/accounts.ts';
import { ldap } from './server/service.ts';

/** What an account is called, and where it is. */
export interface Identity {
  name: string;
  dn: string;
  email: string | undefined;
  serverId: string | undefined;
  /** Whether the entry was there when the pass began. If so, it has this resource's claim. */
  exists: boolean;
}

/** Works out the account's name and DN. It rejects a resource that may not have them, before anything is created. */
export function declareIdentity(workflow: Workflow<LDAPServiceAccount>): Handle<Identity> {
  return workflow.step('Identity', {
    async run(pass) {
      assertAllowed(pass);
      const { name, dn } = await namesFromSpec(pass);
      assertSameAccount(pass.primary, name, dn);
      const entry = await readAccount(pass, dn);
      await assertAvailable(pass, { name, dn }, entry);

      const serverId = await directoryId(pass);
      const { serverId: earlier = serverId } = pass.primary.status ?? {};
      if (earlier !== serverId)
        pass.warn(
          'ServerChanged',
          `This directory has another id, but also ${dn} with its claim. It is used from now on`,
        );

      const { emailDomain } = pass.use(ldap);
      const email = emailDomain && `${name}@${emailDomain}`;
      return { name, dn, email, serverId, exists: entry !== undefined };
    },
  });
}

function assertSameAccount({ status }: LDAPServiceAccount, name: string, dn: string): void {
  assertSameName('status.accountName', {
    recorded: status?.accountName,
    wanted: name,
    field: 'spec.accountName',
  });
  if (status?.dn === undefined || status.dn.toLowerCase() === dn.toLowerCase()) return;
  const advice = 'Restore --installation and LDAP_ACCOUNT_BASE_DN';
  reject('Conflict', `The account is ${status.dn}, but the operator's settings now give ${dn}. ${advice}`);
}

function assertAllowed(pass: Pass<LDAPServiceAccount>): void {
  const { metadata, spec } = pass.primary;
  const { allowedNames, allowedGroups } = pass.use(ldap);
  const refuse = (field: string, name: string, setting: string): never =>
    reject('InvalidSpec', `${field}: ${setting} does not allow "${name}" in namespace ${metadata.namespace}`);
  // The derived name needs no pattern, even once the spec spells it out.
  const derived = derivedAccountName(pass);
  const { accountName = derived } = spec;
  if (accountName !== derived && !allowedNames.allows(accountName, metadata.namespace))
    refuse('spec.accountName', accountName, 'LDAP_ALLOWED_NAMES');
  for (const [index, group] of spec.groups.entries()) {
    if (!allowedGroups.allows(group, metadata.namespace))
      refuse(`spec.groups[${index}]`, group, 'LDAP_ALLOWED_GROUPS');
  }
}
