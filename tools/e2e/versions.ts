/** Prints the back end and the servers' versions. Nx runs an `e2e` target again when they change. */
import { chooseBackend, prepareServers } from '@windlass/testing';
import { appNames } from '../build/apps.ts';
import { runTool } from '../setup/tool.ts';
import { allServers, serversOf } from './suites.ts';

await runTool(async () => {
  const servers = [...allServers, ...(await serversOf(appNames()))];
  const backend = await chooseBackend(servers);
  console.log(JSON.stringify({ backend, ...(await prepareServers(servers)) }));
  return 0;
});
