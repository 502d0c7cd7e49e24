import { randomInt } from 'node:crypto';

const classes = ['abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '0123456789', '-_'];

/**
 * Returns random characters that need no escaping in a URL, a shell or a configuration file. It has two of each class,
 * which password policies ask for, and starts with a letter, because a dash would read as a command's option.
 */
export function newPassword(length = 32): string {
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
