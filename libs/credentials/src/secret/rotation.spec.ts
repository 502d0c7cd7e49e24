import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { advance, dueAt, replaceRefused, type Rotation, type Schedule } from './rotation.ts';

/** What the server is to accept in a state. */
function passwordsOf(state: Rotation) {
  if (state.phase === 'steady') return [state.password];
  return [state.password, state.phase === 'staged' ? state.newPassword : state.oldPassword];
}

const schedule: Schedule = { every: 1000, overlap: 100, request: undefined };
const steady: Rotation = { phase: 'steady', password: 'a', since: 0, request: undefined };
const staged: Rotation = { ...steady, phase: 'staged', oldPassword: 'a', newPassword: 'b' };
const overlap: Rotation = { ...staged, phase: 'overlap', password: 'b', since: 1000, overlapSupported: true };

const same = (a: readonly string[], b: readonly string[]) => String(a.toSorted()) === String(b.toSorted());
const step = (state: Rotation | undefined, now: number, server: string[], asked = schedule) =>
  advance(state, asked, { now, generate: () => 'b', holds: (passwords) => same(passwords, server) });

describe('a rotation', () => {
  test('starts when the password is old enough', async () => {
    expect(await step(steady, 999, ['a'])).toBe(steady);
    expect(await step(steady, 1000, ['a'])).toEqual(staged);
  });

  test('starts on a new request, but not on one that came with the resource or was taken back', async () => {
    const first = await step(undefined, 0, [], { ...schedule, request: '1' });
    expect(await step(first, 1, ['b'], { ...schedule, request: '1' })).toBe(first);
    expect(await step(first, 1, ['b'])).toBe(first);
    expect(await step(first, 1, ['b'], { ...schedule, request: '2' })).toMatchObject({
      phase: 'staged',
      request: '2',
    });
  });

  test('hands out the new password only when the server accepts it', async () => {
    expect(await step(staged, 1000, ['a'])).toBe(staged);
    expect(await step(staged, 1000, ['a', 'b'])).toEqual(overlap);
  });

  test('has no overlap on a server that takes one password', async () => {
    expect(await step(staged, 1000, ['b'])).toEqual({
      ...steady,
      password: 'b',
      since: 1000,
      overlapSupported: false,
    });
  });

  test('keeps the old password for the overlap, whatever is requested meanwhile', async () => {
    const asked = { ...schedule, request: 'again' };
    expect(await step(overlap, 1099, ['a', 'b'], asked)).toBe(overlap);
    const after = await step(overlap, 1100, ['a', 'b'], asked);
    expect(passwordsOf(after)).toEqual(['b']);
    expect(dueAt(after, asked)).toBeLessThanOrEqual(1100);
  });

  test.each([
    [staged, 'mine'],
    [overlap, 'mine'],
    [overlap, 'a'],
  ])('is ended by an edit of the password, which revokes the others', async (state, password) => {
    expect(passwordsOf(await step({ ...state, password }, 1001, ['a', 'b']))).toEqual([password]);
  });
});

test('a refused password is replaced, and no other is', () => {
  const replaced = (state: Rotation, refused?: string) => replaceRefused(state, refused, () => 'c');
  expect(replaced(steady, 'a')).toEqual({ ...steady, password: 'c' });
  expect(passwordsOf(replaced(staged, 'b'))).toEqual(['a', 'c']);
  expect(passwordsOf(replaced(staged, 'a'))).toEqual(['c']);
  for (const state of [steady, staged, overlap]) {
    expect(replaced(state)).toBe(state);
    expect(replaced(state, 'edited since')).toBe(state);
  }
});

test("whichever steps are cut short or repeated, the server accepts the Secret's password", async () => {
  const events = fc.array(fc.constantFrom('write Secret', 'tell server', 'request', 'wait'), {
    maxLength: 80,
    size: 'max',
  });
  await fc.assert(
    fc.property(events, async (sequence) => {
      let [state, server, now, asked, count]: [Rotation, readonly string[], number, Schedule, number] = [
        steady,
        ['a'],
        0,
        schedule,
        0,
      ];
      for (const event of sequence) {
        if (event === 'wait') now += 60;
        if (event === 'request') asked = { ...schedule, request: String(++count) };
        if (event === 'tell server') server = passwordsOf(state);
        if (event === 'write Secret') {
          const generate = () => `password ${++count}`;
          state = await advance(state, asked, {
            now,
            generate,
            holds: (passwords) => same(passwords, server),
          });
        }
        expect(server).toContain(state.password);
        if (state.phase === 'overlap') expect(server).toContain(state.oldPassword);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
