/** `npm run chaos`: all seven operators under random edits, faults and kills, on servers of their own. */
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { runScript } from '../script.ts';
import { runChaos } from './chaos.ts';

await runScript(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: String(randomInt(1_000_000)) },
      minutes: { type: 'string', default: '5' },
    },
  });
  const [seed, minutes] = [Number(values.seed), Number(values.minutes)];
  if (!/^\d{1,15}$/.test(values.seed)) throw new Error(`--seed: "${values.seed}" is not a whole number.`);
  if (!(minutes > 0 && minutes < Infinity))
    throw new Error(`--minutes: "${values.minutes}" is not a number above zero.`);

  console.log(`Chaos with --seed ${seed} --minutes ${minutes}`);
  await runChaos({ seed, minutes, report: console.log });
});
