import { createHmac, hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { startControlPlane } from '@windlass/testing';
import { parse } from 'yaml';
import { SecretWatch } from '../../../apps/secret-watcher/src/resource.ts';
import { createWorkload, rollsOf, settledAfter } from '../../secret-watcher/workloads.ts';
import { app } from '../../support/app.ts';

const released = parse(await readFile(new URL('secretwatches-0.1.0.yaml', import.meta.url), 'utf8'));
const cluster = await startControlPlane({ crds: [released] });
const watcher = await app('secret-watcher');
const lastChangeTime = '2020-01-01T00:00:00.000Z';
const annotation = { 'windlass.dev/ignore-keys': 'old-password,new-password' };

/** A SecretWatch on the Secret "db", with the status that the first release gave it. */
async function storedByRelease(stringData: Record<string, string>) {
  const namespace = await cluster.namespace();
  const api = await createWorkload(namespace, 'api');
  const { metadata, data } = await namespace.create(Secret, 'db', { stringData });
  const digest = createHmac('sha256', metadata.uid).update(JSON.stringify(Object.entries(data!)));
  const fingerprint = hash('sha256', digest.digest('hex')).slice(0, 32);
  await namespace.create(SecretWatch, 'api', {
    spec: { secrets: [{ name: 'db' }], restart: [api], debounce: '0s' },
  });
  const status = { watched: { names: ['db'] }, fingerprint, lastChangeTime, restartPending: false };
  await namespace.patch(SecretWatch, 'api', { status }, { subresource: 'status' });
  return { namespace, api, fingerprint };
}

const steady = await storedByRelease({ password: 'first' });
const steadyLate = await storedByRelease({ password: 'first' });
const overlapping = await storedByRelease({ password: 'second', 'old-password': 'first' });
const overlappingLate = await storedByRelease({ password: 'second', 'old-password': 'first' });
const changed = await storedByRelease({ password: 'first' });
const missing = await storedByRelease({ password: 'first' });
await missing.namespace.delete(Secret, 'db');

// These Secrets' operator is upgraded before the watcher, and that of the late ones after it.
for (const { namespace } of [steady, overlapping, changed])
  await namespace.annotate(Secret, 'db', annotation);
await changed.namespace.patch(Secret, 'db', { stringData: { password: 'second' } });
const operator = await cluster.startOperator(watcher, { namespaces: 'all' });

test.each([
  ['came first', steady],
  ['comes later', steadyLate],
  ['came first, in an overlap', overlapping],
  ['comes later, in an overlap', overlappingLate],
])('the upgrade rolls nothing if the annotation ignore-keys %s', async (_, stored) => {
  const { namespace, api, fingerprint } = stored;
  await namespace.waitForReady(SecretWatch, 'api');
  await namespace.annotate(Secret, 'db', annotation);
  const { status } = await namespace.waitFor(
    SecretWatch,
    'api',
    ({ status }) => status?.watched?.parts?.[0]?.ignoreKeys,
  );
  expect(status).toMatchObject({ lastChangeTime, restartPending: false });
  expect(status?.fingerprint).not.toContain(fingerprint);
  expect(await rollsOf(namespace, api)).toBe(0);
});

test('a password that changed during the upgrade rolls once', async () => {
  const { namespace, api } = changed;
  await namespace.waitForEvent(SecretWatch, 'api', {
    message: 'Deployment api for a change to a watched Secret',
  });
  expect(await rollsOf(namespace, api)).toBe(1);
});

test('a Secret that is missing at the upgrade rolls nothing', async () => {
  const { namespace, api } = missing;
  const { status } = await namespace.waitForCondition(SecretWatch, 'api', { reason: 'Waiting' });
  expect(status).toMatchObject({ lastChangeTime, restartPending: false });
  expect(await rollsOf(namespace, api)).toBe(0);
});

test('under the CRD of the release, which drops the filters from the status, a change still rolls only once', async () => {
  await cluster.install([released]);
  const { namespace, api } = overlapping;
  // The API server takes a moment to go by another schema.
  await namespace.eventually(async () => !(await namespace.get(SecretWatch, 'api')).status?.watched?.parts);
  const before = await namespace.get(SecretWatch, 'api');
  await namespace.patch(Secret, 'db', { stringData: { password: 'third' } });
  const after = await settledAfter(namespace, before);

  const since = operator.mark();
  await operator.restart();
  await operator.waitForPasses(after, 1, { since });
  expect((await namespace.get(SecretWatch, 'api')).status).toEqual(after.status);
  expect(await rollsOf(namespace, api)).toBe(1);
});
