import { Secret } from '@windlass/runtime';
import { convergeNew } from './contest.ts';
import { whole, type Figure } from './figures.ts';
import type { Rig } from './rig.ts';
import { Widget } from './widget.ts';

/** Growth from a tenth of `count` to all of it, and then restarts on that many converged resources. */
export async function scale(rig: Rig, count: number): Promise<Figure[]> {
  const idleMiB = await idleMemory(rig);
  const perResource = async (resources: number): Promise<{ cpu: number; memory: number }> => {
    const { cpuSeconds, peakMiB } = await convergeNew(rig, 'windlass', resources);
    return { cpu: (cpuSeconds * 1000) / resources, memory: ((peakMiB - idleMiB) * 1024) / resources };
  };
  const few = await perResource(count / 10);
  await rig.clear();
  const many = await perResource(count);
  const growth: Figure = {
    work: `${whole(count / 10)} to ${whole(count)} resources`,
    target: 'CPU and memory above idle grow no faster than the count',
    measured: `${few.cpu.toFixed(2)} to ${many.cpu.toFixed(2)} ms and ${whole(few.memory)} to ${whole(many.memory)} KiB a resource`,
    met: many.cpu <= few.cpu && many.memory <= few.memory,
  };
  const figures = [growth, await restart(rig, count), await editDuringRestart(rig, count)];
  await rig.clear();
  return figures;
}

async function idleMemory(rig: Rig): Promise<number> {
  await using subject = await rig.run('windlass');
  await subject.ready();
  return (await subject.usage()).peakMiB;
}

async function restart(rig: Rig, count: number): Promise<Figure> {
  const requests = await rig.countRequests(Widget, Secret);
  await using subject = await rig.run('windlass');
  await subject.waitForPasses(count);
  const { peakMiB } = await subject.usage();
  const { APPLY, PATCH, GET } = await requests();
  return {
    work: `Restart on ${whole(count)} converged resources`,
    target: '0 writes, 0 single GETs; under 256 MiB',
    measured: `${APPLY + PATCH} writes, ${GET} GETs; ${whole(peakMiB)} MiB`,
    met: APPLY + PATCH + GET === 0 && peakMiB < 256,
  };
}

async function editDuringRestart(rig: Rig, count: number): Promise<Figure> {
  // The last in the order of listing, and so in the backlog.
  const name = Array.from({ length: count }, (_, index) => `widget-${index}`).reduce((a, b) =>
    a > b ? a : b,
  );
  await using subject = await rig.run('windlass');
  await subject.ready();
  await Promise.all([
    subject.logs(`/${name}"`),
    rig.namespace.patch(Widget, name, { spec: { greeting: 'edited' } }),
  ]);
  const share = (await subject.passes()) / count;
  return {
    work: 'An edit made as that restart becomes ready',
    target: 'done before 10% of the backlog is',
    measured: `done at ${(share * 100).toFixed(1)}%`,
    met: share < 0.1,
  };
}
