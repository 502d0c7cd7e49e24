import { expect, test } from '@jest/globals';
import type { Secret } from '@windlass/runtime';
import * as fc from 'fast-check';
import { filtersFor, fingerprintOf } from './fingerprint.ts';
import { digestOf, summarise } from './summary.ts';

fc.configureGlobal({ seed: 5 });

test('the fingerprint is the one that is stored in clusters, or an upgrade would roll every workload', () => {
  const secret = (name: string, data?: object) =>
    ({ kind: 'Secret', metadata: { name, uid: `uid-${name}` }, data }) as Secret;
  const secrets = [secret('a', { user: 'c2hvcA==', 10: '', 9: '', Z: 'eA==' }), secret('b')];
  expect(fingerprintOf(secrets.map(summarise), (digest) => digest)).toBe('cde6545b6de597072a4b26fee0f955c5');
});

test('a filter gives the digest that the object would have with only the keys that count', () => {
  const key = fc.constantFrom('a', 'b', '9', '10', 'constructor');
  const keys = fc.option(fc.array(key), { nil: undefined });
  const object = (data: object) => ({ metadata: { uid: 'uid' }, data }) as Secret;
  return fc.assert(
    fc.property(fc.dictionary(key, fc.base64String()), keys, keys, (data, keys, ignoreKeys) => {
      const counts = ([name]: [string, string]) =>
        keys?.includes(name) !== false && !ignoreKeys?.includes(name);
      const counted = Object.fromEntries(Object.entries(data).filter(counts));
      expect(digestOf(object(data), { keys, ignoreKeys })).toBe(summarise(object(counted)).digest);
    }),
  );
});

test('among 2,000 Secrets, at most 512 filters are recorded, those from the spec first', () => {
  const found = (count: number, ignoreKeys?: string[]) =>
    Array.from({ length: count }, (_, index) => ({
      id: `Secret s${index}`,
      keyNames: '',
      digest: '',
      ignoreKeys,
    }));
  const watch = { spec: { secrets: [{ name: 's1999', keys: ['a'] }], configMaps: [] } } as never;
  expect(filtersFor(found(512), watch).size).toBe(512);
  expect([...filtersFor(found(2000), watch)]).toEqual([['Secret s1999', { keys: ['a'] }]]);
  const filters = filtersFor(found(2000, ['b']), watch);
  expect([filters.size, filters.get('Secret s1999'), filters.get('Secret s0')]).toEqual([
    512,
    { keys: ['a'] },
    { ignoreKeys: ['b'] },
  ]);
});
