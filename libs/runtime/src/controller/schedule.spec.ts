import { expect, test } from '@jest/globals';
import { nextPass } from './schedule.ts';

const calm = {
  failures: 0,
  rechecks: 0,
  outdated: false,
  hurried: false,
  polls: false,
  untilWake: Infinity,
  pollInterval: 300_000,
  maxInterval: Infinity,
};
const after = (pacing, random = 0) => nextPass({ ...calm, ...pacing }, () => random);

test('a converged object with nothing to poll gets no further pass', () => {
  expect(after({})).toBeUndefined();
});

test('retries double up to a minute, for ever', () => {
  const delays = [1, 2, 3, 9, 5000].map((failures) => after({ failures })?.delay);
  expect(delays).toEqual([250, 500, 1000, 60_000, 60_000]);
});

test('polls are jittered, and never later than asked', () => {
  expect([0, 0.5].map((random) => after({ polls: true }, random)?.delay)).toEqual([300_000, 270_000]);
  expect(after({ polls: true, maxInterval: 1000 })).toMatchObject({ cause: 'poll', delay: 1000 });
});

test('what no watch covers is looked at soon, then ever less often', () => {
  expect([1, 2, 30].map((rechecks) => after({ rechecks })?.delay)).toEqual([1000, 2000, 300_000]);
});

test('a failing pass keeps its wakeAt, but cannot go on at once twice in a row', () => {
  expect(after({ failures: 9, untilWake: 5000 })).toMatchObject({ cause: 'wakeAt', delay: 5000 });
  expect(after({ failures: 9, untilWake: -1 })).toMatchObject({ cause: 'wakeAt', delay: -1 });
  expect(after({ failures: 9, untilWake: -1, hurried: true })).toMatchObject({
    cause: 'retry',
    delay: 60_000,
  });
});
