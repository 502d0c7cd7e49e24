/** `npm run e2e`: runs Jest on the e2e suite, with servers that its workers share. */
import { backend } from '@windlass/testing';
import { runTool } from '../setup/tool.ts';
import { runJest } from './jest.ts';
import { keptServers, offerServers } from './kept-servers.ts';

await runTool(async () => {
  if (backend() === 'kind') throw new Error('WINDLASS_BACKEND is kind: use "npm run e2e:kind".');
  const kept = keptServers();
  if (kept) console.log('Using the servers of "npm run servers".');
  return runJest(kept ?? (await offerServers()), process.argv.slice(2));
});
