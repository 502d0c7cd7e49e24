import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { createWorkload, rollsOf, settledAfter } from './workloads.ts';

const cluster = await sharedCluster();
const watcher = await app('secret-watcher');
const operator = await cluster.startOperator(watcher);

const names = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}-${String(index).padStart(5, '0')}`);
const emptyValues = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, '']));
const notIn = (count: number) => ({ key: 'app', operator: 'NotIn' as const, values: names('app', count) });

test('256 × 256 required keys on a Secret of 40,000 keys are Waiting, and the leader keeps its Lease', async () => {
  const namespace = await cluster.namespace();
  const flags = ['--leader-elect', '--leader-election-id', namespace.name];
  await using leader = await namespace.startOperator(watcher, { asProcess: true, flags });
  await namespace.create(Secret, 'large', { data: emptyValues(names('key', 40_000)) });
  const required = names('key', 39_998 + 256 * 256).slice(39_998);
  const secrets = Array.from({ length: 256 }, () => ({
    name: 'large',
    requiredKeys: required.splice(0, 256),
  }));
  await namespace.create(SecretWatch, 'api', { spec: { secrets } });

  const { status } = await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting' });
  expect(status?.missing).toEqual(names('large/key', 40_020).slice(40_000));
  await namespace.create(SecretWatch, 'other', { spec: { secrets: [{ name: 'large' }] } });
  await namespace.waitForReady(SecretWatch, 'other');
  expect((await leader.probe('/readyz')).status).toBe(200);
});

test('a selector at its limits works, and a workload that is named 256 times rolls once', async () => {
  const namespace = await operator.namespace();
  const labels = emptyValues(names('label', 64));
  await namespace.create(Secret, 'token', { metadata: { labels } });
  const api = await createWorkload(namespace, 'api');
  const selector = { matchLabels: labels, matchExpressions: Array.from({ length: 64 }, () => notIn(16)) };
  await namespace.create(SecretWatch, 'api', {
    spec: { selector, restart: Array.from({ length: 256 }, () => api), debounce: '0s' },
  });
  const before = await namespace.waitForReady(SecretWatch, 'api');
  expect(before.status?.secretCount).toBe(1);

  await namespace.patch(Secret, 'token', { stringData: { token: 'new' } });
  await settledAfter(namespace, before);
  expect(await rollsOf(namespace, api)).toBe(1);
});

test.each([
  ['65 labels', { matchLabels: emptyValues(names('label', 65)) }, 'matchLabels'],
  ['a key of 318 characters', { matchLabels: { ['k'.repeat(318)]: '' } }, 'matchLabels'],
  ['a value of 64 characters', { matchLabels: { app: 'v'.repeat(64) } }, 'matchLabels.app'],
  ['1,025 values', { matchExpressions: [notIn(1000), notIn(25)] }, 'matchExpressions'],
  [
    'a long key in an expression',
    { matchExpressions: [{ ...notIn(1), key: 'k'.repeat(318) }] },
    'matchExpressions[0].key',
  ],
  [
    'a long value in an expression',
    { matchExpressions: [{ ...notIn(1), values: ['v'.repeat(64)] }] },
    'matchExpressions[0].values[0]',
  ],
])('a selector with %s is refused at apply', async (_, selector, field) => {
  const apply = cluster.in('default').create(SecretWatch, 'bad', { spec: { selector } }, { dryRun: true });
  await expect(apply).rejects.toThrow(`spec.selector.${field}:`);
});
