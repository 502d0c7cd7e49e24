import { Secret } from '@windlass/runtime';
import { eventually } from '@windlass/testing';
import { whole, type Figure } from './figures.ts';
import type { Rig } from './rig.ts';
import { Widget } from './widget.ts';

const batch = 500;

/** Creates and deletes resources, each under a new name, and sees whether the heap comes back. */
export async function churn(rig: Rig, cycles: number): Promise<Figure[]> {
  await using subject = await rig.run('windlass');
  await subject.ready();
  let created = 0;

  async function heapAfter(more: number): Promise<number> {
    for (const goal = created + more; created < goal; created += batch) {
      const converged = await rig.awaitStatuses(Widget);
      await rig.createWidgets(batch, created);
      await subject.during(converged(batch));
      // Widgets first, or the operator would make their Secrets again.
      await rig.deleteAll(Widget);
      await rig.deleteAll(Secret);
    }
    await eventually(async () => (await subject.metric('workqueue_depth')) === 0);
    await rig.clear();
    return (await subject.usage({ collect: true })).heapMiB;
  }

  // The first cycles compile the code, which stays.
  const before = await heapAfter(4 * batch);
  const after = await heapAfter(cycles);
  const growth = after / before - 1;
  return [
    {
      work: `${whole(cycles)} create and delete cycles`,
      target: 'heap after collection within 10%',
      measured: `${before.toFixed(1)} to ${after.toFixed(1)} MiB (${growth < 0 ? '' : '+'}${(growth * 100).toFixed(1)}%)`,
      met: growth <= 0.1,
    },
  ];
}
