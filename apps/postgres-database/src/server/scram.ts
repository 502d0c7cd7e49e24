import { createHmac, hash, pbkdf2Sync, randomBytes } from 'node:crypto';
import { PasswordRefused } from '@windlass/credentials/driver';

const iterations = 4096;

/** Some clients replace or drop these before they log in, and others do not. */
const invisible = /[\p{Default_Ignorable_Code_Point}\u1806]|(?! )\p{Space_Separator}/u;

/** Returns what the server stores for a password (RFC 5802). We send that, so no password gets into the server's log. */
export function scramVerifier(password: string): string {
  if (invisible.test(password) || password !== password.normalize('NFKC'))
    throw new PasswordRefused(
      "PostgreSQL's clients disagree on a password that has an invisible character, such as a byte order mark, or that is not in Unicode's form NFKC. Choose another",
    );
  const salt = randomBytes(16);
  const salted = pbkdf2Sync(password, salt, iterations, 32, 'sha256');
  const key = (name: string): Buffer => createHmac('sha256', salted).update(name).digest();
  const keys = `${hash('sha256', key('Client Key'), 'base64')}:${key('Server Key').toString('base64')}`;
  return `SCRAM-SHA-256$${iterations}:${salt.toString('base64')}$${keys}`;
}
