/**
 * Work on many objects in one dependent. A round trip to the API server takes far longer than all else, so up to 16
 * items are under way at once. All but the first of those come out of one allowance for the whole operator:
 *
 *     a pass with 1,000 items       works on 16 at a time
 *     a third such pass             finds the allowance spent. It works on one at a time, until another has ended
 *
 * So no pass waits for another, and the requests under way stay bounded.
 */
import { assertReady } from '../outcome/halt.ts';
import type { Attempt } from '../outcome/outcome.ts';
import type { Actor } from '../ownership/actor.ts';

const helpersOfOne = 15;
export const helpersOfAll = 2 * helpersOfOne;

/** Does the work for every item, even after one has thrown. The outcomes are in the order of the items. */
export async function outcomesOf<Item, Result>(
  { pass }: Actor,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Attempt<Result>[]> {
  const { helpers: allowance } = pass.environment;
  const outcomes: Attempt<Result>[] = [];
  const helpers: Promise<unknown>[] = [];
  let next = 0;

  async function workOff(mayHire: boolean): Promise<void> {
    while (next < items.length) {
      const index = next++;
      const outcome = pass.outcomeOf(() => work(items[index] as Item));
      while (mayHire && next < items.length && helpers.length < helpersOfOne && allowance.free > 0) {
        allowance.free--;
        helpers.push(workOff(false).finally(() => allowance.free++));
      }
      outcomes[index] = await outcome;
    }
  }
  await workOff(true);
  for (const helper of helpers) await helper;
  return outcomes;
}

/** The same, but it ends with the most urgent of the problems. */
export async function forEach<Item, Result>(
  actor: Actor,
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  return assertReady(await outcomesOf(actor, items, work));
}
