import { isOrphan } from '@windlass/credentials';
import { assertReady, reject, type Attempt, type Handle, type Workflow } from '@windlass/runtime';
import type { Identity } from './identity.ts';
import type { LDAPServiceAccount } from './resource.ts';
import { accountDn, readAccount } from './server/accounts.ts';
import { claimed, claimEdit, isOurs, type AnyPass } from './server/claim.ts';
import type { Directory } from './server/directory.ts';
import type { Entry } from './server/entry.ts';
import { addMember, groupsNamed, hasMember, removeMember } from './server/members.ts';
import { isRefusal, Refusal } from './server/refusal.ts';
import { directoryOf, ldap } from './server/service.ts';

/** Which groups of its spec an account is in. */
export interface Memberships {
  joined: string[];
  missing: string[];
  /** The DNs of the groups that the operator added it to. It was in the others already. */
  added: string[];
}

/**
 * The account's memberships. We record each membership before we add it, and only ever remove recorded ones, so those
 * that an administrator added are safe. The record is in the entry's claim. Status has a copy, in case somebody deletes
 * the entry.
 */
export function declareGroups(
  workflow: Workflow<LDAPServiceAccount>,
  needs: { account: Handle<Identity> },
): Handle<Memberships> {
  return workflow.external('Groups', {
    needs,
    retain: isOrphan,
    async observe(pass) {
      const dn = await accountDn(pass);
      const entry = await readAccount(pass, dn);
      // If somebody deleted the entry, the claim went with it, and status has the only copy.
      if (!entry) return { dn, exists: false, recorded: pass.primary.status?.addedGroups ?? [] };
      return isOurs(pass, entry) ? { dn, exists: true, recorded: claimed(entry, 'group') } : undefined;
    },

    async apply(pass) {
      const { current, primary } = pass;
      // In a plan, a new account's entry has not been made.
      if (!current || !(current.exists || pass.dryRun))
        throw new Error("The account's entry was deleted or taken over just now");
      const { dn, recorded } = current;
      const directory = directoryOf(pass);
      const { found, missing } = await findGroups(pass, primary.spec.groups);
      const wanted = [...found.keys()].map((group) => group.dn);
      // One search for them all could run into the directory's size limit.
      const memberOf: string[] = [];
      for (const group of found.keys()) if (await hasMember(directory, dn, group)) memberOf.push(group.dn);

      const toLeave = recorded.filter((group) => !isAmong(wanted, group));
      const toJoin = [...found].filter(([group]) => !isAmong(memberOf, group.dn));
      const added = wanted.filter((group) => isAmong(recorded, group) || !isAmong(memberOf, group));
      if (toJoin.length > 0) await pass.checkpoint({ dn, addedGroups: [...added, ...toLeave] });
      // One group that refuses a change must not hold up the others.
      const outcomes: Attempt<void>[] = [];
      for (const group of toLeave) outcomes.push(await pass.attempt(() => leave(pass, dn, group)));
      for (const [group, name] of toJoin) {
        const outcome = await pass.attempt(() =>
          pass.effect(`Add ${dn} to ${group.dn}`, () =>
            join(directory, dn, group, isAmong(recorded, group.dn)),
          ),
        );
        if (outcome.state === 'ready' && primary.status?.groups?.includes(name))
          pass.warn('Repaired', `Somebody had taken ${dn} out of ${group.dn}. It is a member again`);
        outcomes.push(outcome);
      }
      if (outcomes.some(({ state }) => state !== 'ready')) {
        // The checkpoint above lists groups that we may have failed to join. Correct it from the claim.
        const entry = await readAccount(pass, dn);
        if (entry) await pass.checkpoint({ addedGroups: claimed(entry, 'group') });
      }
      assertReady(outcomes);
      return { joined: [...found.values()], missing, added };
    },

    async delete(pass) {
      const { dn, exists, recorded } = pass.current;
      for (const group of recorded) await leave(pass, dn, group, exists);
    },

    ready: ({ missing }) =>
      missing.length === 0 ||
      `The directory has no groupOfNames or groupOfUniqueNames named ${missing.join(', ')}. Create it, or take it out of spec.groups`,
  });
}

async function findGroups(
  pass: AnyPass,
  names: string[],
): Promise<{ found: Map<Entry, string>; missing: string[] }> {
  const found = new Map<Entry, string>();
  const missing: string[] = [];
  for (const name of names) {
    const group = await onlyGroupNamed(pass, name);
    if (!group) missing.push(`"${name}"`);
    else if (![...found.keys()].some(({ dn }) => dn === group.dn)) found.set(group, name);
  }
  return { found, missing };
}

async function onlyGroupNamed(pass: AnyPass, name: string): Promise<Entry | undefined> {
  const ambiguous = (groups: string): never =>
    reject('Conflict', `spec.groups: "${name}" is ${groups}. Rename one`);
  const [group, another] = await groupsNamed(directoryOf(pass), pass.use(ldap).groupBase, name).catch(
    (error: unknown) => {
      if (isRefusal(error, 'sizeLimitExceeded')) return ambiguous('the name of several groups');
      throw error;
    },
  );
  return group && another ? ambiguous(`both ${group.dn} and ${another.dn}`) : group;
}

async function join(directory: Directory, dn: string, group: Entry, recorded: boolean): Promise<void> {
  if (!recorded) await directory.modify(dn, ...claimEdit('add', 'group', [group.dn]));
  try {
    await addMember(directory, dn, group);
  } catch (error) {
    // The directory refused, so take the record back. Otherwise, if an administrator added this member later, we would
    // take that membership for ours and remove it.
    if (error instanceof Refusal && !(recorded && (await hasMember(directory, dn, group))))
      await directory.modify(dn, ...claimEdit('delete', 'group', [group.dn]));
    throw error;
  }
}

function leave(pass: AnyPass, dn: string, group: string, hasEntry = true): Promise<void> {
  const directory = directoryOf(pass);
  return pass.effect(`Take ${dn} out of ${group}`, async () => {
    await removeMember(directory, pass.use(ldap).groupBase, dn, group);
    if (hasEntry) await directory.modify(dn, ...claimEdit('delete', 'group', [group]));
  });
}

function isAmong(dns: string[], dn: string): boolean {
  return dns.some((other) => other.toLowerCase() === dn.toLowerCase());
}
