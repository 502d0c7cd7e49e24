import { startLDAP, type Environment } from '@windlass/testing';
import { documented, settingsFor } from './directory.ts';

/** What `npm run dev` starts the operator with. */
export async function settings(): Promise<Environment> {
  return settingsFor(await startLDAP(documented())).env;
}
