import { isOrphan } from '@windlass/credentials';
import { reject, type Handle, type Secret, type Workflow } from '@windlass/runtime';
import type { Identity } from './identity.ts';
import type { LDAPServiceAccount } from './resource.ts';
import { accountDn, assertAvailable, readAccount } from './server/accounts.ts';
import { claimAttribute, claimed, claimValues, isOurs, ownerValue, type AnyPass } from './server/claim.ts';
import type { Edit, Entry } from './server/entry.ts';
import { anyGroupWithMember } from './server/members.ts';
import { isRefusal } from './server/refusal.ts';
import { directoryOf, ldap } from './server/service.ts';

const details = ['description', 'mail'] as const;

/** The attributes that the spec and the settings give. If a value is `undefined`, others may set that attribute. */
type Details = Record<(typeof details)[number], string | undefined>;

/** The account's entry. It waits for the Secret, so that a resource that cannot have one gets no entry either. */
export function declareAccount(
  workflow: Workflow<LDAPServiceAccount>,
  needs: { identity: Handle<Identity>; secret: Handle<Secret> },
): Handle<Identity & Details> {
  return workflow.external('Account', {
    needs,
    retain: isOrphan,
    observe: async (pass) => readAccount(pass, await accountDn(pass), ...details),

    async apply(pass, { identity }) {
      const { current, primary } = pass;
      await assertAvailable(pass, identity, current);
      const wanted = { description: primary.spec.description, mail: identity.email };
      await (current ? update(pass, current, wanted) : create(pass, identity, wanted));
      return { ...identity, ...wanted };
    },

    async delete(pass) {
      const { current, primary } = pass;
      if (isOurs(pass, current)) {
        if (primary.spec.deletionPolicy === 'Delete') await remove(pass, current);
      } else if (primary.status?.dn !== undefined) {
        const left = `${current.dn} is left, with its password and memberships`;
        pass.warn('LeftBehind', `${left}, because it does not have this resource's claim`);
      }
    },
  });
}

async function create(pass: AnyPass, { name, dn }: Identity, { description, mail }: Details): Promise<void> {
  const { status } = pass.primary;
  try {
    await directoryOf(pass).add(dn, {
      objectClass: ['inetOrgPerson'],
      uid: [name],
      cn: [name],
      sn: [name],
      description: listOf(description),
      mail: listOf(mail),
      [claimAttribute]: [ownerValue(pass), ...claimValues('group', status?.addedGroups ?? [])],
    });
  } catch (error) {
    if (!isRefusal(error, 'entryAlreadyExists')) throw error;
    reject('Conflict', `${dn} was made by somebody else just now, or LDAP_BIND_DN may not read it`);
  }
  if (status?.dn) pass.warn('Recreated', `${dn} had been deleted, and was created again`);
}

/**
 * Updates `description` and `mail`. Status holds the values that we wrote last time, which answers two questions.
 *
 * 1. If the attribute is no longer wanted, is the entry's value ours to remove? Only if status has the same value.
 * 2. Is this change a repair? It is if the wanted value has not changed, because then somebody edited the entry.
 */
async function update(pass: AnyPass, entry: Entry, wanted: Details): Promise<void> {
  const { status = {} } = pass.primary;
  const outdated = details.filter((attribute) => {
    const value = wanted[attribute];
    if (value !== undefined) return !hasOnlyValue(entry, attribute, value);
    return !!status[attribute] && hasOnlyValue(entry, attribute, status[attribute]);
  });
  const edits = outdated.map((attribute): Edit => ['replace', attribute, listOf(wanted[attribute])]);
  await directoryOf(pass).modify(entry.dn, ...edits);

  const repaired = outdated.filter((attribute) => wanted[attribute] === status[attribute]);
  if (repaired.length > 0)
    pass.warn(
      'Repaired',
      `Somebody had changed the ${repaired.join(' and ')} of ${entry.dn}. It is set back`,
    );
}

async function remove(pass: AnyPass, entry: Entry): Promise<void> {
  const { dn } = entry;
  const directory = directoryOf(pass);
  await directory.delete(dn);
  // Ignore the groups in the claim. There are some only in a plan, where `Groups` has not really left them.
  const group = await anyGroupWithMember(directory, pass.use(ldap).groupBase, dn, claimed(entry, 'group'));
  if (group)
    pass.warn('LeftBehind', `${group} still lists ${dn}: the operator has no record of adding it there`);
}

function hasOnlyValue(entry: Entry, attribute: keyof Details, value: string): boolean {
  const found = entry.values(attribute).join('\n');
  return attribute === 'mail' ? found.toLowerCase() === value.toLowerCase() : found === value;
}

/** LDAP has no empty values: an attribute without one is absent. */
function listOf(value: string | undefined): string[] {
  return value ? [value] : [];
}
