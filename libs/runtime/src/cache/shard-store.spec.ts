import { expect, test } from '@jest/globals';
import { ShardStore } from './shard-store.ts';

const object = (version) => ({
  apiVersion: 'v1',
  kind: 'Thing',
  metadata: { name: 'a', uid: 'a', resourceVersion: String(version) },
});

test('a late answer for an object that was left out does not bring it back, even if it is asked for again', () => {
  const store = new ShardStore(() => undefined);
  store.recordList([{ ...object(5), leftOutFor: 'owner' }], '5');
  const late = store.expectLeftOut('owner', 'a');
  store.recordEvent({ type: 'DELETED', object: object(6) });
  const fresh = store.expectLeftOut('owner', 'a');
  late(object(5));
  fresh(undefined);
  expect([store.get('a'), store.leftOutFor('owner')]).toEqual([undefined, undefined]);
});
