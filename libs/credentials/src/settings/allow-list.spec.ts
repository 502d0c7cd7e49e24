import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { allowList } from './allow-list.ts';

test('nothing is allowed by default', () => {
  expect(allowList.parse(undefined).allows('developers', 'team')).toBe(false);
});

test.each([
  ['developers', 'Developers', true],
  [' Ops ,\ndevelopers, ', 'ops', true],
  ['developers', 'developers-admins', false],
  ['developers', '*', false],
  ['dev-*', 'dev-ci', true],
  ['dev-*', 'old-dev-ci', false],
  ['ab*ba', 'aba', false],
  ['a*b*b', 'ab', false],
  ['a*b*b', 'abb', true],
  ['a.b', 'axb', false],
  ['c++ (core)', 'C++ (core)', true],
  ['{namespace}-readers', 'team-readers', true],
  ['{namespace}.*', 'team.ci', true],
  ['{namespace}.*', 'team-a.ci', false],
  ['*.{namespace}', 'admins\0.team', false],
])('%j, asked for %j in the namespace team, gives %s', (patterns, name, allowed) => {
  expect(allowList.parse(patterns).allows(name, 'team')).toBe(allowed);
});

test.each([
  '{namespace}-*',
  '{namespace}*',
  '*-{namespace}',
  'svc.{namespace}-*',
  '*.{namespace}.*',
  '{name}',
])('%s is refused by name', (pattern) => {
  expect(allowList.safeParse(`developers,${pattern}`).error?.issues[0]?.message).toContain(pattern);
});

test('no accepted pattern with {namespace} allows one name in two namespaces', async () => {
  const words = ['a', 'a-a', 'b', 'a-b'];
  const namespace = fc.constantFrom(...words);
  const pattern = fc.array(fc.constantFrom('{namespace}', '*', '-', '.', '_', 'a'), { maxLength: 5 });
  const filling = fc.string({ unit: fc.constantFrom('a', 'b', '-', '.', '_'), maxLength: 4 });
  const property = fc.property(pattern, namespace, filling, (parts, own, text) => {
    const list = allowList.safeParse(parts.join('')).data;
    if (!list || !parts.includes('{namespace}')) return;
    const name = parts.join('').replaceAll('{namespace}', own).replaceAll('*', text);
    expect(words.filter((other) => list.allows(name, other))).toEqual([own]);
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('a pattern matches what its regular expression would', async () => {
  const text = (...units: string[]) =>
    fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 7 });
  const property = fc.property(text('a', 'b', '*'), text('a', 'b'), (pattern, name) => {
    const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name);
    expect(allowList.parse(pattern).allows(name, 'team')).toBe(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a name that would keep a regular expression backtracking for days is refused', () => {
  expect(allowList.parse(`${'*-'.repeat(10)}x*`).allows('-'.repeat(256), 'team')).toBe(false);
});
