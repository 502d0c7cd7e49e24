import { AsyncLocalStorage } from 'node:async_hooks';
import { unescape } from 'node:querystring';
import { secretText, type Secret } from '../kinds/secret.ts';
import { shortest, TextSet } from './text-set.ts';

/** Keys of the Service Binding specification and of token Secrets that say where to connect and as whom. */
const wellKnownKeys = ['type', 'provider', 'host', 'port', 'username', 'namespace'];
const bareAddress = /^[a-z]+:\/\/[^/@?#]+\/?$/;

/** `JSON.parse` quotes some characters of what it could not read, which are too few to recognise. */
const jsonExcerpt = /Unexpected token '.', (\.\.\.)?".{1,40}"(\.\.\.)?(?= is not valid JSON)/gs;

/** The password in `scheme://user:password@host`, or in a URL's parameter `password`. */
const urlPassword = /(?<=:\/\/[^\s:/"]{0,256}:)[^\s/"\\]+(?=@)|(?<=[?&;]password=)[^\s&;"\\]+/gi;

/** Shorter lines of a value are mostly brackets and common words. */
const shortestLine = 8;

/** Takes secret values out of text: those of the secret settings and of every Secret that it was shown, and passwords in URLs. */
export class Redactor {
  readonly #settings: ReadonlySet<string>;
  readonly #nonSecretKeys: string[];
  readonly #secrets = new Set<Pick<Secret, 'data'>>();
  /** Most passes redact nothing, so a Secret's spellings are worked out only when some text needs them. */
  readonly #unspelt: Pick<Secret, 'data'>[] = [];
  #spellings: TextSet | undefined;
  #settingsSeen = 0;

  constructor(secretSettings: ReadonlySet<string>, nonSecretKeys: string[] = []) {
    this.#nonSecretKeys = nonSecretKeys;
    this.#settings = secretSettings;
  }

  learn(secret: Pick<Secret, 'data'>): void {
    if (!this.#secrets.has(secret)) this.#unspelt.push(secret);
    this.#secrets.add(secret);
  }

  /** Learns every Secret that another has been shown. */
  learnFrom(other: Redactor): void {
    for (const secret of other.#secrets) this.learn(secret);
  }

  readonly redact = (text: string): string => {
    if (text.length < shortest) return text;
    const whole =
      this.#secrets.size > 0 && text.includes('JSON') ? text.replace(jsonExcerpt, '[redacted]') : text;
    const rest = this.#allSpellings().replaceIn(whole, '[redacted]');
    return rest.includes('://') ? rest.replace(urlPassword, '[redacted]') : rest;
  };

  #allSpellings(): TextSet {
    const all = (this.#spellings ??= new TextSet());
    const learn = (values: Iterable<string>): void => {
      for (const value of values)
        for (const each of withUrlPasswords(value)) for (const text of spellings(each)) all.add(text);
    };
    for (const secret of this.#unspelt) learn(privateValues(secret, this.#nonSecretKeys));
    this.#unspelt.length = 0;
    // A setting that is read from a file can get a further value at any time.
    if (this.#settingsSeen !== this.#settings.size) learn(this.#settings);
    this.#settingsSeen = this.#settings.size;
    return all;
  }
}

/** The redactor of the pass or hook that started the running code, even if that has ended since. */
export const currentRedactor: AsyncLocalStorage<Redactor> = new AsyncLocalStorage<Redactor>();

/** For an error that may come from anywhere, such as from a promise that a pass forgot to await. */
export function redactAnywhere(outsideAnyPass: Redactor): (text: string) => string {
  return (text) => (currentRedactor.getStore() ?? outsideAnyPass).redact(text);
}

function privateValues(secret: Pick<Secret, 'data'>, nonSecretKeys: string[]): string[] {
  // What we write is learnt too, and a merge patch has `null` for each key that it removes.
  const data = Object.entries<unknown>(secret.data ?? {}).filter(([, value]) => typeof value === 'string');
  const values = secretText({ data: Object.fromEntries(data) as Secret['data'] });
  const known = [...wellKnownKeys, ...nonSecretKeys].map((key) => values[key]);
  return Object.values(values).filter((value) => !known.includes(value) && !bareAddress.test(value));
}

/** A driver takes a URL apart, and may then print the password alone. */
function withUrlPasswords(value: string): string[] {
  const passwords = value.includes('://') ? (value.match(urlPassword) ?? []) : [];
  return [value, ...passwords, ...passwords.map(unescape)];
}

/**
 * The ways in which a value turns up in somebody's error message. A very short value is not redacted: it would match
 * inside common words, which garbles messages and reveals it.
 */
function spellings(value: string): string[] {
  const trimmed = value.trim();
  if (trimmed.length < shortest) return [];
  return [
    trimmed,
    Buffer.from(value).toString('base64'),
    encodeURIComponent(trimmed),
    JSON.stringify(trimmed).slice(1, -1),
    // The end of a pod's log can begin in the middle of a key.
    ...(trimmed.includes('\n') ? trimmed.split('\n') : [])
      .map((line) => line.trim())
      .filter((line) => line.length >= shortestLine),
  ];
}
