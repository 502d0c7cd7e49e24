import { expect, test } from '@jest/globals';
import { newPassword } from './password.ts';

test('passwords differ, need no escaping, and have every class of character', () => {
  const passwords = Array.from({ length: 500 }, newPassword);
  expect(new Set(passwords).size).toBe(passwords.length);
  for (const password of passwords)
    expect(password).toMatch(/^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[-_])[A-Za-z][\w-]{31}$/);
});
