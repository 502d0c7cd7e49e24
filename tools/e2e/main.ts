/** `npm run e2e`: runs Jest on the e2e suite, with servers that its workers share. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { stopEverything } from '@windlass/testing';
import { workspaceRoot } from '../build/apps.ts';
import { keptServers, offerServers } from './kept-servers.ts';

const kept = keptServers();
if (kept) console.log('Using the servers of "npm run servers".');

const jest = spawn(
  process.execPath,
  [
    '--experimental-vm-modules',
    '--disable-warning=ExperimentalWarning',
    fileURLToPath(import.meta.resolve('jest/bin/jest')),
    '--config=e2e/jest.config.js',
    ...process.argv.slice(2),
  ],
  {
    cwd: workspaceRoot,
    stdio: 'inherit',
    env: {
      ...process.env,
      WINDLASS_SERVERS: kept ?? (await offerServers()),
      WINDLASS_RUN_STARTED: String(Date.now()),
    },
  },
);
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => jest.kill(signal));
await once(jest, 'exit');
await stopEverything();
process.exitCode = jest.exitCode ?? 1;
