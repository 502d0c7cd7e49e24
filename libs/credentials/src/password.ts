import { randomBytes } from 'node:crypto';

/** Password policies ask for every class of character, and a leading dash would read as a command's option. */
const requirements = [/^[A-Za-z]/, /[a-z]/, /[A-Z]/, /[0-9]/, /[-_]/];

/** 32 random characters that need no escaping in a URL, a shell or a configuration file. */
export function newPassword(): string {
  for (;;) {
    const password = randomBytes(24).toString('base64url');
    if (requirements.every((requirement) => requirement.test(password))) return password;
  }
}
