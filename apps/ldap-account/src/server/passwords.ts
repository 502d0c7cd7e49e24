import { OnePasswordOnly, PasswordRefused, type Passwords } from '@windlass/credentials/driver';
import type { Directory } from './directory.ts';
import { saltedHash } from './hashes.ts';
import { isRefusal } from './refusal.ts';

const attribute = 'userPassword';

export async function setPasswords(directory: Directory, dn: string, passwords: Passwords): Promise<void> {
  const [password, second] = passwords;
  const storeHashes = (): Promise<void> =>
    directory.modify(dn, ['replace', attribute, passwords.map((each) => saltedHash(each))]);
  try {
    // The directory's own way to set a password replaces all others, so two are hashed here.
    await (second === undefined ? directory.setPassword(dn, password) : storeHashes());
  } catch (error) {
    if (!isRefusal(error, 'constraintViolation')) throw error;
    throw second === undefined ? new PasswordRefused(error.message) : new OnePasswordOnly();
  }

  const stored = (await directory.read(dn, [attribute]))?.values(attribute) ?? [];
  // Otherwise every pass would set the password.
  if (stored.length === 0) throw new Error(`LDAP_BIND_DN needs the right to read ${attribute} of ${dn}`);
  // Only a directory with `password-hash {CLEARTEXT}` does this.
  if (stored.includes(password)) await storeHashes();
}
