import { createHash, randomBytes } from 'node:crypto';
import type { Hash } from '@windlass/credentials/driver';

const scheme = '{SSHA}';
const digestLength = 20;

/** A `userPassword` value in the strongest scheme that every OpenLDAP has. */
export function saltedHash(password: string, salt: Buffer = randomBytes(16)): string {
  const digest = createHash('sha1').update(password).update(salt).digest();
  return scheme + Buffer.concat([digest, salt]).toString('base64');
}

function isSaltedHash(value: string): boolean {
  return value.toUpperCase().startsWith(scheme);
}

/** Whether `value` is a salted hash of this password. */
export function isHashOf(value: string, password: string): boolean {
  const encoded = value.slice(scheme.length);
  const salt = Buffer.from(encoded, 'base64').subarray(digestLength);
  return isSaltedHash(value) && saltedHash(password, salt) === scheme + encoded;
}

/** A value that names no scheme is the password itself. */
export function isClear(value: string): boolean {
  return !/^\{(?!cleartext\})[\w.-]+\}/i.test(value);
}

/**
 * We compute salted SHA-1 again. The values of any other scheme, such as Argon2, count as one hash: if `password-hash`
 * lists several schemes, one password has a value in each.
 */
export function hashesIn(values: string[]): Hash[] {
  if (values.every(isSaltedHash))
    return values.map((text) => ({ text, isQuick: true, isOf: (password) => isHashOf(text, password) }));
  const [text, isSeveral, isUnfit] = [values.toSorted().join(), values.length > 1, values.some(isClear)];
  const isOf = isUnfit && !isSeveral ? (password: string): boolean => password === text : undefined;
  return [{ text, isSeveral, isUnfit, isOf }];
}
