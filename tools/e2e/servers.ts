/** `npm run servers`: keeps one set of servers up, which every `npm run e2e` in this checkout then uses. */
import { backend, sharedCluster } from '@windlass/testing';
import { appFolder, appNames } from '../build/apps.ts';
import { interrupted, runTool } from '../setup/tool.ts';
import { keepServers, keptServers } from './kept-servers.ts';
import { offerServers } from './run.ts';

await runTool(async () => {
  if (backend() === 'kind') throw new Error('WINDLASS_BACKEND is kind: use "npm run e2e:kind -- --keep".');
  const running = keptServers();
  const socket = running ?? (await offerServers(appNames().map((name) => appFolder(name))));
  process.env.WINDLASS_SERVERS = socket;
  console.log(`export KUBECONFIG=${(await sharedCluster()).access.kubeconfig}`);
  if (running) {
    console.log('The servers of this checkout are up already.');
    return 0;
  }
  keepServers(socket);
  console.log('The control plane is up. Other servers start when a test asks. Ctrl-C stops all.');
  await interrupted();
  return 0;
});
