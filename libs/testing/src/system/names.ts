import { randomBytes } from 'node:crypto';

/** `prefix` and a random ending, for something that tests running side by side must not share. */
export function uniqueName(prefix: string): string {
  return `${prefix}-${randomBytes(4).toString('hex')}`;
}
