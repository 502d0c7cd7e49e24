import { expect, test } from '@jest/globals';
import { runCallback, resultOfThrown, throwIfHalted, wait } from './halt.ts';

const outcomeOf = (error) => resultOfThrown(error).outcome;

const swallowing = async (then) => {
  await Promise.resolve()
    .then(() => wait('Not yet'))
    .catch(() => undefined);
  return then();
};

test.each([
  ['returns', () => 'done'],
  ['throws something else', () => JSON.parse('{')],
])('a wait holds when the callback swallows it and %s', async (_, then) => {
  const outcome = await runCallback(() => swallowing(then)).catch(outcomeOf);
  expect(outcome).toEqual({ state: 'waiting', message: 'Not yet' });
});

test('a callback that swallowed its wait cannot go on to write', async () => {
  let wrote = false;
  const write = () => {
    throwIfHalted();
    wrote = true;
  };
  await runCallback(() => swallowing(write)).catch(outcomeOf);
  expect(wrote).toBe(false);
});

test("one callback's wait does not reach another that runs beside it", async () => {
  const results = await Promise.all([
    runCallback(() => swallowing(() => 1)).catch(outcomeOf),
    runCallback(() => Promise.resolve(2)),
  ]);
  expect(results).toEqual([{ state: 'waiting', message: 'Not yet' }, 2]);
});
