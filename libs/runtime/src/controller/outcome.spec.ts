import { expect, test } from '@jest/globals';
import { call, outcomeOf, throwIfHalted, wait } from './outcome.ts';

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
  const outcome = await call(() => swallowing(then)).catch(outcomeOf);
  expect(outcome).toEqual({ state: 'waiting', message: 'Not yet' });
});

test('a callback that swallowed its wait cannot go on to write', async () => {
  let wrote = false;
  const write = () => {
    throwIfHalted();
    wrote = true;
  };
  await call(() => swallowing(write)).catch(outcomeOf);
  expect(wrote).toBe(false);
});

test("one callback's wait does not reach another that runs beside it", async () => {
  const results = await Promise.all([
    call(() => swallowing(() => 1)).catch(outcomeOf),
    call(() => Promise.resolve(2)),
  ]);
  expect(results).toEqual([{ state: 'waiting', message: 'Not yet' }, 2]);
});
