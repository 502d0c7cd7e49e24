import { randomInt } from 'node:crypto';
import { service, setting, type OperatorService } from '@windlass/runtime';
import { z } from 'zod';

const lengths = { shortest: 16, usual: 32, longest: 128 };
const classes = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789', '-_'];
const lengthAdvice = `a whole number from ${lengths.shortest} to ${lengths.longest}`;

/** 32 random characters that need no escaping in a URL, a shell or a configuration file. */
export function newPassword(): string {
  return passwordOfLength(lengths.usual);
}

/** Makes passwords like `newPassword`, of `--password-length`. List it in the operator's `services`. */
export const passwordGenerator: OperatorService<() => string> = service({
  settings: {
    length: setting.flag(
      'password-length',
      z
        .string()
        .transform(Number)
        .refine(
          (length) => Number.isInteger(length) && length >= lengths.shortest && length <= lengths.longest,
          `must be ${lengthAdvice}`,
        ),
      { description: `The length of generated passwords: ${lengthAdvice}.`, default: String(lengths.usual) },
    ),
  },
  optional: true,
  open: ({ length }) => passwordOfLength.bind(undefined, length),
});

/** Password policies ask for one or two characters of each class. A leading dash would read as a command's option. */
function passwordOfLength(length: number): string {
  const alphabets = [...classes, ...classes];
  while (alphabets.length < length) alphabets.push(classes.join(''));
  for (;;) {
    const characters: string[] = [];
    for (const alphabet of alphabets)
      characters.splice(randomInt(characters.length + 1), 0, alphabet.charAt(randomInt(alphabet.length)));
    const password = characters.join('');
    if (/^[A-Za-z]/.test(password)) return password;
  }
}
