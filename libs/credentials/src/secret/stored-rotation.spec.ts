import { expect, test } from '@jest/globals';
import type { KubeObject, Secret } from '@windlass/runtime';
import { scheduleOf } from '../resource/spec.ts';
import { dueAt, type Rotation } from './rotation.ts';
import { readRotation, rotatedAt, writeRotation } from './stored-rotation.ts';

// A creationTimestamp has whole seconds, so one pass in a thousand starts at exactly that of its new Secret.
const created = Date.parse('2030-01-01T00:00:00Z');
const steady = (password: string, since: number): Rotation => ({
  phase: 'steady',
  password,
  since,
  request: undefined,
});

/** The Secret as the API server returns it, after a pass has stored this state. */
function store(state: Rotation, current?: Secret) {
  const { annotations } = writeRotation(state, current);
  const metadata = { name: 'shop', creationTimestamp: '2030-01-01T00:00:00Z', annotations };
  return { metadata, data: { password: btoa(state.password) } } as unknown as Secret;
}

test.each([0, 1, -1])(
  'a Secret made by a pass at its creation time plus %i ms does not count as rotated',
  (ms) => {
    expect(rotatedAt(store(steady('first', created + ms)))).toBeUndefined();
  },
);

test.each([0, 1, 60_000])('a new password %i ms after the first counts as rotated then', (ms) => {
  const state = steady('second', created + ms);
  const rotated = store(state, store(steady('first', created)));

  expect(rotatedAt(rotated)).toBe(created + ms);
  expect(store(state, rotated)).toEqual(rotated);
});

test('a long request that an earlier release recorded in full starts no second rotation', () => {
  const request = 'x'.repeat(1000);
  const secret = store({ ...steady('first', created), request });
  const primary = {
    metadata: { annotations: { 'windlass.dev/rotate': request } },
  } as unknown as KubeObject;

  expect(dueAt(readRotation(secret)!, scheduleOf(primary, { overlap: '10m' }))).toBe(Infinity);
});
