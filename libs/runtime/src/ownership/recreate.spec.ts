import { expect, test } from '@jest/globals';
import { StatefulSet } from '../kinds/built-in.ts';
import { assertLosesNoClaims } from './recreate.ts';

const deleting = (whenDeleted) => () => {
  const spec = { persistentVolumeClaimRetentionPolicy: { whenDeleted } };
  assertLosesNoClaims(StatefulSet, { metadata: { namespace: 'shop', name: 'db' }, spec } as never);
};

test('a StatefulSet is not made anew if its claims would go with it', () => {
  expect(deleting('Delete')).toThrow('StatefulSet shop/db anew would delete its claims');
  expect(deleting('Retain')).not.toThrow();
});
