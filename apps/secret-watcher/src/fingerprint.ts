/**
 * A fingerprint is one digest of all the watched content. Each object contributes a part: the digest of the keys that
 * pass its filter. More people may read the status than the Secrets, so both are sealed with the operator's key.
 */
import { hash } from 'node:crypto';
import { keepBy } from '@windlass/runtime';
import { readerOf, type Readers } from './readers.ts';
import type { Filter, Part, SecretWatch } from './resource.ts';
import { sourcesById } from './scope.ts';
import { digestOf, type Summary } from './summary.ts';

/** Turns a digest into the form in which the status has it. */
export type Seal = (digest: string) => string;

/** Each object's filter, by the object's id. */
type Filters = Map<string, Filter>;

/** A selector can pick any number of Secrets, but the status has room for only this many parts. */
const mostParts = 512;

/** Returns the `keep` function for a filter, so that the cache holds one digest for each object and filter. */
const filteredDigest = keepBy(digestOf);

/** Chooses the objects whose parts the status will store, and returns their filters. */
export function filtersFor(found: Summary[], primary: SecretWatch): Filters {
  const sources = sourcesById(primary);
  const filters: Filters = new Map();
  for (const { id, ignoreKeys } of found) {
    const keys = sources.get(id)?.flatMap((source) => source.keys ?? []);
    // `keys` in the spec override the object's own annotation.
    filters.set(id, keys?.length ? { keys } : { ignoreKeys });
  }
  if (filters.size <= mostParts) return filters;

  // The objects that the spec names always fit. Those with a filter come next, since it works only if it is stored.
  const named = [...filters].filter(([id]) => sources.has(id));
  const filtered = [...filters].filter(([id, { ignoreKeys }]) => ignoreKeys && !sources.has(id));
  return new Map([...named, ...filtered].slice(0, mostParts));
}

/** Returns each object's part. A summary has only the digest of all keys, so an object with a filter is read again. */
export async function partsOf(
  objects: Summary[],
  filters: Filters,
  readers: Readers,
  seal: Seal,
): Promise<Part[]> {
  const parts: Part[] = [];
  for (const { id, digest } of objects) {
    const { keys, ignoreKeys } = filters.get(id) ?? {};
    const [kind = '', name = ''] = id.split(' ');
    const hasFilter = keys !== undefined || ignoreKeys !== undefined;
    const filtered = hasFilter
      ? await readerOf(kind, readers).get(name, filteredDigest({ keys, ignoreKeys }))
      : undefined;
    parts.push({ id, keys, ignoreKeys, digest: seal(filtered ?? digest) });
  }
  return parts;
}

/** Stored fingerprints depend on this order: the Secrets by name, and then the ConfigMaps by name. */
export function inOrder(parts: Part[]): Part[] {
  const rankOf = ({ id }: Part): string => `${id.startsWith('Secret ') ? 1 : 2} ${id}`;
  return parts.toSorted((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
}

export function fingerprintOf(parts: Part[], seal: Seal): string {
  const digests = inOrder(parts).map(({ digest }) => digest);
  return seal(hash('sha256', digests.join()).slice(0, 32));
}
