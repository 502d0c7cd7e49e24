import { expect, test } from '@jest/globals';
import { VirtualClock } from '../../test/virtual-clock.ts';
import { ApiError } from '../client/api-error.ts';
import { Election } from './election.ts';

/** Replicas that share one compare-and-set register. The e2e suite runs the election on a real Lease. */
function contest() {
  const clock = new VirtualClock();
  const register: { lease?: { metadata: { resourceVersion: string }; spec: object } } = {};
  let version = 0;

  function join(identity) {
    const replica = { electedAt: NaN, exitedAt: NaN, cutOff: false };
    const reach = (act) =>
      Promise.resolve().then(() => (replica.cutOff ? Promise.reject(new Error('cut off')) : act()));
    const write = ({ metadata, spec }) =>
      reach(() => {
        if (metadata.resourceVersion !== register.lease?.metadata.resourceVersion)
          throw new ApiError('write', { code: 409 });
        return (register.lease = {
          metadata: { resourceVersion: String(++version) },
          spec: { ...register.lease?.spec, ...spec },
        });
      });
    const election = new Election({
      client: {
        get: () => reach(() => register.lease),
        create: (_, __, body) => write(body as never),
        patch: (_, __, { body }) => write(body as never),
      },
      lease: { name: 'demo', namespace: 'demo' },
      ...{ identity, clock, leaseDuration: 15_000, renewDeadline: 10_000, retryPeriod: 2000 },
      log: { debug: String, info: String, warn: String, error: String },
      lost: () =>
        Object.assign(replica, { cutOff: true, exitedAt: replica.exitedAt || clock.now() }) as never,
    });
    election.campaign(() => (replica.electedAt = clock.now()));
    return Object.assign(replica, { election });
  }
  return { clock, register, first: join('first'), second: join('second') };
}

test('of two replicas that start together, one leads for as long as it renews', async () => {
  const { clock, first, second } = contest();
  await clock.advance(120_000);
  expect([first.electedAt, first.exitedAt, second.electedAt]).toEqual([0, NaN, NaN]);
});

test('a leader that cannot renew exits before the standby takes over', async () => {
  const { clock, first, second } = contest();
  await clock.advance(5000);
  first.cutOff = true;
  await clock.advance(60_000);
  expect(first.exitedAt).toBe(14_000);
  expect(second.electedAt).toBeGreaterThanOrEqual(19_000);
});

test('a leader that was suspended finds out at its first write, before any timer runs', async () => {
  const { clock, first } = contest();
  await clock.advance(1000);
  clock.skip(30_000);
  first.election.assertLeading();
  expect(first.exitedAt).toBe(31_000);
});

test('after a clean stop the standby takes over at its next attempt', async () => {
  const { clock, first, second } = contest();
  await clock.advance(5000);
  await first.election.resign();
  await clock.advance(60_000);
  expect([second.electedAt, first.exitedAt]).toEqual([6000, NaN]);
});

test('deleting the Lease does not let a standby in beside a leader that has not noticed', async () => {
  const { clock, register, first, second } = contest();
  await clock.advance(5000);
  first.cutOff = true;
  delete register.lease;
  await clock.advance(60_000);
  expect(second.electedAt).toBeGreaterThan(first.exitedAt);
});
