import { createHmac } from 'node:crypto';
import type { Secret } from '@windlass/runtime';

/**
 * Proof, to be kept in a claim, that a hash on the server is that of a password. It stops matching when either
 * changes, so drift shows without a login. Testing a guess against it takes the Secret's UID and the hash too.
 */
export function seal(secret: Secret, password: string, serverHash: string): string {
  return createHmac('sha256', secret.metadata.uid)
    .update(JSON.stringify([password, serverHash]))
    .digest('hex');
}
