import { derivedName, ownerOf } from '@windlass/credentials';
import { reject, type Handle, type Pass, type Workflow } from '@windlass/runtime';
import { claimAttribute, claimValues, isOurs, ownerText, type AnyPass } from './claim.ts';
import type { Entry } from './directory.ts';
import { groupsListing } from './group.ts';
import type { LDAPServiceAccount } from './resource.ts';
import { directoryOf, ldap } from './settings.ts';

/** What an account is called. */
export interface Identity {
  name: string;
  dn: string;
  email: string | undefined;
}

/** Settles the account's names, and refuses what the resource may not have before anything is made for it. */
export function accountIdentity(workflow: Workflow<LDAPServiceAccount>): Handle<Identity> {
  return workflow.step('Identity', {
    async run(pass) {
      assertAllowed(pass);
      const { status } = pass.primary;
      const { name, dn } = await namesFor(pass);
      if (status?.dn === undefined) {
        await assertAvailable(pass, dn, await directoryOf(pass).read(dn, [claimAttribute]));
      } else if (status.dn.toLowerCase() !== dn.toLowerCase()) {
        const advice = 'Restore --installation and LDAP_ACCOUNT_BASE_DN';
        reject(
          'Conflict',
          `The account is ${status.dn}, but the operator's settings now give ${dn}. ${advice}`,
        );
      }
      const { emailDomain } = pass.use(ldap);
      return { name, dn, email: emailDomain && `${name}@${emailDomain}` };
    },
  });
}

/** Where the account is. Status comes first, because cleanup must find it whatever became of spec and settings. */
export async function dnOf(pass: AnyPass): Promise<string> {
  // Asked in any case: this throws if the base is hidden, where every account would look deleted.
  const { dn } = await namesFor(pass);
  return pass.primary.status?.dn ?? dn;
}

/** Rejects unless the entry is ours, or there is none and one may be made. */
export async function assertAvailable(pass: AnyPass, dn: string, entry: Entry | undefined): Promise<void> {
  const advice =
    'Create the resource with another spec.accountName, or ask an administrator of the directory';
  if (entry && !isOurs(pass, entry)) {
    const claim = `${claimAttribute}: ${claimValues('owner', [ownerText(pass)]).join()}`;
    reject('Conflict', `${dn} exists and is not this resource's. ${advice} to hand it over with "${claim}"`);
  }
  // An account that somebody deleted is not new: the groups that still list it were its own.
  if (entry || pass.primary.status?.dn !== undefined) return;
  const directory = directoryOf(pass);
  const [group] = await groupsListing(directory, await directory.suffixOf(pass.use(ldap).groupBase), dn);
  if (group)
    reject(
      'Conflict',
      `A new ${dn} would inherit the rights of ${group}, which lists it. ${advice} to take it out`,
    );
}

function assertAllowed({ primary: { metadata, spec }, use }: Pass<LDAPServiceAccount>): void {
  const { allowedNames, allowedGroups } = use(ldap);
  const refuse = (field: string, name: string, setting: string): never =>
    reject('InvalidSpec', `${field}: ${setting} does not allow "${name}" in namespace ${metadata.namespace}`);
  if (spec.accountName !== undefined && !allowedNames.allows(spec.accountName, metadata.namespace))
    refuse('spec.accountName', spec.accountName, 'LDAP_ALLOWED_NAMES');
  for (const [index, group] of spec.groups.entries()) {
    if (!allowedGroups.allows(group, metadata.namespace))
      refuse(`spec.groups[${index}]`, group, 'LDAP_ALLOWED_GROUPS');
  }
}

async function namesFor(pass: AnyPass): Promise<{ name: string; dn: string }> {
  const name = pass.primary.spec.accountName ?? derivedName(ownerOf(pass), { maxLength: 64, separator: '-' });
  return { name, dn: `uid=${name},${await directoryOf(pass).spelling(pass.use(ldap).accountBase)}` };
}
