import type { Cache } from '../cache/cache.ts';
import { clusterWide, KindCache, type CacheOptions } from '../cache/kind-cache.ts';
import { everything } from '../cache/lookup.ts';
import { Namespace } from '../kinds/built-in.ts';
import type { Flags } from './flags.ts';

/** Points the cache at the namespaces that the flags choose. With a selector, gives the watch that follows them. */
export function followNamespaces(
  cache: Cache,
  { namespaces, namespaceSelector }: Flags,
  options: CacheOptions,
): KindCache | undefined {
  if (!namespaceSelector) {
    cache.follow(namespaces ?? [clusterWide]);
    return undefined;
  }
  const selected = new KindCache(Namespace, { filter: namespaceSelector, metadataOnly: true }, options);
  selected.subscribe(everything, ({ before, after }) => {
    if (!before || !after) cache.follow(selected.find(everything).map(({ metadata }) => metadata.name));
  });
  selected.follow([clusterWide]);
  return selected;
}
