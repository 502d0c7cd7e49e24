import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, ServiceAccount } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { MemberList } from '../fixtures/taking-away.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge } from '../support/steps.ts';

const [cluster, takingAway, ledger] = await Promise.all([
  sharedCluster(),
  fixture('taking-away'),
  Ledger.start(),
]);
const operator = await cluster.startOperator(takingAway, { env: ledger.env });

async function withMembers(...members: string[]) {
  const namespace = await operator.namespace();
  await namespace.create(MemberList, 'team', { spec: { members } });
  await namespace.waitForReady(MemberList, 'team');
  const namesOf = async (kind) =>
    (await namespace.list(kind)).map(({ metadata }) => metadata.name).filter((name) => name !== 'default');
  return { namespace, namesOf };
}

test.concurrent("a removed item's object goes, though the name of a new item is taken", async () => {
  const { namespace, namesOf } = await withMembers('ann', 'bob');
  await namespace.create(ServiceAccount, 'team-eve');

  await namespace.patch(MemberList, 'team', { spec: { members: ['ann', 'eve'] } });
  await namespace.waitForCondition(MemberList, 'team', { reason: 'Conflict', message: 'team-eve' });

  expect(await namesOf(ServiceAccount)).toEqual(['team-ann', 'team-eve']);
});

test.concurrent('a renamed object stays until its successor exists', async () => {
  const { namespace, namesOf } = await withMembers('ann', 'bob');
  await namespace.create(ServiceAccount, 'crew-bob');
  await namespace.create(Secret, 'crew');

  await namespace.patch(MemberList, 'team', { spec: { prefix: 'crew' } });
  await namespace.waitForCondition(MemberList, 'team', { reason: 'Conflict' });
  expect(await namesOf(ServiceAccount)).toEqual(['crew-ann', 'crew-bob', 'team-bob']);
  expect(await namesOf(Secret)).toEqual(['crew', 'team']);

  await namespace.delete(ServiceAccount, 'crew-bob');
  await namespace.delete(Secret, 'crew');
  await namespace.waitForReady(MemberList, 'team');
  expect(await namesOf(ServiceAccount)).toEqual(['crew-ann', 'crew-bob']);
  expect(await namesOf(Secret)).toEqual(['crew']);
});

test.concurrent('a list that is invalid as a whole removes nothing', async () => {
  const { namespace, namesOf } = await withMembers('ann', 'bob');
  await namespace.patch(MemberList, 'team', { spec: { members: ['ann', 'ann'] } });
  await namespace.waitForCondition(MemberList, 'team', { reason: 'InvalidSpec' });
  expect(await namesOf(ServiceAccount)).toEqual(['team-ann', 'team-bob']);
});

test.concurrent('an object that somebody changes after a step has listed it is not deleted', async () => {
  const { namespace } = await withMembers();
  const working = ledger.hold({ key: `${namespace.name}/notes` });
  await namespace.create(ConfigMap, 'notes', { metadata: { labels: { scratch: 'yes' } } });
  await working.waitForHit();

  await namespace.patch(ConfigMap, 'notes', { metadata: { labels: null }, data: { text: 'precious' } });
  working.remove();
  await nudge(operator, namespace, MemberList, 'team');

  expect((await namespace.get(ConfigMap, 'notes')).data).toEqual({ text: 'precious' });
});
