import { createHmac, hash } from 'node:crypto';
import type { Secret } from '@windlass/runtime';
import type { SecretWatch } from './resource.ts';

/** All that is kept of a Secret. */
export interface Summary {
  name: string;
  keys: string[];
  digest: string;
}

/** The digest is keyed with the UID, so that somebody who cannot read the Secret cannot test guesses at it. */
export function summarise({ metadata, data = {} }: Secret): Summary {
  const keys = Object.keys(data).sort();
  const content = JSON.stringify(keys.map((key) => [key, data[key]]));
  return {
    name: metadata.name,
    keys,
    digest: createHmac('sha256', metadata.uid).update(content).digest('hex'),
  };
}

export function fingerprintOf(secrets: Summary[]): string {
  return hash('sha256', secrets.map(({ digest }) => digest).join()).slice(0, 32);
}

/** The first few required Secrets and keys that are not there, as `name` and `name/key`. */
export function missingFrom(secrets: Summary[], { spec }: SecretWatch): string[] {
  const found = new Map(secrets.map(({ name, keys }) => [name, keys]));
  const missing = spec.secrets.flatMap(({ name, optional, requiredKeys }) => {
    const keys = found.get(name);
    if (!keys) return optional ? [] : [name];
    return requiredKeys.filter((key) => !keys.includes(key)).map((key) => `${name}/${key}`);
  });
  return [...new Set(missing)].slice(0, 20);
}
