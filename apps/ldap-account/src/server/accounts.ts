import { Problem, type Claim } from '@windlass/credentials/driver';
import { EqualityFilter } from 'ldapts';
import { claimAttribute, claimed, claimIn, claimValues, valuesOf } from './claim.ts';
import { detailAttributes, listOf } from './details.ts';
import { isAmong } from './entry.ts';
import { findGroups } from './groups.ts';
import { hashesIn } from './hashes.ts';
import { groupsWithMember, removeMember } from './members.ts';
import { lockAndExpiry, policyAttributes } from './policy.ts';
import { isRefusal } from './refusal.ts';
import type { Account, Site, Wanted } from './site.ts';

const attributes = [claimAttribute, 'userPassword', ...detailAttributes, ...policyAttributes];

export async function findAccount(site: Site, name: string): Promise<Account> {
  const { directory, accountBase, emailDomain, records, owner } = site;
  const dn = await dnOf(site, name);
  const entry = await directory.readBelow(accountBase, dn, attributes);
  // A read silently omits attributes that we may not see, and our own account would look like somebody else's.
  const showsNoClaim = entry?.values(claimAttribute).length === 0;
  if (showsNoClaim && (await directory.hasValue(dn, claimAttribute, claimValues('owner', [owner]).join())))
    throw new Error(`LDAP_BIND_DN needs the right to read ${claimAttribute} of ${dn}`);

  return {
    ...{ name, dn, title: dn, entry, exists: !!entry, isMarked: false },
    mail: emailDomain && `${name}@${emailDomain}`,
    claim: entry && claimIn(entry),
    hashes: hashesIn(entry?.values('userPassword') ?? []),
    addedGroups: entry ? claimed(entry, 'group') : (records.addedGroups ?? []),
    ...(entry ? await lockAndExpiry(site, entry) : { isLocked: false }),
  };
}

async function dnOf({ directory, accountBase, records }: Site, name: string): Promise<string> {
  const dn = `uid=${name},${(await directory.base(accountBase)).dn}`;
  if (records.dn === undefined || isAmong([records.dn], dn)) return dn;
  if (records.isLeaving) return records.dn;
  const advice = 'Restore --installation and LDAP_ACCOUNT_BASE_DN';
  throw new Problem(
    'Conflict',
    `The account is ${records.dn}, but the operator's settings now give ${dn}. ${advice}`,
  );
}

export async function whyUnavailable(
  site: Site,
  account: Account,
  wanted: Wanted,
): Promise<string | undefined> {
  const { directory, accountBase, groupBase } = site;
  const { name, dn, exists, addedGroups } = account;
  if (exists) return undefined;
  const advice = 'Ask an administrator of the directory to';

  // Applications find an account by its uid, wherever it is, and refuse the login if they find two.
  const uid = new EqualityFilter({ attribute: 'uid', value: name });
  const [namesake] = await directory.search(await directory.suffixOf(accountBase), uid, undefined, 1);
  if (namesake) return `${namesake.dn} has the uid ${name} already. ${advice} rename that entry`;

  // A group may list a DN that does not exist, and a new account would get its rights.
  const harmless = [...(await dnsOf(site, wanted)), ...addedGroups];
  const listing = await groupsWithMember(directory, groupBase, dn, harmless.length === 0 ? 1 : undefined);
  const group = listing.find((each) => !isAmong(harmless, each));
  return group && `A new ${dn} would inherit the rights of ${group}, which lists it. ${advice} take it out`;
}

export async function createAccount(
  site: Site,
  account: Account,
  wanted: Wanted,
  claim: Claim,
): Promise<void> {
  const { directory, groupBase } = site;
  const { name, dn, mail, addedGroups } = account;
  // Only the records speak of these groups, so the account must not start in one that it may not ask for.
  const staying = addedGroups.length > 0 ? await dnsOf(site, wanted) : [];
  account.addedGroups = addedGroups.filter((group) => isAmong(staying, group));
  for (const group of addedGroups)
    if (!isAmong(staying, group)) await removeMember(directory, groupBase, dn, group);

  try {
    await directory.add(dn, {
      objectClass: ['inetOrgPerson'],
      uid: [name],
      cn: [name],
      sn: [name],
      description: listOf(wanted.description),
      mail: listOf(mail),
      [claimAttribute]: [...valuesOf(claim), ...claimValues('group', account.addedGroups)],
    });
  } catch (error) {
    if (!isRefusal(error, 'entryAlreadyExists')) throw error;
    throw new Problem(
      'Conflict',
      `${dn} was made by somebody else just now, or LDAP_BIND_DN may not read it`,
    );
  }
}

async function dnsOf(site: Site, { groups }: Wanted): Promise<string[]> {
  return (await findGroups(site, groups)).found.map(({ group }) => group.dn);
}
