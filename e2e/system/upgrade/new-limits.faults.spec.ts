import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { Deployment, Secret } from '@windlass/runtime';
import { startControlPlane } from '@windlass/testing';
import { parse } from 'yaml';
import { SecretWatch } from '../../../apps/secret-watcher/src/resource.ts';
import { WebApp } from '../../../apps/web-app/src/resource.ts';
import { createWorkload, rollsOf, settledAfter } from '../../secret-watcher/workloads.ts';
import { app } from '../../support/app.ts';

const released = parse(await readFile(new URL('secretwatches-0.1.0.yaml', import.meta.url), 'utf8'));
const cluster = await startControlPlane({ crds: [released] });
const watcher = await app('secret-watcher');

test('a SecretWatch that was stored before selectors had limits can be edited, fixed and deleted', async () => {
  const namespace = await cluster.namespace();
  const values = Array.from({ length: 2000 }, (_, index) => `value-${index}`);
  const selector = {
    matchLabels: Object.fromEntries(values.map((value) => [value, value.repeat(10)])),
    matchExpressions: [{ key: 'k'.repeat(400), operator: 'NotIn' as const, values }],
  };
  const api = await createWorkload(namespace, 'api');
  await namespace.create(Secret, 'token');
  const status = {
    watched: { names: [], selector },
    // The fingerprint of no Secrets.
    fingerprint: 'e3b0c44298fc1c149afbf4c8996fb924',
    lastChangeTime: '2020-01-01T00:00:00.000Z',
  };
  for (const name of ['fixed', 'deleted']) {
    await namespace.create(SecretWatch, name, { spec: { selector, restart: [api] } });
    await namespace.patch(SecretWatch, name, { status }, { subresource: 'status' });
  }

  await using _ = await namespace.startOperator(watcher);
  await namespace.eventually(() =>
    expect(namespace.create(SecretWatch, 'new', { spec: { selector } }, { dryRun: true })).rejects.toThrow(
      'spec.selector',
    ),
  );
  // An older API server refuses any status for an object that breaks a new rule, so there only the Event can tell.
  const takesStatus = parseInt((await cluster.api.json<{ minor: string }>('GET', '/version')).minor) >= 33;
  for (const name of ['fixed', 'deleted']) {
    await namespace.patch(SecretWatch, name, { metadata: { labels: { a: 'b' } }, spec: { debounce: '0s' } });
    await namespace.waitForEvent(SecretWatch, name, { type: 'Warning', message: 'spec.selector' });
    if (takesStatus)
      await namespace.waitForCondition(SecretWatch, name, {
        reason: 'InvalidSpec',
        message: 'spec.selector',
      });
  }
  await namespace.delete(SecretWatch, 'deleted');
  await namespace.waitForDeletion(SecretWatch, 'deleted');

  await namespace.patch(SecretWatch, 'fixed', [{ op: 'replace', path: '/spec/selector', value: {} }]);
  const fixed = await namespace.waitForReady(SecretWatch, 'fixed');
  expect(fixed.status).toMatchObject({ secretCount: 1, restartPending: false });
  expect(await rollsOf(namespace, api)).toBe(0);

  await namespace.patch(Secret, 'token', { stringData: { token: 'new' } });
  await settledAfter(namespace, fixed);
  expect(await rollsOf(namespace, api)).toBe(1);
});

test('a WebApp that was stored with one variable twice gets a status, and can be fixed', async () => {
  const webApp = await app('web-app');
  const withoutKeys = (key, value) =>
    key === 'env' && value.items ? { type: 'array', items: value.items } : value;
  const [crd] = JSON.parse(JSON.stringify(webApp.crds), withoutKeys);
  await cluster.install([{ ...crd, spec: { ...crd.spec, conversion: undefined } }]);
  const namespace = await cluster.namespace();
  const env = ['old', 'new'].map((value) => ({ name: 'A', value }));
  await namespace.apply(WebApp, 'twice', { spec: { image: 'v1', env } });

  await using _ = await namespace.startOperator(webApp);
  await namespace.eventually(() =>
    expect(namespace.create(WebApp, 'new', { spec: { image: 'v1', env } }, { dryRun: true })).rejects.toThrow(
      'Duplicate value',
    ),
  );
  expect((await namespace.waitForCondition(WebApp, 'twice', { type: 'Ready' })).spec.env).toEqual(env);
  await namespace.apply(WebApp, 'twice', { spec: { image: 'v1', env: env.slice(1) } });
  await namespace.waitFor(
    Deployment,
    'twice',
    ({ spec }) => spec.template.spec.containers[0].env.length === 1,
  );
});
