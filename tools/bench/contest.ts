import { basename } from 'node:path';
import { Secret } from '@windlass/runtime';
import { usageAtRest, type Measured } from './executable.ts';
import { median, table, times, whole, type Figure } from './figures.ts';
import type { Requests, Rig } from './rig.ts';
import { Subject } from './subject.ts';
import { Widget } from './widget.ts';

const titles = {
  floor: 'Bare requests (floor)',
  windlass: 'Windlass',
  informer: 'client-node informer',
  fluent: 'kubernetes-fluent-client',
};

export function isBundled(contender: string): contender is keyof typeof titles {
  return Object.hasOwn(titles, contender);
}

/** What one process spent, from its start until every resource was Ready. */
export interface Cost {
  cpuSeconds: number;
  peakMiB: number;
  wallSeconds: number;
  writes: number;
  gets: number;
  /** Only Windlass counts them. */
  passes: number;
  /** Of a second start, on the converged resources. The floor has none. */
  restartCpuSeconds: number;
}

export type Standing = Cost & { title: string };

/** The floor and Windlass, and then the peers. */
export type Standings = [Standing, Standing, ...Standing[]];

/** A contender is a key of `titles`, or the path of an executable. */
async function start(rig: Rig, contender: string): Promise<Measured> {
  if (!isBundled(contender)) return rig.runExecutable(contender);
  return rig.run(contender);
}

/** Starts a contender on so many new Widgets. They are left converged. */
export async function convergeNew(
  rig: Rig,
  contender: string,
  count: number,
): Promise<Omit<Cost, 'restartCpuSeconds'>> {
  if (isBundled(contender)) await rig.prepare(contender);
  await rig.createWidgets(count);
  const converged = await rig.awaitStatuses(Widget);
  const countRequests = await rig.countRequests(Widget, Secret);

  const started = performance.now();
  await using subject = await start(rig, contender);
  await subject.during(converged(count));
  const wallSeconds = (performance.now() - started) / 1000;
  // The last events have yet to reach it, and what they cause belongs to the work.
  const { cpuSeconds, peakMiB } = await usageAtRest(subject);
  const passes = contender === 'windlass' && subject instanceof Subject ? await subject.passes() : NaN;
  const requests: Requests = await countRequests();
  return { cpuSeconds, peakMiB, wallSeconds, passes, ...requests };
}

async function restartCpuOf(rig: Rig, contender: string): Promise<number> {
  if (contender === 'floor') return NaN;
  await using subject = await start(rig, contender);
  return (await usageAtRest(subject)).cpuSeconds;
}

/** Medians over some rounds. Each round starts with another contender, so that none always has the same place. */
export async function contest(rig: Rig, peers: string[], count: number, rounds: number): Promise<Standings> {
  const contenders = ['floor', 'windlass', ...peers];
  const titleOf = (contender: string): string =>
    isBundled(contender) ? titles[contender] : basename(contender);
  const runs: { contender: string; cost: Cost }[] = [];
  for (let round = 0; round < rounds; round++) {
    const first = round % contenders.length;
    for (const contender of [...contenders.slice(first), ...contenders.slice(0, first)]) {
      const cost = {
        ...(await convergeNew(rig, contender, count)),
        restartCpuSeconds: await restartCpuOf(rig, contender),
      };
      console.error(
        `Round ${round + 1}, ${titleOf(contender)}: ${cost.cpuSeconds.toFixed(2)} CPU s, ${whole(cost.peakMiB)} MiB`,
      );
      runs.push({ contender, cost });
      await rig.clear();
    }
  }
  return contenders.map((contender) => {
    const costs = runs.filter((run) => run.contender === contender).map(({ cost }) => cost);
    const fields = Object.keys(costs[0] ?? {}) as (keyof Cost)[];
    const medians = fields.map((field) => [field, median(costs.map((cost) => cost[field]))]);
    return { ...(Object.fromEntries(medians) as Cost), title: titleOf(contender) };
  }) as Standings;
}

export function standingsTable(standings: Standings): string {
  const [floor] = standings;
  const rows = standings.map((cost) => [
    cost.title,
    `${cost.cpuSeconds.toFixed(1)} s (${times(cost.cpuSeconds / floor.cpuSeconds)})`,
    `${whole(cost.peakMiB)} MiB`,
    `${cost.wallSeconds.toFixed(1)} s`,
    whole(cost.writes),
    whole(cost.gets),
    cost === floor ? '' : `${cost.restartCpuSeconds.toFixed(2)} s`,
  ]);
  return table(['', 'CPU', 'Peak memory', 'Wall time', 'Writes', 'GETs', 'CPU of a restart'], rows);
}

export function contestFigures([floor, windlass, ...peers]: Standings, count: number): Figure[] {
  const work = `${whole(count)} new resources`;
  const ratio = (title: string, field: keyof Cost, to: Standing, limit: number): Figure => ({
    work: `${title}, against ${to.title}`,
    target: `at most ${times(limit)}`,
    measured: times(windlass[field] / to[field]),
    met: windlass[field] <= limit * to[field],
  });
  const { writes, gets, passes } = windlass;
  return [
    ratio(`${work}: CPU`, 'cpuSeconds', floor, 2.3),
    ...peers.flatMap((peer) => [
      ratio(`${work}: CPU`, 'cpuSeconds', peer, 0.85),
      ratio('A restart on those: CPU', 'restartCpuSeconds', peer, 1.7),
    ]),
    {
      work: `${work}: requests`,
      target: '2 writes, no GET and one pass each',
      measured: `${whole(writes)} writes, ${whole(gets)} GETs, ${whole(passes)} passes`,
      met: writes === 2 * count && gets === 0 && passes === count,
    },
  ];
}
