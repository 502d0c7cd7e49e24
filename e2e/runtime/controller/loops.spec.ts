import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { Incrementer } from '../fixtures/feedback-loop.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('feedback-loop'));

/** Well above the passes that a loop gets before it is slowed, and well below what an unchecked one makes. */
const mostPasses = 100;

/** Waits for the Warning about a loop, and fails as soon as the loop has run too long without one. */
async function expectSlowed(namespace, incrementer) {
  const warnings = async () =>
    (await namespace.events(Incrementer, incrementer.metadata.name)).filter(
      ({ reason }) => reason === 'Slowed',
    );
  await namespace.eventually(
    async () => operator.passes(incrementer).length > mostPasses || (await warnings()).length > 0,
  );
  expect(operator.passes(incrementer).length).toBeLessThanOrEqual(mostPasses);
  expect(await warnings()).toMatchObject([{ type: 'Warning' }]);

  // The loop goes on, with pauses. A slow machine can only make them longer.
  const [, second, third] = await operator.waitForPasses(incrementer, 3, { since: operator.mark() });
  expect(Date.parse(third.time) - Date.parse(second.time)).toBeGreaterThan(400);
}

test.concurrent.each([
  ['a time that has gone by', -1000],
  ['the next millisecond', 1],
])('a primary that always asks to be woken at %s is slowed, and an edit ends that', async (_, wakeIn) => {
  const namespace = await operator.namespace();
  const incrementer = await namespace.create(Incrementer, 'restless', { spec: { wakeIn } });

  await expectSlowed(namespace, incrementer);

  await namespace.patch(Incrementer, 'restless', { spec: { wakeIn: null } });
  await namespace.waitForReady(Incrementer, 'restless');
});

test.concurrent(
  'two primaries that feed each other are slowed, and a third is served meanwhile',
  async () => {
    const namespace = await operator.namespace();
    const ping = await namespace.create(Incrementer, 'ping', { spec: { from: 'pong' } });
    const pong = await namespace.create(Incrementer, 'pong', { spec: { from: 'ping' } });

    // Slowing one of them slows both, so either may get the Warning.
    const slowed = await namespace.eventually(async () => {
      for (const incrementer of [ping, pong]) {
        const events = await namespace.events(Incrementer, incrementer.metadata.name);
        if (
          events.some(({ reason }) => reason === 'Slowed') ||
          operator.passes(incrementer).length > mostPasses
        )
          return incrementer;
      }
      return false;
    });
    await expectSlowed(namespace, slowed);

    await namespace.create(Incrementer, 'calm');
    await namespace.waitForReady(Incrementer, 'calm');
  },
);

test.concurrent('two primaries that feed each other and soon settle get no Warning', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Incrementer, 'ping', { spec: { from: 'pong', limit: 10 } });
  await namespace.create(Incrementer, 'pong', { spec: { from: 'ping', limit: 10 } });

  for (const name of ['ping', 'pong']) {
    await namespace.waitFor(ConfigMap, name, ({ data }) => data.count === '10');
    await nudge(operator, namespace, Incrementer, name);
    expect(await namespace.events(Incrementer, name)).toEqual([]);
  }
});

test.concurrent("a user's edits to the spec are never taken for a loop", async () => {
  const namespace = await operator.namespace();
  await namespace.create(ConfigMap, 'source', { data: { count: '1000' } });

  for (let limit = 1; limit <= 60; limit++) {
    await namespace.apply(Incrementer, 'busy', { spec: { limit } });
    await namespace.waitForReady(Incrementer, 'busy');
  }

  await nudge(operator, namespace, Incrementer, 'busy');
  expect(await namespace.events(Incrementer, 'busy')).toEqual([]);
});
