/** `npm run servers`: keeps one set of servers up, which every `npm run e2e` in this checkout then uses. */
import { sharedCluster, stopEverything } from '@windlass/testing';
import { interrupted } from '../setup/interrupt.ts';
import { keepServers, keptServers, offerServers } from './kept-servers.ts';

const running = keptServers();
process.env.WINDLASS_SERVERS = running ?? (await offerServers());
const cluster = await sharedCluster();
console.log(`export KUBECONFIG=${cluster.access.kubeconfig}`);

if (running) {
  console.log('The servers of this checkout are up already.');
} else {
  keepServers(process.env.WINDLASS_SERVERS);
  console.log(
    'The control plane is up. MySQL, MariaDB and OpenLDAP start when a test asks. Ctrl-C stops all.',
  );
  await interrupted();
}
await stopEverything();
