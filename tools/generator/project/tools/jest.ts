/** `npm run e2e -- [Jest's arguments]`: runs the specs, with servers that they share. */
import { fileURLToPath } from 'node:url';
import { loadCrds, shareServers } from '@windlass/testing';
import { runTool, runVisibly } from '../../../setup/tool.ts';

const jest = [
  process.execPath,
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  fileURLToPath(import.meta.resolve('jest/bin/jest')),
];

await runTool(async () => {
  const env = { WINDLASS_SERVERS: await shareServers({ crds: await loadCrds('.') }) };
  return runVisibly([...jest, ...process.argv.slice(2)], { cwd: '.', env });
});
