import type { Handle, Secret, Workflow } from '@windlass/runtime';
import { claimAttribute, claimValues, isOurs, ownerText } from './claim.ts';
import type { Edit, Entry } from './directory.ts';
import { assertAvailable, chosenName, dnOf, type Identity } from './identity.ts';
import type { LDAPServiceAccount } from './resource.ts';
import { directoryOf } from './settings.ts';

/** The account's entry. It waits for the Secret, so that a resource that cannot have one gets no entry either. */
export function accountEntry(
  workflow: Workflow<LDAPServiceAccount>,
  needs: { identity: Handle<Identity>; secret: Handle<Secret> },
): Handle<Identity> {
  return workflow.external('Account', {
    needs,
    id: chosenName,
    observe: async (pass) =>
      directoryOf(pass).read(await dnOf(pass, pass.id), [claimAttribute, 'description', 'mail']),

    async apply(pass, { identity }) {
      const { current, primary } = pass;
      const { name, dn, email } = identity;
      await assertAvailable(pass, dn, current);
      const details = { description: listOf(primary.spec.description), mail: listOf(email) };
      if (current) {
        await directoryOf(pass).modify(dn, ...editsFor(current, details));
        return identity;
      }

      const claim = [
        ...claimValues('owner', [ownerText(pass)]),
        ...claimValues('group', primary.status?.addedGroups ?? []),
      ];
      const names = { uid: [name], cn: [name], sn: [name] };
      await directoryOf(pass).add(dn, {
        objectClass: ['inetOrgPerson'],
        ...names,
        ...details,
        [claimAttribute]: claim,
      });
      if (primary.status?.dn) pass.warn('Recreated', `${dn} had been deleted, and was created again`);
      return identity;
    },

    async delete(pass) {
      const { current, primary } = pass;
      if (primary.spec.deletionPolicy === 'Delete' && isOurs(pass, current))
        await directoryOf(pass).delete(current.dn);
    },
  });
}

function editsFor(entry: Entry, { description, mail }: Record<'description' | 'mail', string[]>): Edit[] {
  const edits: Edit[] = [];
  if (entry.values('description').join('\n') !== description.join('\n'))
    edits.push(['replace', 'description', description]);
  if (entry.values('mail').join().toLowerCase() !== mail.join().toLowerCase())
    edits.push(['replace', 'mail', mail]);
  return edits;
}

/** LDAP has no empty values: an attribute without one is absent. */
function listOf(value: string | undefined): string[] {
  return value ? [value] : [];
}
