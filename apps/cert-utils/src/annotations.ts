import { isKeyName, quote } from '@windlass/certificates';
import { duration, milliseconds, reject, type Metadata } from '@windlass/runtime';

/** We read cert-utils-operator's annotations, so that its users can move over without editing any object. */
export const prefix = 'cert-utils-operator.redhat-cop.io/';

/** The annotations that hold `true` or `false`. */
export type Switch =
  | 'generate-java-keystores'
  | 'generate-java-truststore'
  | 'generate-cert-info'
  | 'generate-cert-expiry-alert'
  | 'inject-CA';

type Annotated = Pick<Metadata, 'annotations'>;

const longestPassword = 1024;

/** An annotation's value, without the white space around it. Returns `undefined` if it is unset or empty. */
export function annotationValue(metadata: Annotated, name: string): string | undefined {
  const value = metadata.annotations?.[prefix + name]?.trim();
  return value === '' ? undefined : value;
}

/**
 * Returns a predicate: is any of these switches set to something other than "false"? A misspelt value such as "True"
 * counts. The object is then reconciled, and `isOn` reports the mistake.
 */
export function asksFor(...switches: Switch[]): (metadata: Annotated) => boolean {
  return (metadata) => switches.some((name) => (annotationValue(metadata, name) ?? 'false') !== 'false');
}

/** Reads a switch. Rejects if its value is neither "true" nor "false". */
export function isOn(metadata: Annotated, name: Switch, byDefault = false): boolean {
  const value = annotationValue(metadata, name) ?? String(byDefault);
  if (value !== 'true' && value !== 'false') malformed(name, value, 'Write "true" or "false"');
  return value === 'true';
}

/** The password is not trimmed: white space is part of it. */
export function passwordOf(metadata: Annotated): string {
  const name = `${prefix}java-keystore-password`;
  const password = metadata.annotations?.[name] ?? '';
  if (password.length > longestPassword)
    reject('InvalidSpec', `the annotation ${name} has more than ${longestPassword} characters`);
  return password === '' ? 'changeme' : password;
}

export function sourceKeyOf(metadata: Annotated): string {
  const key = annotationValue(metadata, 'source-ca-key') ?? 'ca-bundle.crt';
  if (!isKeyName(key) || key === 'truststore.jks')
    malformed('source-ca-key', key, 'Name the key that holds the PEM certificates');
  return key;
}

/** Reads a duration, in milliseconds. Returns `undefined` if the annotation is unset. */
export function durationOf(metadata: Annotated, name: string, minimum = '0s'): number | undefined {
  const value = annotationValue(metadata, name);
  if (value === undefined) return undefined;
  // Go, in which cert-utils-operator is written, needs no unit for zero.
  const text = value === '0' ? '0s' : value;
  if (!duration.safeParse(text).success) malformed(name, value, 'Write a duration such as 30m, 1h30m or 90d');
  if (milliseconds(text) < milliseconds(minimum)) malformed(name, value, `Write ${minimum} or more`);
  return milliseconds(text);
}

function malformed(name: string, value: string, advice: string): never {
  return reject('InvalidSpec', `the annotation ${prefix}${name} holds ${quote(value)}. ${advice}`);
}
