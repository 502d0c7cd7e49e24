/** The server's error numbers that the operator acts on. */
const errorNumbers = {
  schemaDenied: [1044],
  wrongPassword: [1045],
  missing: [1049, 1146],
  duplicateKey: [1062],
  syntax: [1064],
  noSuchSession: [1094],
  /** The session is another user's, or the procedure is missing or denied. */
  killUnavailable: [1095, 1305, 1370],
  unknownEncoding: [1115],
  wrongCollation: [1253, 1273],
  denied: [1044, 1045, 1095, 1142, 1143, 1227, 1370, 1698],
  readOnly: [1290, 1792, 1836],
  /** The account is locked, or has too many sessions. The server says so only if the password is right. */
  lockedOrBusy: [1203, 1226, 3118, 4151],
  /** A wrong or expired password, or an account or host that is locked. */
  loginRefused: [1045, 1129, 1130, 1698, 1862, 3118, 3955, 4150, 4151],
  /** By the password policy, or because it has been used before. */
  passwordRefused: [1819, 3638],
  stillDefiner: [4006],
};

/** Replaces mysql2's errors, which carry the whole statement and so any password in it. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
  readonly errno: number;

  constructor(action: string, thrown: unknown) {
    const { errno = 0, code, message } = thrown as { errno?: number; code?: string; message: string };
    const cause = errorNumbers.syntax.includes(errno)
      ? 'the server does not know this syntax'
      : message || code;
    super(`${action}: ${cause}${errno > 0 ? ` (error ${errno})` : ''}`);
    this.errno = errno;
  }

  /** True if the server sent this error, and false if the connection failed or the deadline passed. */
  get isAnswer(): boolean {
    return this.errno > 0;
  }
}

export function isError(error: unknown, kind: keyof typeof errorNumbers): error is ServerError {
  return error instanceof ServerError && errorNumbers[kind].includes(error.errno);
}
