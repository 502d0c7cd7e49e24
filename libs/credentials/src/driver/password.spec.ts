import { expect, test } from '@jest/globals';
import { accountSettings } from '../settings/service.ts';
import { newPassword } from './password.ts';

const lengthSchema = accountSettings.settings.passwordLength!.schema;

function expectUsable(password: string, length: number) {
  expect(password).toHaveLength(length);
  expect(password).toMatch(/^(?=(.*[a-z]){2})(?=(.*[A-Z]){2})(?=(.*\d){2})(?=(.*[-_]){2})[A-Za-z][\w-]*$/);
}

test('passwords differ, need no escaping, and have two characters of every class', () => {
  const passwords = Array.from({ length: 500 }, () => newPassword());
  expect(new Set(passwords).size).toBe(passwords.length);
  for (const password of passwords) expectUsable(password, 32);
});

test.each([16, 17, 128])('--password-length %i gives such passwords too', (length) => {
  expect(lengthSchema.parse(String(length))).toBe(length);
  for (let count = 0; count < 200; count++) expectUsable(newPassword(length), length);
});

test.each(['15', '129', '32.5', 'long', '-32'])('--password-length %s is refused', (text) => {
  expect(() => lengthSchema.parse(text)).toThrow('a whole number from 16 to 128');
});
