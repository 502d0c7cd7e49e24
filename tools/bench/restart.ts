import { Secret } from '@windlass/runtime';
import type { Program, Rig } from './rig.ts';
import type { RunOptions, Usage } from './subject.ts';
import { Widget } from './widget.ts';

export interface RestartCost extends Usage {
  writes: number;
  gets: number;
  /** What stays in the heap after a full collection. */
  heapMiB: number;
}

/** Starts an operator on converged resources, and measures it once so many have had their pass. */
export async function restart(
  rig: Rig,
  passes: number,
  { program = 'windlass', ...options }: RunOptions & { program?: Program } = {},
): Promise<RestartCost> {
  const requests = await rig.countRequests(Widget, Secret);
  await using subject = await rig.run(program, options);
  await (passes > 0 ? subject.waitForPasses(passes) : subject.ready());
  const usage = await subject.usage();
  const { heapMiB } = await subject.usage({ collect: true });
  return { ...usage, heapMiB, ...(await requests()) };
}
