/** What a driver throws if its server works, but cannot do what a resource asks. The reason becomes the resource's. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly reason: 'InvalidSpec' | 'Conflict' | 'Waiting';

  constructor(reason: Problem['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Thrown by `setPasswords` if the server refuses two passwords. The rotation then has no overlap. */
export class OnePasswordOnly extends Error {
  override readonly name = 'OnePasswordOnly';
}

/** Thrown by `setPasswords`, with the server's reason, if its password policy refuses a password. */
export class PasswordRefused extends Error {
  override readonly name = 'PasswordRefused';
}
