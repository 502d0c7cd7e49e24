import { expect, test } from '@jest/globals';
import type { Secret } from '@windlass/runtime';
import { z } from 'zod';
import { rotationStatus, rotationStatusFields } from './status.ts';

const inOverlap = {
  metadata: {
    annotations: {
      'windlass.dev/rotation-phase': 'overlap',
      'windlass.dev/rotated-at': '2030-01-01T00:00:00Z',
    },
  },
  data: { password: btoa('b'), 'old-password': btoa('a'), 'new-password': btoa('b') },
} as unknown as Secret;

test('the next rotation waits for an overlap that is longer than the interval', () => {
  expect(rotationStatus(inOverlap, { every: '1h', overlap: '2h' })).toEqual({
    lastRotationTime: '2030-01-01T00:00:00.000Z',
    nextRotationTime: '2030-01-01T02:00:00.000Z',
    overlapEndTime: '2030-01-01T02:00:00.000Z',
  });
});

test('a duration of millions of years still gives times that status can hold', () => {
  const status = rotationStatus(inOverlap, { every: '999999999w', overlap: '999999999w' });
  expect(z.object(rotationStatusFields).parse(status).nextRotationTime).toMatch(/^9999-/);
});
