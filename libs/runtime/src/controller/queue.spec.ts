import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { VirtualClock } from '../../test/virtual-clock.ts';
import { sleep } from '../time/clock.ts';
import { Queue } from './queue.ts';

/** A queue whose runs take 10 ms. */
function queueOf({ concurrency = 1, lingers = 0, groupOf = (_key) => '' } = {}) {
  const clock = new VirtualClock();
  const runs: { key: string; reasons: string[]; at: number }[] = [];
  const run = async ({ key, reasons }) => {
    runs.push({ key, reasons, at: clock.now() });
    await sleep(clock, 10);
    return { lingering: lingers ? sleep(clock, lingers) : undefined };
  };
  return { clock, runs, queue: new Queue<string>({ concurrency, clock, run, groupOf }) };
}

test('each group has its own workers, so a long line in one holds up no other', async () => {
  const { clock, runs, queue } = queueOf({ groupOf: (key) => key[0] });
  for (const key of ['a1', 'a2', 'a3', 'b1', 'b2']) queue.add(key, 'listed', 'backlog');
  queue.add('a3', 'changed', 'fresh');
  expect(queue.load.depth).toBe(5);
  await clock.advance(100);
  expect(runs.map(({ key, at }) => `${key} ${at}`)).toEqual(['a3 0', 'b1 0', 'a1 10', 'b2 10', 'a2 20']);
});

test('requests for one key become one run that knows their reasons', async () => {
  const { clock, runs, queue } = queueOf();
  queue.add('a', 'listed', 'backlog');
  queue.add('a', 'changed', 'fresh');
  await clock.advance(100);
  expect(runs).toEqual([{ key: 'a', reasons: ['listed', 'changed'], at: 0 }]);
});

test('a fresh change goes before the backlog, even if its key is at the end of it', async () => {
  const { clock, runs, queue } = queueOf();
  for (const key of 'abcdef') queue.add(key, 'listed', 'backlog');
  await clock.advance(5);
  queue.add('f', 'changed', 'fresh');
  await clock.advance(100);
  expect(runs.map(({ key }) => key).join('')).toBe('afbcde');
});

test('a flood of fresh changes does not starve the backlog', async () => {
  const { clock, runs, queue } = queueOf();
  queue.add('old', 'poll', 'backlog');
  for (let index = 0; index < 50; index++) queue.add(`new-${index}`, 'changed', 'fresh');
  await clock.advance(80);
  expect(runs.map(({ key }) => key)).toContain('old');
});

test('a turn that is postponed comes again with its reasons, and leaves the others alone', async () => {
  const clock = new VirtualClock();
  const runs: string[] = [];
  const run = ({ key, reasons }) => {
    if (key === 'a' && clock.now() < 100) return Promise.resolve({ postponeBy: 100 - clock.now() });
    runs.push(`${key} ${reasons.join()} @${clock.now()}`);
    return Promise.resolve({});
  };
  const queue = new Queue<string>({ concurrency: 1, clock, run });
  queue.add('a', 'created', 'fresh');
  await clock.advance(20);
  queue.add('a', 'changed', 'fresh');
  queue.add('b', 'changed', 'fresh');
  await clock.advance(200);
  expect(runs).toEqual(['b changed @20', 'a created,changed @100']);
});

test('an overdue run gives up its worker and keeps its key', async () => {
  const { clock, runs, queue } = queueOf({ lingers: 500 });
  queue.add('a', 'changed', 'fresh');
  await clock.advance(5);
  queue.add('a', 'changed', 'fresh');
  queue.add('b', 'changed', 'fresh');
  await clock.advance(600);
  expect(runs.map(({ key, at }) => `${key}@${at}`)).toEqual(['a@0', 'b@10', 'a@510']);
});

test('a run clears the timer that it overtook', async () => {
  const { clock, runs, queue } = queueOf();
  queue.addLater('a', 'retry', 'backlog', 100);
  queue.add('a', 'changed', 'fresh');
  await clock.advance(200);
  expect(runs).toHaveLength(1);
});

test('stopping waits for what has started, and starts nothing more', async () => {
  const { clock, runs, queue } = queueOf({ lingers: 50 });
  let stoppedAt;
  for (const key of 'ab') queue.add(key, 'changed', 'fresh');
  await clock.advance(5);
  void queue.stop().then(() => (stoppedAt = clock.now()));
  await clock.advance(200);
  expect(runs.map(({ key }) => key)).toEqual(['a']);
  expect(stoppedAt).toBe(60);
});

test('runs of one key never overlap, workers are never exceeded, and no request is lost', async () => {
  const time = fc.nat(20);
  const request = fc.record({
    key: fc.constantFrom('a', 'b', 'c', 'd'),
    lane: fc.constantFrom('fresh' as const, 'backlog' as const),
    later: fc.option(time),
    pause: time,
  });
  const lengths = fc.array(fc.tuple(time, time), { minLength: 1 });
  const options = fc.record({ concurrency: fc.integer({ min: 1, max: 3 }) });

  const property = fc.property(
    fc.array(request, { maxLength: 25 }),
    lengths,
    options,
    async (requests, lengths, options) => {
      const clock = new VirtualClock();
      const [owed, taken, faults] = [new Set(), new Set(), [] as string[]];
      let [workers, starts] = [0, 0];
      const run = async ({ key }) => {
        const [works, lingers] = lengths[starts++ % lengths.length]!;
        if (taken.has(key)) faults.push(`${key} overlaps itself`);
        if (++workers > options.concurrency) faults.push('too many workers');
        owed.delete(key);
        taken.add(key);
        await sleep(clock, works);
        workers--;
        return { lingering: sleep(clock, lingers).then(() => taken.delete(key)) };
      };
      const queue = new Queue({ ...options, clock, run });
      for (const { key, lane, later, pause } of requests) {
        owed.add(key);
        if (later === null) queue.add(key, 'asked', lane);
        else queue.addLater(key, 'asked', lane, later);
        await clock.advance(pause);
      }
      await clock.advance(10_000);
      expect({ faults, owed: [...owed], depth: queue.load.depth }).toEqual({
        faults: [],
        owed: [],
        depth: 0,
      });
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
