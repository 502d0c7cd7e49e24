import type { Environment } from '@windlass/testing';
import { server } from './server.ts';
import { administer } from './subject.ts';

export const servers = [server];

/** What `npm run dev` starts the operator with. It is a local process, even on kind. */
export async function settings(): Promise<Environment> {
  const { env, processEnv } = await administer(await server.start());
  return { ...env, ...processEnv };
}
