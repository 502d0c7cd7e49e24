/**
 * Tells which passwords a server has, with as few logins as can be: they are costly, and failed ones lock accounts.
 *
 * A hash that is slow to compute, or that the driver cannot compute, gets a seal in the claim: a keyed digest of the hash
 * together with its password. If either changes, the seal no longer fits. To test a guess against a seal, an attacker
 * also needs the hash, and the key in the Secret.
 */
import { createHmac, hash as digest } from 'node:crypto';
import { secretText, type Secret } from '@windlass/runtime';
import { LRUCache } from 'lru-cache';
import type { FoundAccount, Hash, Passwords } from '../driver/verbs.ts';
import { rotationKeys, sealKeyOf } from '../secret/stored-rotation.ts';
import type { Site } from './site.ts';

/** So that a wrong password costs one failed login, and not one in each pass. */
const failedLogins = new LRUCache<string, true>({ max: 10_000 });

function seal(secret: Secret, password: string, { text }: Hash): string {
  return createHmac('sha256', sealKeyOf(secret))
    .update(JSON.stringify([password, text]))
    .digest('hex');
}

function isSealed({ claim }: FoundAccount, secret: Secret, password: string, hash: Hash): boolean {
  return !!claim && claim.seals.length > 0 && claim.seals.includes(seal(secret, password, hash));
}

/** Returns the account's hash of this password, if that can be told without a login. */
export function hashOf(account: FoundAccount, secret: Secret, password: string): Hash | undefined {
  const { hashes } = account;
  return (
    hashes.find((hash) => isSealed(account, secret, password, hash)) ??
    hashes.find((hash) => hash.isOf?.(password))
  );
}

export function passwordsIn(secret: Secret): string[] {
  const values = secretText(secret);
  return ['password', ...rotationKeys].flatMap((key) => values[key] ?? []).filter(Boolean);
}

/** Whether the Secret has a password of the account. It never logs in. */
export function isPasswordOf(account: FoundAccount, secret: Secret | undefined): boolean {
  return !!secret && passwordsIn(secret).some((password) => hashOf(account, secret, password));
}

/** Whether the account has these passwords and no other. */
export async function holds(
  site: Site,
  account: FoundAccount,
  secret: Secret,
  passwords: Passwords,
): Promise<boolean> {
  const { hashes, isLocked } = account;
  if (hashes.length === 0 || hashes.some(({ isUnfit }) => isUnfit)) return false;
  const known =
    hashes.length === passwords.length ? passwords.map((password) => hashOf(account, secret, password)) : [];
  if (known.length > 0 && hashes.every((hash) => known.includes(hash))) {
    if (!hasHiddenHash(account) || site.pass.dryRun) return true;
    return !isLocked && logsIn(site, account, passwords[0]);
  }

  const [hash, another] = hashes;
  if (!hash || another || passwords.length > 1 || hash.isOf || hash.isSeveral || isLocked) return false;
  // The seal of the empty password shows that we know this hash. So it is of another password.
  return !isSealed(account, secret, '', hash) && logsIn(site, account, passwords[0]);
}

/** A plan never logs in. */
export async function logsIn(
  { driver, pass }: Site,
  account: FoundAccount,
  password: string,
): Promise<boolean> {
  const key = loginKey(account, password);
  if (pass.dryRun || failedLogins.has(key)) return false;
  const works = await driver.accounts.accepts(account, password);
  // A hidden hash does not show when somebody has put the password right.
  if (!works) failedLogins.set(key, true, hasHiddenHash(account) ? { ttl: 60_000 } : {});
  return works;
}

export function forgetFailedLogin(account: FoundAccount, password: string): void {
  failedLogins.delete(loginKey(account, password));
}

function loginKey({ title, hashes }: FoundAccount, password: string): string {
  return digest('sha256', JSON.stringify([title, hashes, password]));
}

export function hasHiddenHash({ hashes }: FoundAccount): boolean {
  return hashes.some(({ isHidden }) => isHidden);
}

/** The seals for an account that has just these passwords. Throws if the driver can tell that it does not. */
export function sealsFor(account: FoundAccount, secret: Secret, passwords: Passwords): string[] {
  return passwords.flatMap((password, index) => {
    const unknown = account.hashes[index]?.isOf ? undefined : account.hashes[index];
    const hash = hashOf(account, secret, password) ?? unknown;
    if (!hash) throw new Error(`The server does not keep the password that was set for ${account.title}`);
    if (hash.isQuick) return [];
    const marksHash = !hash.isOf && passwords.length === 1;
    return [...(marksHash ? [seal(secret, '', hash)] : []), seal(secret, password, hash)];
  });
}
