/**
 * An account's memberships. We record each one before we add it, and only ever remove recorded ones, so those that an
 * administrator added are safe. The record is in the entry's claim, with a copy in case somebody deletes the entry.
 */
import { Problem, type Change } from '@windlass/credentials/driver';
import { AddedGroups } from './added-groups.ts';
import { isAmong, type Entry } from './entry.ts';
import { addMember, groupsNamed, groupsWithMember, hasMember, removeMember } from './members.ts';
import { isRefusal, Refusal } from './refusal.ts';
import type { Account, Report, Site } from './site.ts';

type Memberships = Pick<Report, 'groups' | 'addedGroups'>;

/** Looks up each `cn`. Two spellings of one name count once. */
export async function findGroups(
  { directory, groupBase }: Site,
  names: string[],
): Promise<{
  found: { name: string; group: Entry }[];
  missing: string[];
  ambiguous: string[];
  problems: Problem[];
}> {
  const found: { name: string; group: Entry }[] = [];
  const [missing, ambiguous, problems]: [string[], string[], Problem[]] = [[], [], []];
  for (const name of names) {
    const groups = await groupsNamed(directory, groupBase, name);
    const [group] = groups ?? [];
    if (!groups || groups.length > 1) {
      const which = groups ? `: ${groups.map(({ dn }) => dn).join(' and ')}` : '';
      ambiguous.push(name);
      problems.push(
        new Problem('Conflict', `spec.groups: "${name}" names several groups${which}. Rename one`),
      );
    } else if (!group) missing.push(name);
    else if (!found.some((each) => each.group.dn === group.dn)) found.push({ name, group });
  }
  if (missing.length > 0) {
    const problem = `The directory has no groupOfNames or groupOfUniqueNames named "${missing.join('", "')}"`;
    problems.push(new Problem('Waiting', `${problem}. Create it, or take it out of spec.groups`));
  }
  return { found, missing, ambiguous, problems };
}

/** The changes keep `report` up to date as they are made. */
export async function compareGroups(
  site: Site,
  account: Account,
  names: string[],
): Promise<{ changes: Change[]; problems: Problem[]; report: Memberships }> {
  const { directory, records } = site;
  const { dn } = account;
  const { found, missing, ambiguous, problems } = await findGroups(site, names);
  const wanted = found.map(({ group }) => group);
  const added = new AddedGroups(site, account);
  const awaited = await added.follow(wanted, missing);
  const toJoin: typeof found = [];
  // One search for them all could run into the directory's size limit.
  for (const each of found) if (!(await hasMember(directory, dn, each.group))) toJoin.push(each);
  const joined = new Set(found.filter((each) => !toJoin.includes(each)));
  const report = {
    get addedGroups() {
      return added.dns;
    },
    get groups() {
      return found.filter((each) => joined.has(each)).map(({ name }) => name);
    },
  };

  const changes: Change[] = [];
  if (!added.isSaved)
    changes.push({ description: `Update the record of the groups of ${dn}`, make: () => added.save() });
  const staying = [...wanted.map((group) => group.dn), ...awaited];
  for (const group of added.dns)
    if (!isAmong(staying, group) && !(await hasNameIn(site, group, ambiguous)))
      changes.push(leaving(site, dn, group, added));

  let saved: Promise<unknown> | undefined;
  for (const each of toJoin) {
    const { name, group } = each;
    const wasMember = records.groups?.includes(name);
    changes.push({
      description: `Add ${dn} to ${group.dn}`,
      done: wasMember ? `Somebody had taken ${dn} out of ${group.dn}. It is a member again` : undefined,
      async make() {
        const unrecorded = toJoin.map(({ group }) => group.dn).filter((one) => !isAmong(added.dns, one));
        await (saved ??= records.save(dn, [...added.dns, ...unrecorded]));
        await join(site, dn, group, added);
        joined.add(each);
      },
    });
  }
  return { changes, problems, report };
}

/** At the deletion of the account's resource. */
export async function leaveGroups(site: Site, account: Account, isToBeDropped: boolean): Promise<Change[]> {
  const { directory, groupBase, warn } = site;
  const { dn, exists } = account;
  const added = new AddedGroups(site, account);
  await added.follow([]);
  const addedGroups = added.dns;
  const listing =
    exists && isToBeDropped ? await groupsWithMember(directory, groupBase, dn, addedGroups.length + 1) : [];
  const theirs = listing.find((group) => !isAmong(addedGroups, group));
  if (theirs)
    warn('LeftBehind', `${theirs} still lists ${dn}: the operator has no record of adding it there`);
  return addedGroups.map((group) => leaving(site, dn, group, exists ? added : undefined));
}

async function join(site: Site, dn: string, group: Entry, added: AddedGroups): Promise<void> {
  const wasRecorded = isAmong(added.dns, group.dn);
  if (!wasRecorded) await added.add(group);
  try {
    await addMember(site.directory, dn, group);
  } catch (error) {
    // The directory refused, so take the record back. Otherwise, if an administrator added this member later, we would
    // take that membership for ours and remove it.
    if (error instanceof Refusal && !(wasRecorded && (await hasMember(site.directory, dn, group))))
      await added.delete(group.dn);
    throw error;
  }
}

/** `added` is left out if the entry is gone. */
function leaving(site: Site, dn: string, group: string, added: AddedGroups | undefined): Change {
  return {
    description: `Take ${dn} out of ${group}`,
    revokes: true,
    async make() {
      await removeMember(site.directory, site.groupBase, dn, group);
      await added?.delete(group);
    },
  };
}

/** A second group of the same name does not take the account out of the first. */
async function hasNameIn({ directory }: Site, group: string, names: string[]): Promise<boolean> {
  try {
    for (const name of names) if (await directory.hasValue(group, 'cn', name)) return true;
  } catch (error) {
    if (!isRefusal(error, 'noSuchObject')) throw error;
  }
  return false;
}
