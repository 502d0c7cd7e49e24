/** An operator that is opened for a few passes, with no queue, Lease or ports: for a plan, and for `reconcileOnce`. */
import type { KindCache } from '../cache/kind-cache.ts';
import { clusterWide } from '../cache/partitions.ts';
import type { Health } from '../cache/reflector.ts';
import { Coverage } from '../controller/coverage.ts';
import { kindId, resourceName, type Kind } from '../kinds/kind.ts';
import type { Operator } from '../operator/operator.ts';
import type { Environment } from '../pass/environment.ts';
import { sleep, systemClock } from '../time/clock.ts';
import { cachesPart, listingNamespaces } from './caches.ts';
import { wire, type WiringOptions } from './wiring.ts';

export interface OneOff extends AsyncDisposable {
  environment: Environment;
  /** Whether the user may not list some namespaced kind, or the namespaces, where the flags ask for it. */
  isForbidden: () => boolean;
  /** Throws, and says why, unless some controller of this kind can work in the namespace. */
  assertServed: (kind: Kind, namespace: string | undefined) => void;
}

const silent = {
  debug: () => undefined,
  info: () => undefined,
  warn: () => undefined,
  error: () => undefined,
};

/** Resolves when every kind has been listed, or has been refused. */
export async function openOneOff(operator: Operator, options: WiringOptions): Promise<OneOff> {
  const { transport, environment, openServices } = wire(operator, options);
  const { cache } = environment;
  const controllers = operator.controllers.map(({ definition }) => ({
    definition,
    coverage: new Coverage(cache, definition),
  }));

  const services = openServices(() => false);
  // A list that fails becomes an error below, if it matters.
  const caches = cachesPart(cache, controllers, options.configuration.flags, environment, silent);
  await caches.start?.();
  const unlisted = (kinds: KindCache[], namespace?: string): Health[] =>
    kinds.flatMap((each) => {
      const places = each.kind.namespaced ? (namespace ? [namespace] : cache.namespaces) : [clusterWide];
      return places.flatMap((place) => each.health(place) ?? []).filter(({ complete }) => !complete);
    });
  const isListing = (): boolean =>
    caches.obstacles?.()[0] === listingNamespaces || unlisted(cache.kinds).some(({ problem }) => !problem);
  while (isListing()) await sleep(systemClock, 5);

  return {
    environment,
    isForbidden: () =>
      !!caches.obstacles?.().length ||
      cache.kinds.some((each) => each.kind.namespaced && each.refusal() === 'forbidden'),
    assertServed(kind, namespace) {
      const ofKind = controllers.filter(({ definition }) => kindId(definition.kind) === kindId(kind));
      const [obstacle] = caches.obstacles?.() ?? [];
      if (obstacle) throw new Error(obstacle);
      if (ofKind.some(({ coverage }) => coverage.serves(namespace))) return;
      const needed = ofKind.flatMap(({ coverage }) =>
        coverage.caches.filter((each) => !coverage.optional.includes(each)),
      );
      const { problem } = unlisted(needed, namespace)[0] ?? {};
      throw new Error(
        problem ??
          `${operator.name} does not watch ${resourceName(kind)} in ${namespace ?? 'any namespace'}. See its --namespaces and --namespace-selector`,
      );
    },
    async [Symbol.asyncDispose]() {
      for (const part of [caches, ...services.toReversed()]) await part.stop?.();
      transport.closeIdle();
    },
  };
}
