import { expect, test } from '@jest/globals';
import { VirtualClock } from '../../test/virtual-clock.ts';
import { RepeatDetector } from './repeats.ts';

function detector() {
  const clock = new VirtualClock();
  const repeats = new RepeatDetector(clock);
  /** One pass, a second after the last. */
  const pass = (key, wanted, found, stored = wanted) => {
    clock.skip(1000);
    const decision = repeats.decide(key, wanted, found);
    if (decision.action === 'write') decision.record(stored);
    repeats.prune(clock.now());
    return decision.action;
  };
  return { repeats, pass };
}
const times = (count, work) => Array.from({ length: count }, (_, index) => work(index));

test('names that are made up anew in each pass are not remembered for ever', () => {
  const { repeats, pass } = detector();
  times(1000, (index) => pass(`name-${index}`, { a: 1 }, {}));
  expect(repeats.size).toBeLessThan(40);
});

test('what the server made of a write is remembered for as long as passes ask', () => {
  const { pass } = detector();
  pass('name', { cpu: '1000m' }, {}, { cpu: '1' });
  expect(new Set(times(1000, () => pass('name', { cpu: '1000m' }, { cpu: '1' })))).toEqual(new Set(['skip']));
});

test('repairs that keep being undone are delayed', () => {
  const { pass } = detector();
  expect(times(8, () => pass('name', { replicas: 3 }, { replicas: 5 }))).toContain('delay');
});

test("others' changes inside an empty map of ours are no fight", () => {
  const { pass } = detector();
  const actions = times(20, (cpu) =>
    pass('name', { resources: {} }, { resources: { cpu } }, { resources: { cpu } }),
  );
  expect(actions).not.toContain('delay');
});
