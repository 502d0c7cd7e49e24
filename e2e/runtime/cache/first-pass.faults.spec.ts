import { expect, test } from '@jest/globals';
import { sharedCluster } from '@windlass/testing';
import { forAll, numbered } from '../../support/many.ts';
import { OwnedItem, ItemCounter } from '../fixtures/owned-count.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const ownedCount = await fixture('owned-count');

test('the first pass sees all 800 owned resources, listed in slow pages, in each of 10 starts', async () => {
  await using rig = await behindProxy(cluster, ownedCount);
  const { namespace, proxy, operator } = rig;
  await operator.stop();
  const { apiVersion, kind, metadata } = await namespace.create(ItemCounter, 'geese');
  const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }];
  await forAll(numbered('goose', 800), (name) =>
    namespace.create(OwnedItem, name, { metadata: { ownerReferences } }),
  );
  await namespace.create(OwnedItem, 'stray');
  proxy.limitPages({ kind: OwnedItem }, 200);
  proxy.delay({ verb: 'list', kind: OwnedItem }, 60);

  for (let start = 0; start < 10; start++) {
    const since = operator.mark();
    await operator.start({ ready: false });
    await operator.waitForLog({ msg: 'Pass finished' }, { since });
    await operator.kill();
  }

  expect(operator.logs({ msg: 'Counted' }).map(({ items }) => items)).toEqual(Array(10).fill(800));
});
