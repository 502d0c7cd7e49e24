/** Computes the servers' password hashes again, so that a password can be checked without a login. */
import { hash } from 'node:crypto';

/** More would block the process for too long. */
const mostRounds = 50_000;

/** Returns `undefined` for a plugin whose hash we cannot compute. */
export function checkFor(plugin: string, stored: Buffer): ((password: string) => boolean) | undefined {
  const text = stored.toString('latin1');
  if (plugin === 'mysql_native_password')
    return (password) => text === `*${hash('sha1', hash('sha1', password, 'buffer')).toUpperCase()}`;
  if (plugin !== 'caching_sha2_password' && plugin !== 'sha256_password') return undefined;

  // `$A$<thousands of rounds>$<salt><digest>`, or `$5$<salt>$<digest>`.
  const [, thousands = '5', salt = '', digest] = /^\$(?:A\$(\w{3})|5)\$(.{20})\$?(.{43})$/s.exec(text) ?? [];
  const rounds = 1000 * parseInt(thousands, 16);
  if (rounds > mostRounds) return undefined;
  return (password) =>
    !!digest && shaCrypt(Buffer.from(password), Buffer.from(salt, 'latin1'), rounds) === digest;
}

/** "Unix crypt using SHA-256". Libraries cut the salt to 16 characters, and MySQL's has 20. */
function shaCrypt(password: Buffer, salt: Buffer, rounds: number): string {
  const sha = (...parts: Buffer[]): Buffer => hash('sha256', Buffer.concat(parts), 'buffer');
  const repeated = (bytes: Buffer, times: number): Buffer => Buffer.alloc(bytes.length * times, bytes);
  const { length } = password;

  const alternate = sha(password, salt, password);
  const byBits: Buffer[] = [];
  for (let bits = length; bits > 0; bits >>= 1) byBits.push(bits & 1 ? alternate : password);
  let digest = sha(password, salt, Buffer.alloc(length, alternate), ...byBits);

  const ofPassword = Buffer.alloc(length, sha(repeated(password, length)));
  const ofSalt = Buffer.alloc(salt.length, sha(repeated(salt, 16 + digest.readUInt8(0))));
  const nothing = Buffer.alloc(0);
  for (let round = 0; round < rounds; round++) {
    const [first, last] = round % 2 ? [ofPassword, digest] : [digest, ofPassword];
    digest = sha(first, round % 3 ? ofSalt : nothing, round % 7 ? ofPassword : nothing, last);
  }
  return encoded(digest);
}

const alphabet = './0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** The digest's bytes, from the least significant to the most. */
const byteOrder = [
  20, 10, 0, 11, 1, 21, 2, 22, 12, 23, 13, 3, 14, 4, 24, 5, 25, 15, 26, 16, 6, 17, 7, 27, 8, 28, 18, 29, 19,
  9, 30, 31,
];

/** Six bits to a character, the lowest first. */
function encoded(digest: Buffer): string {
  const number = byteOrder.reduceRight((sum, index) => (sum << 8n) | BigInt(digest.readUInt8(index)), 0n);
  return Array.from({ length: 43 }, (_, index) => alphabet[Number((number >> BigInt(6 * index)) & 63n)]).join(
    '',
  );
}
