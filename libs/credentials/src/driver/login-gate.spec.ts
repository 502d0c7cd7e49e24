import { expect, test } from '@jest/globals';
import { LoginGate } from './login-gate.ts';

const [refused, outage] = [new Error('Access denied'), new Error('No route')];

function rig() {
  const clock = { now: 0 };
  const gate = new LoginGate(
    (error) => error === refused,
    () => clock.now,
  );
  const tries: number[] = [];
  const logIn = (password: string, failure?: Error) =>
    gate
      .logIn(password, () => {
        tries.push(clock.now / 1000);
        return failure ? Promise.reject(failure) : Promise.resolve('in');
      })
      .catch((error: unknown) => error);
  return { clock, gate, tries, logIn };
}

test('however many ask, a refused password is tried after pauses that double up to 5 minutes', async () => {
  const { clock, tries, logIn } = rig();
  for (; clock.now < 1_200_000; clock.now += 1000)
    expect(await Promise.all([logIn('a', refused), logIn('a', refused)])).toEqual([refused, refused]);
  expect(tries).toEqual([0, 2, 6, 14, 30, 62, 126, 254, 510, 810, 1110]);
});

test('another password is tried at once, and a success ends the count', async () => {
  const { clock, tries, logIn } = rig();
  await logIn('a', refused);
  expect(await logIn('b')).toBe('in');
  await logIn('a', refused);
  clock.now = 2000;
  expect(await logIn('a')).toBe('in');
  expect(tries).toEqual([0, 0, 0, 2]);
});

test('an outage fails those who wait with it, and causes no pause', async () => {
  const { tries, logIn } = rig();
  expect(await Promise.all([logIn('a', outage), logIn('a'), logIn('a')])).toEqual([outage, outage, outage]);
  expect(await Promise.all([logIn('a'), logIn('a')])).toEqual(['in', 'in']);
  expect(tries).toHaveLength(3);
});

test('one pass’s deadline ends its own wait or login, and nobody else’s', async () => {
  const { gate, logIn } = rig();
  const [ahead, waiting] = [new AbortController(), new AbortController()];
  const stalled = Promise.withResolvers<never>();
  const first = gate.logIn('a', () => stalled.promise, ahead.signal);
  const second = gate.logIn('a', () => Promise.resolve('in'), waiting.signal);
  const third = logIn('a');

  waiting.abort(new Error('Too late'));
  await expect(second).rejects.toThrow('Too late');
  ahead.abort();
  stalled.reject(outage);
  await expect(first).rejects.toBe(outage);
  expect(await third).toBe('in');
});
