import { afterEach, expect, jest, test } from '@jest/globals';
import { systemClock } from './clock.ts';
import { milliseconds } from './duration.ts';

afterEach(() => void jest.useRealTimers());

test.each([
  ['0s', 0],
  ['500ms', 500],
  ['1h30m', 5_400_000],
  ['1.5h', 5_400_000],
  ['30d', 2_592_000_000],
])('%s is a duration', (text, length) => {
  expect(milliseconds(text)).toBe(length);
});

test.each(['5', '', '-1s', '1 month', '1mo'])('"%s" is refused, not guessed at', (text) => {
  expect(() => milliseconds(text)).toThrow('must be a duration');
});

test('a timer of 30 days fires after 30 days, not at once', () => {
  jest.useFakeTimers();
  const fired = jest.fn();
  systemClock.after(milliseconds('30d'), fired);
  jest.advanceTimersByTime(milliseconds('30d') - 1);
  expect(fired).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(fired).toHaveBeenCalledTimes(1);
});
