import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { formatSelector, matchesLabels, parseSelector } from './selector.ts';

test.each([
  ['tier=prod', true],
  [' tier == prod , team in ( a , b ) ', true],
  ['tier!=prod', false],
  ['team notin (b),!paused,example.com/owner', true],
  ['tier=', false],
])('the selector "%s" means what it does to kubectl', (text, matches) => {
  expect(matchesLabels(parseSelector(text)!, { tier: 'prod', team: 'a', 'example.com/owner': '' })).toBe(
    matches,
  );
});

test.each(['a in b', 'a=b,', 'a=b c', '=b', 'a in ()', 'a>1'])('"%s" is not taken for a selector', (text) => {
  expect(parseSelector(text)).toBeUndefined();
});

test('a selector survives being written out and read back', () => {
  const word = fc.stringMatching(/^[a-z0-9]([\w.-]{0,5}[a-z0-9])?$/);
  const term = fc.oneof(
    fc.record({ key: word, operator: fc.constantFrom('Exists', 'DoesNotExist') }),
    fc.record({
      key: word,
      operator: fc.constantFrom('In', 'NotIn'),
      values: fc.array(word, { minLength: 1 }),
    }),
  );
  const property = fc.property(fc.array(term, { minLength: 1 }), (matchExpressions) => {
    expect(parseSelector(formatSelector({ matchExpressions }))).toEqual({ matchExpressions });
  });
  return fc.assert(property, { seed: 6 });
});
