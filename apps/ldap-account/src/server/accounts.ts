import { assertSameServer, derivedName, ownerOf } from '@windlass/credentials';
import { reject } from '@windlass/runtime';
import { EqualityFilter } from 'ldapts';
import { claimAttribute, isOurs, ownerValue, type AnyPass } from './claim.ts';
import type { Entry } from './entry.ts';
import { anyGroupWithMember } from './members.ts';
import { directoryOf, ldap } from './service.ts';

/** An account's `uid`, and its entry's DN. */
interface Names {
  name: string;
  dn: string;
}

/** The account's DN. The one in status wins, so that cleanup finds the entry even if spec or settings changed. */
export async function accountDn(pass: AnyPass): Promise<string> {
  return pass.primary.status?.dn ?? (await namesFromSpec(pass)).dn;
}

export function derivedAccountName(pass: AnyPass): string {
  return derivedName(ownerOf(pass), { maxLength: 64, separator: '-' });
}

/** The name and DN that the spec and the settings give. */
export async function namesFromSpec(pass: AnyPass): Promise<Names> {
  const name = pass.primary.spec.accountName ?? derivedAccountName(pass);
  const base = await directoryOf(pass).base(pass.use(ldap).accountBase);
  return { name, dn: `uid=${name},${base.dn}` };
}

/** The `entryUUID` of the accounts' base, which replicas and dumps keep. Returns `undefined` if it is hidden. */
export async function directoryId(pass: AnyPass): Promise<string | undefined> {
  const base = await directoryOf(pass).base(pass.use(ldap).accountBase);
  return base.values('entryUUID')[0];
}

/**
 * Reads an account's claim and these further attributes. Returns `undefined` if there is no such entry. Rejects with
 * `Conflict` if status names another directory, because the account would wrongly look deleted or unclaimed here.
 */
export async function readAccount(
  pass: AnyPass,
  dn: string,
  ...attributes: string[]
): Promise<Entry | undefined> {
  const directory = directoryOf(pass);
  const entry = await directory.readBelow(pass.use(ldap).accountBase, dn, [claimAttribute, ...attributes]);
  // A read silently omits attributes that we may not see, and our own account would look like somebody else's.
  const showsNoClaim = entry?.values(claimAttribute).length === 0;
  if (showsNoClaim && (await directory.hasValue(dn, claimAttribute, ownerValue(pass))))
    throw new Error(`LDAP_BIND_DN needs the right to read ${claimAttribute} of ${dn}`);

  assertSameServer('status.serverId', {
    recorded: pass.primary.status?.serverId,
    // If status has an id and this directory shows none, treat it as another directory.
    found: (await directoryId(pass)) ?? 'hidden',
    isClaimed: entry !== undefined && isOurs(pass, entry),
  });
  return entry;
}

/** Rejects unless the entry is ours, or there is none and one may be made. */
export async function assertAvailable(
  pass: AnyPass,
  { name, dn }: Names,
  entry: Entry | undefined,
): Promise<void> {
  const conflict = (problem: string, remedy: string): never =>
    reject(
      'Conflict',
      `${problem}. Create the resource with another spec.accountName, or ask an administrator of the directory to ${remedy}`,
    );
  if (entry && isOurs(pass, entry)) return;
  if (entry)
    conflict(
      `${dn} exists and is not this resource's`,
      `hand it over with "${claimAttribute}: ${ownerValue(pass)}"`,
    );

  const directory = directoryOf(pass);
  const { accountBase, groupBase } = pass.use(ldap);
  // Applications find an account by its uid, wherever it is, and refuse the login if they find two.
  const uid = new EqualityFilter({ attribute: 'uid', value: name });
  const namesake = await directory.findAny(await directory.suffixOf(accountBase), uid);
  if (namesake) conflict(`${namesake} has the uid ${name} already`, 'rename that entry');

  // A group may list a DN that does not exist, and a new account would get its rights. Skip the check if we are
  // recreating a deleted account, because those memberships are its own.
  const group = pass.primary.status?.dn === undefined && (await anyGroupWithMember(directory, groupBase, dn));
  if (group) conflict(`A new ${dn} would inherit the rights of ${group}, which lists it`, 'take it out');
}
