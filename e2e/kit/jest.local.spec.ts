import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { workspaceRoot } from '../support/app.ts';

test.each([
  ['throws while it loads', { HAS_TYPO: 'yes' }, 1, 'A typo in the set-up'],
  ['has no test that -t picks', {}, 0, '1 skipped'],
])('Jest ends after a spec file that starts a server and %s', (_, env, status, output) => {
  const jest = ['--experimental-vm-modules', 'node_modules/jest/bin/jest.js', '--config=e2e/jest.config.js'];
  const args = [...jest, '--testMatch=**/runs-no-test.ts', '-t', 'another test'];
  const options = { cwd: workspaceRoot, env: { ...process.env, ...env }, timeout: 120_000 };
  const run = spawnSync(process.execPath, args, options);
  expect([run.error, run.status, String(run.stderr)]).toEqual([
    undefined,
    status,
    expect.stringContaining(output),
  ]);
});
