import { fileURLToPath } from 'node:url';
import { workspaceRoot } from '../build/apps.ts';
import { runVisibly } from '../setup/tool.ts';

const jestCommand = [
  process.execPath,
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  fileURLToPath(import.meta.resolve('jest/bin/jest')),
  '--config=e2e/jest.config.js',
];

const started = String(Date.now());

/** Runs the e2e suite with the servers behind `socket`, and returns Jest's exit code. */
export function runJest(socket: string, args: string[]): Promise<number> {
  const env = { WINDLASS_SERVERS: socket, WINDLASS_RUN_STARTED: started };
  return runVisibly([...jestCommand, ...args], { cwd: workspaceRoot, env });
}
