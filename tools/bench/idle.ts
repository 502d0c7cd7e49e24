import { setTimeout as sleep } from 'node:timers/promises';
import { whole, type Figure } from './figures.ts';
import type { Program, Rig } from './rig.ts';

/** Each watch is renewed after 25 s at the latest. */
export const twoRenewals = 55_000;

/** What an operator with no resources costs. */
export async function idle(rig: Rig): Promise<Figure[]> {
  const [empty, floor] = [await restingMiB(rig, 'empty'), await restingMiB(rig, 'floor')];
  await using subject = await rig.run('windlass');
  await subject.ready();
  await sleep(2000);
  const before = await subject.usage();
  await sleep(twoRenewals);
  const { peakMiB, connections } = await subject.usage();
  const handshakes = connections - before.connections;
  return [
    {
      work: 'An idle operator',
      target: 'at most 70 MiB',
      measured: `${whole(peakMiB)} MiB. An empty Node process has ${whole(empty)}, and ${whole(floor)} after one HTTPS request`,
      met: peakMiB <= 70,
    },
    {
      work: 'Renewing each watch twice',
      target: 'no new TLS handshake',
      measured: `${handshakes} handshakes`,
      met: before.connections > 0 && handshakes === 0,
    },
  ];
}

async function restingMiB(rig: Rig, program: Program): Promise<number> {
  await using subject = await rig.run(program);
  await sleep(2000);
  return (await subject.usage()).peakMiB;
}
