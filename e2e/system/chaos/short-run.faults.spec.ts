import { expect, test } from '@jest/globals';
import { runChaos } from './chaos.ts';

test('all seven operators keep their promises through a short storm of edits, faults and kills', async () => {
  const lines: string[] = [];

  await runChaos({ seed: 1, minutes: 0.25, report: (line) => lines.push(line) });

  expect(lines.join('\n')).toMatch(/Converged.*nothing is left/s);
}, 600_000);
