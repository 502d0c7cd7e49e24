/**
 * To notice that a Secret has changed, an operator stores a digest of it where more people can read. They could test
 * guesses against a plain hash. So the digest is made with a random key, which is in a Secret of the operator's own.
 */
import { createHmac, randomBytes } from 'node:crypto';
import { isApiError } from '../client/api-error.ts';
import type { Client } from '../client/client.ts';
import { Secret, secretText } from '../kinds/secret.ts';
import { digestKeySecret } from '../kinds/stored-names.ts';
import type { Effects } from './effects.ts';
import { createOnly } from './write.ts';

/** The operator's key for digests of secret values. */
export interface DigestKey {
  /** Returns a digest that may be stored anywhere, such as `3fa90c17-<32 hex digits>`. The first part names the key. */
  digest: (text: string) => string;
  /** Whether this key made a stored digest. If not, the key was replaced since, and comparing says nothing. */
  made: (digest: string | undefined) => boolean;
}

interface Options {
  operator: string;
  /** The operator's own. */
  namespace: string;
  client: Pick<Client, 'get' | 'pages'>;
  effects: Effects;
}

/** Returns a function that gives the key. Its first call reads the Secret, or creates it. Only a plan can get none. */
export function digestKeyLoader(options: Options): () => Promise<DigestKey | undefined> {
  let key: Promise<DigestKey | undefined> | undefined;
  return () =>
    (key ??= (options.effects.dryRun ? borrow(options) : load(options)).then(
      (material) => (material === undefined ? undefined : digestKeyOf(material)),
      (cause: unknown) => {
        key = undefined;
        throw new Error("Cannot get the operator's key for digests", { cause });
      },
    ));
}

export function digestKeyOf(material: string): DigestKey {
  const hmac = (text: string): string => createHmac('sha256', material).update(text).digest('hex');
  const prefix = `${hmac('').slice(0, 8)}-`;
  return {
    digest: (text) => prefix + hmac(`digest ${text}`).slice(0, 32),
    made: (digest) => digest?.startsWith(prefix) ?? false,
  };
}

async function load({ operator, namespace, client, effects }: Options): Promise<string> {
  const address = { name: digestKeySecret(operator), namespace };
  const stored = await client.get(Secret, address);
  const { key: existing } = secretText(stored);
  if (existing) return existing;

  // The write is conditional. If somebody else was first, the pass fails, and the next one reads their key.
  const key = newKey();
  const resourceVersion = stored?.metadata.resourceVersion ?? createOnly;
  const metadata = { ...address, labels: { 'app.kubernetes.io/name': operator }, resourceVersion };
  const body = { apiVersion: 'v1', kind: 'Secret', metadata, data: { key: btoa(key) } };
  await effects.patch(Secret, address, { type: 'apply', force: true, manager: operator, body });
  return key;
}

/**
 * A plan usually runs outside the operator's namespace. If there is no key yet, any will do. Returns `undefined` if
 * its user may not look, as a namespace's own admin may not.
 */
async function borrow({ operator, namespace: own, client }: Options): Promise<string | undefined> {
  const name = digestKeySecret(operator);
  const unlessForbidden = (error: unknown): undefined => {
    if (!isApiError(error, 403)) throw error;
  };
  for (const namespace of new Set([own, operator])) {
    const { key } = secretText(await client.get(Secret, { name, namespace }).catch(unlessForbidden));
    if (key) return key;
  }
  const anywhere = client.pages({ kind: Secret, fields: { 'metadata.name': name }, metadataOnly: false });
  const pages = await Array.fromAsync(anywhere).catch(unlessForbidden);
  return (
    pages && (secretText(pages.flatMap(({ items }) => items ?? [])[0] as Secret | undefined).key ?? newKey())
  );
}

function newKey(): string {
  return randomBytes(32).toString('hex');
}
