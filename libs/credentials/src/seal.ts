import { createHmac } from 'node:crypto';
import type { Secret } from '@windlass/runtime';

/**
 * Proof, to be kept in a claim, that a hash on the server is that of a password. It stops matching when either
 * changes, so drift shows without a login. Keyed with the Secret's UID, it is of no use for testing guesses.
 */
export function seal(secret: Secret, password: string, serverHash: string): string {
  return createHmac('sha256', secret.metadata.uid)
    .update(JSON.stringify([password, serverHash]))
    .digest('hex');
}
