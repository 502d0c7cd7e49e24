import { expect, test } from '@jest/globals';
import type { KubeObject, Secret } from '@windlass/runtime';
import type { Survey } from '../server/survey.ts';
import { assertAdoptable, isBeingAdopted } from './adoption.ts';

const keys = { username: 'shop', queue: 'orders', host: 'here' };
const written = { 'windlass.dev/rotation-phase': 'steady' };
const on = (id: string) => ({ ...written, 'windlass.dev/server-id': id });

/** Checks a Secret for a resource whose queue is on the server with the id 1, or is not. */
function adopt(values: Record<string, string>, annotations: object, exists: boolean) {
  const data = Object.entries(values).map(([key, value]) => [key, Buffer.from(value).toString('base64')]);
  const secret = { metadata: { name: 's', annotations }, data: Object.fromEntries(data) } as Secret;
  const found = { exists, claim: exists ? { owner: 'us', state: 'active', notes: [] } : undefined };
  const pass = { primary: { metadata: {} }, warn: () => undefined, checkpoint: () => undefined };
  const survey = {
    site: { pass, owner: 'us', options: { account: { keys: ['username'] }, data: { keys: ['queue'] } } },
    ...{ serverId: '1', data: { found, field: 'spec.queue' }, main: { field: 'spec.user', account: found } },
  } as unknown as Survey;
  return assertAdoptable(survey, survey.main, secret, keys);
}

test.each([
  ['only a password', { password: 'x' }, {}, false],
  ['names that were saved from files', { username: '\uFEFFshop\r\n', host: 'here\n' }, {}, false],
  ['another address and id, on a server that has the claim', { ...keys, host: 'there' }, on('2'), true],
])('a Secret with %s is adopted', async (_, values, annotations, exists) => {
  await expect(adopt(values, annotations, exists)).resolves.toBeUndefined();
});

test.each([
  [{ ...keys, queue: 'Orders' }, on('1'), true, /queue in Secret s is Orders.*use orders.*in spec.queue/],
  [{ host: 'there' }, {}, false, /another server/],
  [keys, on('2'), false, /another server/],
  [{ ...keys, host: 'there' }, on('1'), false, /account that the server does not have/],
  [keys, written, false, /account that the server does not have/],
])('a Secret with %j and %j is refused', async (values, annotations, exists, message) => {
  await expect(adopt(values, annotations, exists)).rejects.toThrow(message);
});

test.each([
  [{ ownerReferences: [{ uid: 'ours' }] }, false],
  [{ labels: { 'windlass.dev/owner-uid': 'ours' } }, false],
  [{ labels: { 'windlass.dev/owner-uid': 'earlier' }, ownerReferences: [{ uid: 'a bystander' }] }, true],
])('a Secret with %j is being adopted: %s', (metadata, expected) => {
  expect(isBeingAdopted({ metadata } as Secret, { metadata: { uid: 'ours' } } as KubeObject)).toBe(expected);
});
