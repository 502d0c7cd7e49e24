import {
  belongsTo,
  parsePem,
  parsePrivateKey,
  textIn,
  type Certificate,
  type KeyHolder,
  type PrivateKey,
} from '@windlass/certificates';
import { wait } from '@windlass/runtime';

/** A private key and its certificate chain. */
export interface Identity {
  key: PrivateKey;
  /** Starts with the key's own certificate. */
  chain: Certificate[];
}

/** Whether the key is missing, or holds only white space. */
export function isBlank(object: KeyHolder, key: string): boolean {
  return !textIn(object, key)?.trim();
}

/** Returns the certificates under a key, in order and without repeats. Waits if there are none. */
export function certificatesIn(object: KeyHolder, key: string): Certificate[] {
  const text = textIn(object, key);
  if (text === undefined) wait(`there is no key ${key}`);
  const { certificates, problem } = parsePem(text);
  if (problem) wait(`${key} is unusable, because ${problem}`);
  return [...new Map(certificates.map((certificate) => [certificate.id, certificate])).values()];
}

/** Reads a Secret's `tls.key` and `tls.crt`. Waits unless they belong together. */
export function identityIn(secret: KeyHolder): Identity {
  const chain = certificatesIn(secret, 'tls.crt');
  const key = parsePrivateKey(textIn(secret, 'tls.key') ?? '');
  if ('problem' in key) wait(`tls.key is unusable, because ${key.problem}`);
  if (!chain[0] || !belongsTo(key, chain[0])) wait('tls.key does not match the first certificate in tls.crt');
  return { key, chain };
}
