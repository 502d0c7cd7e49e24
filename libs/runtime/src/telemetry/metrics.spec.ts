import { expect, test } from '@jest/globals';
import { Metrics } from './metrics.ts';

const sent = { name: 'sent_total', help: 'Sent' };

test.each([-1, NaN, Infinity])('a counter refuses %d, and keeps its value', async (amount) => {
  const metrics = new Metrics();
  metrics.authors.count(sent, {}, 2);
  expect(() => metrics.authors.count(sent, {}, amount)).toThrow();
  expect(await metrics.registry.getSingleMetricAsString(sent.name)).toMatch(/^sent_total 2$/m);
});

test('a new label, or a second type for one name, is refused', () => {
  const metrics = new Metrics();
  metrics.authors.count(sent, { to: 'a' }, 1);
  expect(() => metrics.authors.count(sent, { by: 'b' }, 1)).toThrow('"by"');
  expect(() => metrics.authors.observe(sent, {}, 1)).toThrow('sent_total');
});

test('past 20 reasons of an author, further ones count under the built-in reason', async () => {
  const metrics = new Metrics();
  const { notReady } = metrics.forController('order', 1, () => ({ depth: 0, running: [] }));
  const stops = Array.from({ length: 50 }, (_, n) => notReady.add(`Own${n}`, 'Waiting'));
  notReady.add('Own0', 'Waiting');
  stops.at(-1)!();

  const { values } = await metrics.registry.getSingleMetric('windlass_resources_not_ready')!.get();
  const counts = Object.fromEntries(values.map(({ labels, value }) => [labels.reason, value]));
  expect(values).toHaveLength(6 + 20);
  expect(counts).toMatchObject({ Own0: 2, Own19: 1, Waiting: 29, Failed: 0 });
});

test('a resource that is not Ready counts under its namespace, which leaves no series behind', async () => {
  const metrics = new Metrics();
  const { notReady } = metrics.forController('order', 1, () => ({ depth: 0, running: [] }));
  for (const namespace of ['a', 'a']) notReady.add('Failed', 'Failed', namespace);
  notReady.add('Failed', 'Failed', 'b')();
  const { values } = await metrics.registry.getSingleMetric('windlass_resources_not_ready')!.get();
  expect(values.filter(({ labels }) => labels.namespace)).toMatchObject([
    { labels: { namespace: 'a' }, value: 2 },
  ]);
});

test('a gauge loses its series when it is set to undefined, also if it never had one', async () => {
  const metrics = new Metrics();
  const due = { name: 'due_seconds', help: 'Due' };
  metrics.authors.set(due, { name: 'a' }, undefined);
  metrics.authors.set(due, { name: 'a' }, 1);
  metrics.authors.set(due, { name: 'b' }, 0);
  metrics.authors.set(due, { name: 'a' }, undefined);
  expect((await metrics.registry.getSingleMetric(due.name)!.get()).values).toMatchObject([
    { labels: { name: 'b' }, value: 0 },
  ]);
});
