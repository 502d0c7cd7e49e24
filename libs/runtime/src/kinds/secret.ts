import type { V1Secret } from '@kubernetes/client-node';
import { defineKind, kindId, type Kind } from './kind.ts';
import type { KubeObject, Stored } from './wire.ts';

/** A stored Secret. */
export type Secret = Stored<V1Secret>;

const plain = defineKind<Secret, 'Secret'>({ group: '', version: 'v1', kind: 'Secret' });

/** The kind `v1` Secret. */
export const Secret: Kind<Secret, 'Secret'> = {
  ...plain,
  of: (body) => plain.of(withoutStringData(body)),
  patch: (fields, options) => plain.patch(withoutStringData(fields), options),
};

/** A Secret's values, decoded as UTF-8. Empty when there is no Secret. */
export function secretText(secret: Pick<Secret, 'data'> | undefined): Record<string, string> {
  const entries = Object.entries(secret?.data ?? {});
  return Object.fromEntries(entries.map(([key, value]) => [key, Buffer.from(value, 'base64').toString()]));
}

export function isSecret(object: Pick<KubeObject, 'apiVersion' | 'kind'>): object is Secret {
  return kindId(object) === 'v1/Secret';
}

type Values = Record<string, string | undefined>;

/** The server records no owner for a key sent as `stringData`, so such a key could never be removed. */
function withoutStringData<B extends { data?: Values; stringData?: Values }>(body: B): B {
  if (!body.stringData) return body;
  const data = { ...body.data };
  for (const [key, text] of Object.entries(body.stringData)) {
    if (text !== undefined) data[key] = Buffer.from(text).toString('base64');
  }
  return { ...body, data, stringData: undefined };
}
