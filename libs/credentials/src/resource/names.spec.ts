import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { derivedName, looksDerived } from './names.ts';

const limits = { maxLength: 32, separator: '_' } as const;
const nameOf = (installation: string, namespace: string, name: string) =>
  derivedName({ installation, namespace, name }, limits);

test('a name reads like its owner, and never changes', () => {
  expect(nameOf('prod', 'team-a', 'shop')).toBe('prod_team_a_shop_922hsz1ouh');
  expect(nameOf('prod', 'a-very-long-namespace', 'and-a-longer-name')).toBe('prod_a_very_and_a_l_ohoimay9cp');
});

test('owners that read alike get different names', () => {
  const names = [
    nameOf('p', 'a-b', 'c'),
    nameOf('p', 'a', 'b-c'),
    nameOf('p', 'a', 'b.c'),
    nameOf('p-a', 'b', 'c'),
  ];
  expect(new Set(names).size).toBe(names.length);
});

test('any owner gets a name within the limits', async () => {
  const part = fc.stringMatching(/^[a-z0-9][a-z0-9.-]{0,62}$/, { size: 'max' });
  await fc.assert(
    fc.property(part, part, part, (installation, namespace, name) => {
      expect(nameOf(installation, namespace, name)).toMatch(/^[a-z0-9][a-z0-9_]{0,31}$/);
    }),
    { seed: 1 },
  );
});

test.each([32, 46, 64])(
  'every name that is derived within %i characters is recognised',
  async (maxLength) => {
    const part = fc.stringMatching(/^[a-z0-9]{1,12}(-[a-z0-9]{1,12}){0,2}$/);
    await fc.assert(
      fc.property(part, part, part, (installation, namespace, name) => {
        const within = { ...limits, maxLength };
        expect(
          looksDerived(derivedName({ installation, namespace, name }, within).toUpperCase(), within),
        ).toBe(true);
      }),
      { seed: 1, numRuns: 1000 },
    );
  },
);

test.each(['prod_shop', 'prod_shop_2024backup', 'prod_team_shop_production'])(
  '%s is not taken for derived',
  (name) => {
    expect(looksDerived(name, { ...limits, maxLength: 46 })).toBe(false);
  },
);
