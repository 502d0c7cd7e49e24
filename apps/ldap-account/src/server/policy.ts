/** What the directory's password policy (OpenLDAP's `ppolicy`) makes of an account. */
import type { FoundAccount } from '@windlass/credentials/driver';
import { EqualityFilter } from 'ldapts';
import type { Entry } from './entry.ts';
import type { Site } from './site.ts';

export const policyAttributes = ['pwdAccountLockedTime', 'pwdChangedTime', 'pwdPolicySubentry'];

const limits = ['pwdMaxAge', 'pwdLockoutDuration'];
const mostPolicies = 100;

export async function lockAndExpiry(
  site: Site,
  entry: Entry,
): Promise<Pick<FoundAccount, 'isLocked' | 'expiry'>> {
  const [lockedAt, changedAt, policy] = policyAttributes.map((attribute) => entry.values(attribute)[0]);
  if (!lockedAt && !changedAt) return { isLocked: false };
  const policies = await candidates(site, policy);
  // 0, or no value, stands for no limit.
  const durations = (limit: string): number[] =>
    policies.map((each) => Number(each.values(limit)[0]) * 1000 || Infinity);

  // A lock that has run out stays in the entry until the next login. An administrator's lock has the year 0.
  const lockLasts = policies.length === 0 ? Infinity : Math.max(...durations('pwdLockoutDuration'));
  const isLocked = !!lockedAt && (lockedAt.startsWith('0000') || Date.now() < timeOf(lockedAt) + lockLasts);
  const at = changedAt ? timeOf(changedAt) + Math.min(...durations('pwdMaxAge')) : Infinity;
  return { isLocked, expiry: at < Infinity ? { at, isCertain: policy !== undefined } : undefined };
}

/** Only the server's configuration says which policy is the default. So if the entry names none, it may be any. */
async function candidates({ directory, accountBase }: Site, named: string | undefined): Promise<Entry[]> {
  if (named !== undefined) return [await directory.read(named, limits)].filter((entry) => !!entry);
  const isPolicy = new EqualityFilter({ attribute: 'objectClass', value: 'pwdPolicy' });
  return directory.search(await directory.suffixOf(accountBase), isPolicy, limits, mostPolicies);
}

/** Parses a time such as `20270102120000Z`. */
function timeOf(text: string): number {
  return Date.parse(text.replace(/^(....)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:'));
}
