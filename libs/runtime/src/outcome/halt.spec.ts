import { expect, test } from '@jest/globals';
import { problemOf, runCallback, throwIfHalted, wait } from './halt.ts';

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
  const outcome = await runCallback(() => swallowing(then)).catch(problemOf);
  expect(outcome).toEqual({ state: 'waiting', reason: 'Waiting', message: 'Not yet' });
});

test('a callback that swallowed its wait cannot go on to write', async () => {
  let wrote = false;
  const write = () => {
    throwIfHalted();
    wrote = true;
  };
  await runCallback(() => swallowing(write)).catch(problemOf);
  expect(wrote).toBe(false);
});

test("one callback's wait does not reach another that runs beside it", async () => {
  const results = await Promise.all([
    runCallback(() => swallowing(() => 1)).catch(problemOf),
    runCallback(() => Promise.resolve(2)),
  ]);
  expect(results).toEqual([{ state: 'waiting', reason: 'Waiting', message: 'Not yet' }, 2]);
});
