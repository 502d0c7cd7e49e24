import { expect, test } from '@jest/globals';
import type { Secret } from '@windlass/runtime';
import { forgetRefusals, passwordToReplace, recordRefusal } from './refused-passwords.ts';

test('ten passwords in a row are replaced, however often each is refused', () => {
  const secret = { metadata: { uid: 'a' } } as Secret;
  for (let count = 1; count <= 12; count++) {
    recordRefusal(secret, `password ${count}`);
    expect(recordRefusal(secret, `password ${count}`)).toBe(count <= 10);
    expect(passwordToReplace(secret)).toBe(count <= 10 ? `password ${count}` : undefined);
  }
  forgetRefusals(secret);
  expect(recordRefusal(secret, 'password 12')).toBe(true);
});
