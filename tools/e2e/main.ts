/** `npm run e2e`: runs Jest on the e2e suite, with servers that its workers share. */
import { runTool } from '../setup/tool.ts';
import { runJest } from './jest.ts';
import { keptServers, offerServers } from './kept-servers.ts';

await runTool(async () => {
  const kept = keptServers();
  if (kept) console.log('Using the servers of "npm run servers".');
  return runJest(kept ?? (await offerServers()), process.argv.slice(2));
});
