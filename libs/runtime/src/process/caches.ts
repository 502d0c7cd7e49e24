import type { Cache } from '../cache/cache.ts';
import { KindCache, type CacheOptions } from '../cache/kind-cache.ts';
import { everything } from '../cache/lookup.ts';
import { clusterWide } from '../cache/partitions.ts';
import type { RunningController } from '../controller/running-controller.ts';
import { Namespace } from '../kinds/built-in.ts';
import type { Log } from '../telemetry/log.ts';
import type { Flags } from '../operator/flags.ts';
import type { Part } from './part.ts';

export const listingNamespaces = 'Listing namespaces';

/** The part that keeps the caches filled, for the namespaces that the flags choose. */
export function cachesPart(
  cache: Cache,
  controllers: Pick<RunningController, 'definition' | 'coverage'>[],
  flags: Flags,
  options: CacheOptions,
  log: Log,
): Part {
  let namespaces: KindCache | undefined;

  function logHealthOf(kindCache: KindCache): void {
    const users = controllers.filter(({ coverage }) => coverage.caches.includes(kindCache));
    const optional =
      users.length > 0 &&
      users.every(
        ({ definition, coverage }) => coverage.optional.includes(kindCache) || definition.options.optional,
      );
    kindCache.onHealth(({ complete, problem }, before) => {
      if (problem) log[optional ? 'info' : 'warn'](problem);
      else if (complete) log[before.problem ? 'info' : 'debug'](`Watching ${kindCache.kind.plural}`);
    });
  }

  return {
    start() {
      cache.kinds.forEach(logHealthOf);
      namespaces = followNamespaces(cache, flags, options);
      if (namespaces) logHealthOf(namespaces);
    },
    stop() {
      namespaces?.follow([]);
      cache.stop();
    },
    obstacles() {
      const health = namespaces?.health(clusterWide);
      return health?.complete === false ? [health.problem ?? listingNamespaces] : [];
    },
  };
}

/** With `--namespace-selector`, returns the watch of namespaces that the cache then follows. */
function followNamespaces(
  cache: Cache,
  { namespaces, namespaceSelector }: Flags,
  options: CacheOptions,
): KindCache | undefined {
  if (!namespaceSelector) {
    cache.follow(namespaces ?? [clusterWide]);
    return undefined;
  }
  const selected = new KindCache(Namespace, { filter: namespaceSelector, metadataOnly: true }, options);
  // A list announces each of its namespaces, and by the first of those calls the store holds them all.
  selected.subscribe(everything, {
    receive({ key, after }) {
      if (cache.follows(key) !== !!after)
        cache.follow(selected.find(everything).map(({ metadata }) => metadata.name));
    },
  });
  // Cluster-scoped kinds are watched even while no namespace is selected.
  cache.follow([]);
  selected.follow([clusterWide]);
  return selected;
}
