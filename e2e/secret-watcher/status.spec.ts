import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { createWorkload, rollsOf } from './workloads.ts';

const cluster = await sharedCluster();
const watcher = await app('secret-watcher');
const operator = await cluster.startOperator(watcher);

const orders = [
  ['Secret', 'SecretWatch', 'operator'],
  ['SecretWatch', 'Secret', 'operator'],
  ['Secret', 'operator', 'SecretWatch'],
  ['SecretWatch', 'operator', 'Secret'],
  ['operator', 'Secret', 'SecretWatch'],
  ['operator', 'SecretWatch', 'Secret'],
] as const;

test.concurrent.each(orders)('it becomes Ready when the order is %s, %s, %s', async (...order) => {
  const namespace = await cluster.namespace();
  await using running = new AsyncDisposableStack();
  const api = await createWorkload(namespace, 'api');
  const spec = { secrets: [{ name: 'token' }], restart: [api], debounce: '0s' };
  const steps = {
    operator: async () => running.use(await namespace.startOperator(watcher)),
    Secret: () => namespace.create(Secret, 'token', { stringData: { token: 'value' } }),
    SecretWatch: () => namespace.create(SecretWatch, 'api', { spec }),
  };
  using secrets = await namespace.record(Secret);
  for (const step of order) {
    if (step === 'Secret' && order[2] === step)
      await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting' });
    await steps[step]();
  }

  const { status } = await namespace.waitForReady(SecretWatch, 'api');
  expect(status).toMatchObject({ secretCount: 1, missing: [], restartPending: false });
  expect(await rollsOf(namespace, api)).toBe(0);
  await namespace.eventually(() => expect(secrets.changes.map(({ type }) => type)).toEqual(['ADDED']));
});

test.concurrent('status names the Secrets and keys that are missing, but no optional Secret', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'database', { stringData: { user: 'shop' } });
  const secrets = [
    { name: 'database', requiredKeys: ['user', 'password'] },
    { name: 'token' },
    { name: 'extras', optional: true, requiredKeys: ['any'] },
  ];
  await namespace.create(SecretWatch, 'api', { spec: { secrets } });
  const message = 'database/password, token';
  const { status } = await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting', message });
  expect(status).toMatchObject({ secretCount: 1, missing: ['database/password', 'token'] });

  await namespace.patch(Secret, 'database', { stringData: { password: 'value' } });
  await namespace.create(Secret, 'token');
  expect((await namespace.waitForReady(SecretWatch, 'api')).status).toMatchObject({
    secretCount: 2,
    missing: [],
  });
});

test.concurrent('a selector counts each Secret of its own namespace once', async () => {
  const [namespace, other] = await Promise.all([operator.namespace(), operator.namespace()]);
  await other.create(Secret, 'foreign', { metadata: { labels: { app: 'api' } } });
  await namespace.create(Secret, 'named', { metadata: { labels: { app: 'api' } } });
  await namespace.create(Secret, 'excluded', { metadata: { labels: { app: 'api', stage: 'test' } } });
  await namespace.create(Secret, 'unlabelled');
  await namespace.create(Secret, 'picked', { metadata: { labels: { app: 'api', stage: 'live' } } });
  await namespace.create(Secret, 'last');
  const selector = {
    matchLabels: { app: 'api' },
    matchExpressions: [{ key: 'stage', operator: 'NotIn' as const, values: ['test'] }],
  };
  await namespace.create(SecretWatch, 'api', {
    spec: { secrets: [{ name: 'named' }, { name: 'last' }], selector },
  });
  expect((await namespace.waitForReady(SecretWatch, 'api')).status?.secretCount).toBe(3);
});

test.concurrent('equal values give different fingerprints, and no value or UID is shown', async () => {
  const value = 'correct-horse-battery';
  const fingerprints = new Set();
  for (const namespace of await Promise.all([operator.namespace(), operator.namespace()])) {
    const { metadata } = await namespace.create(Secret, 'token', { stringData: { token: value } });
    await namespace.create(SecretWatch, 'api', { spec: { secrets: [{ name: 'token' }] } });
    const watch = await namespace.waitForReady(SecretWatch, 'api');
    await operator.waitForPasses(watch);
    fingerprints.add(watch.status?.fingerprint);
    const shown = JSON.stringify([watch, operator.output, (await operator.metrics()).text]);
    for (const secret of [value, btoa(value), metadata.uid]) expect(shown).not.toContain(secret);
  }
  expect(fingerprints.size).toBe(2);
});

test.concurrent('its ServiceAccount can read Secrets, and cannot write one', async () => {
  const namespace = await operator.namespace();
  const verbs = ['get', 'list', 'watch', 'create', 'update', 'patch', 'delete', 'deletecollection'];
  const allowed = await Promise.all(verbs.map((verb) => operator.account.can(verb, Secret, namespace)));
  expect(verbs.filter((_, index) => allowed[index])).toEqual(['get', 'list', 'watch']);
  await expect(
    namespace.kubectl(['create', 'secret', 'generic', 'token', '--as', operator.account.userName]),
  ).rejects.toThrow('forbidden');
});

test.concurrent.each([
  ['spec.secrets[0].name', { secrets: [{ name: 'other/token' }] }],
  ['spec.secrets[0].requiredKeys[0]', { secrets: [{ name: 'token', requiredKeys: ['a key'] }] }],
  ['spec.selector.matchExpressions[0]', { selector: { matchExpressions: [{ key: 'app', operator: 'In' }] } }],
  [
    'spec.selector.matchExpressions[0].operator',
    { selector: { matchExpressions: [{ key: 'a', operator: 'Is' }] } },
  ],
  ['spec.restart[0].kind', { restart: [{ kind: 'Pod', name: 'api' }] }],
  ['spec.debounce', { debounce: '5' }],
])('a bad %s is refused at apply, by name', async (field, spec: object) => {
  const apply = cluster.in('default').create(SecretWatch, 'bad', { spec }, { dryRun: true });
  await expect(apply).rejects.toThrow(`${field}:`);
});

test.concurrent('a selector that no label can have gives a Warning, and no failed pass', async () => {
  const namespace = await operator.namespace();
  await namespace.create(SecretWatch, 'typo', { spec: { selector: { matchLabels: { app: 'a b' } } } });
  await namespace.waitForEvent(SecretWatch, 'typo', { reason: 'InvalidSelector', message: '"a b"' });
  await namespace.waitForReady(SecretWatch, 'typo');
  expect((await namespace.events(SecretWatch, 'typo')).map(({ reason }) => reason)).toEqual([
    'InvalidSelector',
  ]);
});
