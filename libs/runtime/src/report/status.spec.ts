import { expect, test } from '@jest/globals';
import { mergePatch } from '../fields/merge-patch.ts';
import { problemOf } from '../outcome/halt.ts';
import { waiting } from '../outcome/outcome.ts';
import { statusAfter } from './status.ts';

const primary = (rest = {}) => ({
  apiVersion: 'v1',
  kind: 'App',
  metadata: { name: 'a', uid: 'a', resourceVersion: '1', generation: 3 },
  ...rest,
});
const outcomes = new Map([['User', { state: 'ready' as const, value: 1 }]]);
const patchOf = (
  status,
  fields,
  now = 0,
  outcome: Parameters<typeof statusAfter>[1] = { state: 'ready', value: 1 },
) =>
  mergePatch(
    status ?? {},
    statusAfter(
      primary({ status }),
      outcome,
      { outcomes, fields, conditions: {}, now, controller: { conditions: ['User'] } } as never,
      { redact: String, obsolete: [] },
    ),
  );

test('a status that is up to date needs no write, however much later', () => {
  const status = patchOf(undefined, { userName: 'a', since: new Date(0) });
  expect(status).toMatchObject({ observedGeneration: 3, userName: 'a', since: '1970-01-01T00:00:00.000Z' });
  expect(patchOf(status, { userName: 'a', since: new Date(0) }, 99_000)).toBeUndefined();
});

test('a field is kept unless it is named, and cleared when it is undefined', () => {
  const status = patchOf(undefined, { kept: 1, cleared: 2 });
  expect(patchOf(status, { cleared: undefined })).toEqual({ cleared: null });
});

test("other people's conditions stay, and only a change of status moves a transition time", () => {
  const theirs = { type: 'Audited', status: 'True' };
  const earlier = patchOf({ conditions: [theirs] }, {}, 0, waiting('a'));
  expect(patchOf(earlier, {}, 9000, problemOf(new Error('b')))).toMatchObject({
    conditions: [theirs, { reason: 'Failed', lastTransitionTime: '1970-01-01T00:00:00Z' }, { type: 'User' }],
  });
});
