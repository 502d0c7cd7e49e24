import { startMySQL, type Environment } from '@windlass/testing';
import { createAdmin } from './admin.ts';

/** What `npm run dev` starts the operator with. */
export async function settings(): Promise<Environment> {
  return createAdmin(await startMySQL());
}
