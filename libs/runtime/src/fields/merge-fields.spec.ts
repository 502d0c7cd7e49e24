// `e2e/runtime/fields/fields.spec.ts` checks these functions against a real API server. Here are the cases that it cannot make.
import { expect, test } from '@jest/globals';
import { isApplied } from './managed-fields.ts';
import { mergeFields } from './merge-fields.ts';
import { mergePatch } from './merge-patch.ts';

const object = (body, ...managedFields) => ({
  apiVersion: 'v1',
  kind: 'Thing',
  ...body,
  metadata: { managedFields },
});
const claim = (manager, fieldsV1, operation = 'Update') => ({ manager, operation, fieldsV1 });

test("a list that the first release added to, and never releases, keeps other people's entries", () => {
  const binding = object(
    { subjects: [{ name: 'theirs' }, { name: 'ours' }] },
    claim('us', { 'f:subjects': {} }),
  );
  const { next } = mergeFields(
    binding,
    { subjects: [{ name: 'ours' }] },
    { manager: 'us', keepUnwanted: true },
  );
  expect(next).toBe(binding);
});

test('an entry is picked by its name where the patch gives none of its keys', () => {
  const ports = [{ name: 'http', port: 80, protocol: 'TCP' }];
  const service = object(
    { ports },
    claim('them', { 'f:ports': { 'k:{"port":80,"protocol":"TCP"}': { 'f:name': {} } } }),
  );
  const merged = mergeFields(service, { ports: [{ name: 'http', appProtocol: 'h2c' }] }, { manager: 'us' });
  expect(merged).toMatchObject({ next: { ports: [{ ...ports[0], appProtocol: 'h2c' }] }, conflicts: [] });
});

test('keys with the names of built-in properties, and text that Go escapes, are plain data', () => {
  const data = JSON.parse('{"__proto__":"a","constructor":"b"}');
  const claims = { 'f:data': { 'f:__proto__': {}, 'f:constructor': {} }, 'f:set': { 'v:"\\u003c"': {} } };
  const thing = object({ data, set: ['<'] }, claim('us', claims, 'Apply'));
  expect(isApplied({ data, set: ['<'] }, thing, 'us')).toBe(true);
  expect(Object.keys(mergeFields(thing, undefined, { manager: 'us' }).next)).toEqual([
    'apiVersion',
    'kind',
    'metadata',
  ]);
});

test('a list of 20,000 entries is read with a bounded number of looks at each', () => {
  let looks = 0;
  const names = Array.from({ length: 20_000 }, (_, index) => `name-${index}`);
  const env = names.map((name) => ({
    get name() {
      looks++;
      return name;
    },
  }));
  const entries = Object.fromEntries(
    names.map((name) => [`k:{"name":"${name}"}`, { '.': {}, 'f:name': {} }]),
  );
  const thing = object({ env }, claim('us', { 'f:env': entries }, 'Apply'));
  const wanted = { env: names.map((name) => ({ name })) };

  expect(isApplied(wanted, thing, 'us')).toBe(true);
  expect(mergeFields(thing, wanted, { manager: 'us' }).next).toBe(thing);
  expect(looks).toBeLessThan(20 * names.length);
});

const dns = { name: 'dns', port: 53, protocol: 'UDP' };
const withDns = object(
  { ports: [dns] },
  claim('them', { 'f:ports': { 'k:{"port":53,"protocol":"UDP"}': { 'f:name': {}, 'f:port': {} } } }),
);

test('a port that leaves out its protocol is not taken for the UDP port of that number', () => {
  const ours = { name: 'dns-tcp', port: 53 };
  const merged = mergeFields(withDns, { ports: [ours] }, { manager: 'us' });
  expect(merged).toMatchObject({ next: { ports: [dns, ours] }, conflicts: [] });
});

test('takeOver can give a named port another number', () => {
  const { next } = mergeFields(
    withDns,
    { ports: [{ name: 'dns', port: 5353 }] },
    { manager: 'us', takeOver: true },
  );
  expect(next).toHaveProperty('ports', [{ ...dns, port: 5353 }]);
});

test("a merge patch leaves somebody's null as it is", () => {
  expect(mergePatch({ probe: null, list: [1] }, { probe: null, list: [2] })).toEqual({ list: [2] });
});
