import { expect, test } from '@jest/globals';
import { Schedule } from './schedule.ts';

/** The wake-up after so many passes in a row with this result. */
function after(result, { times = 1, random = 0, maxInterval = Infinity } = {}) {
  const schedule = new Schedule({ pollInterval: 300_000, maxInterval, random: () => random });
  const results = Array.from({ length: times }, () => ({ errors: [], wakeTime: Infinity, ...result }));
  return results.map((each) => schedule.next(each, 0)).at(-1);
}
const errors = [new Error('failed')];

test('a converged object with nothing to poll gets no further pass', () => {
  expect(after({})).toBeUndefined();
});

test('retries double up to a minute, for ever', () => {
  const delays = [1, 2, 3, 9, 5000].map((times) => after({ errors }, { times })?.delay);
  expect(delays).toEqual([250, 500, 1000, 60_000, 60_000]);
});

test('polls are jittered, and never later than asked', () => {
  expect([0, 0.5].map((random) => after({ poll: 'regularly' }, { random })?.delay)).toEqual([
    300_000, 270_000,
  ]);
  expect(after({ poll: 'regularly' }, { maxInterval: 1000 })).toEqual({ cause: 'poll', delay: 1000 });
});

test('what no watch covers is looked at soon, then ever less often', () => {
  const delays = [1, 2, 30].map((times) => after({ poll: 'soon' }, { times })?.delay);
  expect(delays).toEqual([1000, 2000, 300_000]);
});

test('a failing pass keeps its wakeAt, but cannot go on at once twice in a row', () => {
  expect(after({ errors, wakeTime: 5000 }, { times: 9 })).toEqual({ cause: 'wakeAt', delay: 5000 });
  expect(after({ errors, wakeTime: -1 }, { times: 9 })).toEqual({ cause: 'wakeAt', delay: -1 });
  expect(after({ errors, wakeTime: -1 }, { times: 10 })).toEqual({ cause: 'retry', delay: 60_000 });
});
