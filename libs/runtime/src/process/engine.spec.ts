import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

const program = `
  import { setImmediate } from 'node:timers/promises';
  import { getHeapSpaceStatistics } from 'node:v8';
  import { tuneEngine } from '${new URL('engine.ts', import.meta.url).href}';

  const size = () => getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space').space_size / 2 ** 20;
  gc({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  const quiet = size();
  tuneEngine();
  const kept = [];
  for (let turn = 0; turn < 1000; turn++) {
    for (let index = 0; index < 1000; index++) kept.push({ turn, index });
    await setImmediate();
  }
  console.log(JSON.stringify({ quiet, busy: size() }));
`;

test('a young generation that has shrunk grows again in a burst, but only so far', () => {
  const args = ['--expose-gc', '--input-type=module', '--eval', program];
  const { quiet, busy } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  expect(quiet).toBeLessThan(4);
  expect(busy).toBeGreaterThanOrEqual(4);
  expect(busy).toBeLessThanOrEqual(8);
});
