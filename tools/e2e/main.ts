/** `npm run e2e`: runs the specs that Jest's arguments pick, and builds just their operators, without Nx's cache. */
import { chooseBackend } from '@windlass/testing';
import { buildApp } from '../build/apps.ts';
import { controlPlane, runTool } from '../setup/tool.ts';
import { keptServers } from './kept-servers.ts';
import { runJest, runSpecs } from './run.ts';
import { operatorsFor, serversOf, workspaceRun } from './suites.ts';

await runTool(async () => {
  const jestArgs = process.argv.slice(2);
  const operators = operatorsFor(jestArgs);
  await Promise.all(operators.map((name) => buildApp(name)));
  const run = await workspaceRun(operators, jestArgs);
  if ((await chooseBackend(controlPlane)) === 'kind') return runSpecs(run);

  const kept = keptServers();
  // The chosen specs may need no other server. One that does fetches it, or says what is missing.
  if (!kept) return runSpecs({ ...run, servers: await serversOf(operators) });
  console.log('Using the servers of "npm run servers".');
  return runJest(run, kept);
});
