import { expect, test } from '@jest/globals';
import { VirtualClock } from '../../../test/virtual-clock.ts';
import { Pace } from './pace.ts';

test('minInterval counts from the start of the last pass', () => {
  const clock = new VirtualClock();
  const pace = new Pace({
    clock,
    minInterval: 100,
    maxInterval: Infinity,
    pollInterval: 1000,
    random: () => 0,
  });
  const delays = [0, 20, 80, 99].map((gap) => {
    clock.skip(gap);
    return pace.admit(true, 1);
  });
  expect(delays).toEqual([0, 80, 0, 1]);
});
