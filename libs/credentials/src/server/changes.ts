import { assertReady, type Attempt } from '@windlass/runtime';
import type { Change, Changes } from '../driver/verbs.ts';
import { statusOf } from '../resource/status.ts';
import { attempt, type Site } from './site.ts';

/**
 * Makes every change, even after one has failed, and those that revoke first. Then ends with the most urgent problem.
 * Changes to something that has just been created are no news, and get no Event.
 */
export async function makeChanges(
  site: Site,
  { changes, problems = [] }: Changes,
  { isNew = false } = {},
): Promise<void> {
  const { pass } = site;
  const outcomes: Attempt<unknown>[] = [];
  for (const change of changes.toSorted((a, b) => Number(!a.revokes) - Number(!b.revokes))) {
    const outcome = await attempt(pass, () => pass.effect(change.description, change.make));
    if (outcome.state === 'ready' && !isNew) report(site, change);
    outcomes.push(outcome);
  }
  for (const problem of problems) outcomes.push(await attempt(pass, () => Promise.reject(problem)));
  assertReady(outcomes);
}

/** If the resource was Ready with this spec already, the change repairs drift, and is a Warning. */
function report({ pass }: Site, { done }: Change): void {
  if (!done || pass.dryRun) return;
  const ready = statusOf(pass).conditions?.find(({ type }) => type === 'Ready');
  if (ready?.status === 'True' && ready.observedGeneration === pass.primary.metadata.generation)
    pass.warn('Repaired', done);
  else pass.note('Updated', done);
  pass.log.info(done);
}
