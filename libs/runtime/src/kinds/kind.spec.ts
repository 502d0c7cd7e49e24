import { expect, test } from '@jest/globals';
import { ConfigMap } from './built-in.ts';
import { bodyOf } from './kind.ts';
import { Secret } from './secret.ts';

test.each([
  ['a plain object', { kind: 'ConfigMap', data: {} }, 'something else'],
  ['nothing', undefined, 'something else'],
  ['a patch', ConfigMap.patch({}), 'ConfigMap.patch'],
  ['another kind', Secret.of({}), 'Secret.of'],
])('%s in place of Kind.of is an error that says what to write', (_, desired, mistake) => {
  expect(() => bodyOf(ConfigMap, desired)).toThrow(
    `with ConfigMap.of({ … }), and the callback gave ${mistake}`,
  );
});
