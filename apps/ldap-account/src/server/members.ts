import { AndFilter, EqualityFilter, OrFilter, type Filter } from 'ldapts';
import type { Directory } from './directory.ts';
import type { Entry } from './entry.ts';
import { isRefusal } from './refusal.ts';

/** Each class of group lists its members in an attribute of its own. */
const classes = { groupOfNames: 'member', groupOfUniqueNames: 'uniqueMember' };

/**
 * Finds groups by `cn`, or returns `undefined` if there are too many. Their members are never read: a group can have
 * thousands, and only the directory can compare two DNs.
 */
export async function groupsNamed(
  directory: Directory,
  base: string,
  cn: string,
): Promise<Entry[] | undefined> {
  const isGroup = new OrFilter({ filters: Object.keys(classes).map((name) => equal('objectClass', name)) });
  try {
    return await directory.search(base, new AndFilter({ filters: [equal('cn', cn), isGroup] }), [
      'objectClass',
      'entryUUID',
    ]);
  } catch (error) {
    if (isRefusal(error, 'sizeLimitExceeded')) return undefined;
    throw error;
  }
}

/** A group keeps its id when it is renamed or moved. The directory's access rules may hide it. */
export function idOf(group: Entry): string | undefined {
  return group.values('entryUUID')[0]?.toLowerCase();
}

/** Looks anywhere in the tree that holds `base`. */
export async function groupWithId(
  directory: Directory,
  base: string,
  id: string,
): Promise<Entry | undefined> {
  return (await directory.search(await directory.suffixOf(base), equal('entryUUID', id), ['entryUUID']))[0];
}

/** The DNs of the groups that list a member, anywhere in the tree that holds `base`. The member need not exist. */
export async function groupsWithMember(
  directory: Directory,
  base: string,
  member: string,
  atMost?: number,
): Promise<string[]> {
  const filter = new OrFilter({
    filters: Object.values(classes).map((attribute) => equal(attribute, member)),
  });
  return (await directory.search(await directory.suffixOf(base), filter, undefined, atMost)).map(
    ({ dn }) => dn,
  );
}

export function addMember(directory: Directory, member: string, group: Entry): Promise<void> {
  return directory.modify(group.dn, ['add', memberAttribute(group), [member]]);
}

export function hasMember(directory: Directory, member: string, group: Entry): Promise<boolean> {
  return directory.hasValue(group.dn, memberAttribute(group), member);
}

/** Does nothing if the group or the member has gone. */
export async function removeMember(
  directory: Directory,
  base: string,
  member: string,
  dn: string,
): Promise<void> {
  const group = await directory.readBelow(base, dn, ['objectClass']);
  if (!group) return;
  const attribute = memberAttribute(group);
  try {
    await directory.modify(dn, ['delete', attribute, [member]]);
  } catch (error) {
    if (isRefusal(error, 'noSuchAttribute')) return;
    // We record a membership before we add it, so this may be a group that never let us add the member.
    if (isRefusal(error, 'insufficientAccessRights') && !(await hasMember(directory, member, group))) return;
    if (!isRefusal(error, 'objectClassViolation')) throw error;
    // A group must have a member. We replace the last one with the empty DN, which names nobody.
    await directory.modify(dn, ['add', attribute, ['']], ['delete', attribute, [member]]);
  }
}

function memberAttribute(group: Entry): string {
  const unique = group.values('objectClass').some((name) => name.toLowerCase() === 'groupofuniquenames');
  return unique ? classes.groupOfUniqueNames : classes.groupOfNames;
}

function equal(attribute: string, value: string): Filter {
  return new EqualityFilter({ attribute, value });
}
