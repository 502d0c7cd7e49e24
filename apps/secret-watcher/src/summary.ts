import { createHmac } from 'node:crypto';
import type { ConfigMap } from '@windlass/runtime';
import type { Filter } from './resource.ts';

/** What the cache keeps of a Secret or ConfigMap. It holds no values. */
export interface Summary {
  /** The kind and name, such as `Secret db`. */
  id: string;
  /** Joined with commas. A Secret can have tens of thousands of keys, and a Set would be larger than the Secret. */
  keyNames: string;
  /** The keys in the object's annotation `windlass.dev/ignore-keys`. */
  ignoreKeys: string[] | undefined;
  /** The digest of all its keys and values. */
  digest: string;
}

/** Takes a Secret too, which has the same shape without `binaryData`. */
export function summarise(object: ConfigMap): Summary {
  const ignoreList = object.metadata.annotations?.['windlass.dev/ignore-keys'] ?? '';
  // The ignored keys are copied into the status, so past 1,024 characters the list is disregarded and every key counts.
  const ignoreKeys = ignoreList.length <= 1024 ? ignoreList.match(/[^\s,]+/g)?.sort() : undefined;
  const keyNames = Object.keys({ ...object.data, ...object.binaryData }).join();
  return { id: `${object.kind} ${object.metadata.name}`, keyNames, ignoreKeys, digest: digestOf(object, {}) };
}

/**
 * Digests the keys that pass the filter, with their values. The object's UID goes in too, so that a tenant cannot test
 * guesses with a Secret of their own.
 *
 * What is stored in clusters depends on these digests. If this function gave other results, an upgrade would restart every workload.
 */
export function digestOf({ metadata, data, binaryData }: ConfigMap, { keys, ignoreKeys }: Filter): string {
  const byKey = new Map(Object.entries({ ...data, ...binaryData }));
  const counted = new Set(keys ?? byKey.keys()).intersection(byKey).difference(new Set(ignoreKeys));
  const entries = [...counted].sort().map((key) => [key, byKey.get(key)]);
  return createHmac('sha256', metadata.uid).update(JSON.stringify(entries)).digest('hex');
}
