import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Note } from '../fixtures/owned-secret.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const ownedSecret = await fixture('owned-secret');

test.concurrent('a write that gets 503 with Retry-After is repeated within its pass', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  const busy = proxy.fail({ verb: 'write', kind: Secret, times: 2 }, 503, { retryAfter: 1 });

  const [first] = await operator.waitForPasses(await namespace.create(Note, 'memo'));

  expect(first).toMatchObject({ result: 'Reconciled' });
  expect(busy.hits).toHaveLength(2);
});

test.concurrent('a GET whose connection is reset is repeated within its pass', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;
  const note = await namespace.create(Note, 'memo');
  await operator.waitForPasses(note);
  const reset = proxy.reset({ verb: 'get', kind: Secret, times: 2 });

  // The operator reads a missing Secret live before it creates another.
  const since = operator.mark();
  await namespace.delete(Secret, 'memo');
  const [next] = await operator.waitForPasses(note, 1, { since });

  expect(next).toMatchObject({ result: 'Reconciled' });
  expect(reset.hits).toHaveLength(2);
});
