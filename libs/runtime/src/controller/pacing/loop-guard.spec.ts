import { expect, test } from '@jest/globals';
import { VirtualClock } from '../../../test/virtual-clock.ts';
import { LoopGuard } from './loop-guard.ts';

/** Runs passes that are each asked for `gap` after the last, and returns how long each was held back. */
function delaysOf(
  count,
  { gap = 0, byOutsider = false, wrote = (_index): boolean => true },
  clock = new VirtualClock(),
  guard = new LoopGuard(clock),
) {
  return Array.from({ length: count }, (_, index) => {
    clock.skip(gap);
    guard.passWanted();
    const delay = guard.admit(byOutsider);
    clock.skip(delay);
    if (delay > 0) expect(guard.admit(byOutsider)).toBe(0);
    guard.passEnded({ wrote: wrote(index), goesOnAtOnce: false });
    return delay;
  });
}

test('passes that cause each other are free at first, and then wait ever longer', () => {
  const delays = delaysOf(40, {});
  expect(delays.slice(0, 21)).toEqual(Array(21).fill(0));
  expect([...delays.slice(21, 24), delays.at(-1)]).toEqual([100, 200, 400, 30_000]);
});

test('a loop is slowed even if only every third pass writes', () => {
  expect(delaysOf(120, { wrote: (index) => index % 3 === 0 }).at(-1)).toBe(30_000);
});

test("somebody else's changes are free for twice as long, and never wait more than a second", () => {
  const delays = delaysOf(100, { byOutsider: true });
  expect([delays[40], Math.max(...delays)]).toEqual([0, 1000]);
});

test.each([
  ['write nothing', { wrote: () => false }],
  ['come a second apart', { gap: 1000 }],
])('passes that %s are never held back', (_, options) => {
  expect(Math.max(...delaysOf(100, options))).toBe(0);
});

test('an edit to the spec ends the run, unless the operator made it', () => {
  const clock = new VirtualClock();
  const guard = new LoopGuard(clock);
  delaysOf(40, {}, clock, guard);
  guard.passWanted();
  expect([guard.admit(false, 2), guard.admit(true, 2)]).toEqual([30_000, 0]);
});

test('a quiet second ends the run', () => {
  const clock = new VirtualClock();
  const guard = new LoopGuard(clock);
  delaysOf(40, {}, clock, guard);
  expect(guard.isSlowing).toBe(true);
  expect(delaysOf(1, { gap: 1000 }, clock, guard)).toEqual([0]);
  expect(guard.isSlowing).toBe(false);
});
