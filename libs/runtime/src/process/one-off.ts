/** An operator that is opened for a few passes, with no queue, Lease or ports: for a plan, and for `reconcileOnce`. */
import type { KindCache } from '../cache/kind-cache.ts';
import { clusterWide } from '../cache/partitions.ts';
import type { Health } from '../cache/reflector.ts';
import { Client } from '../client/client.ts';
import { Transport } from '../client/transport.ts';
import { Coverage } from '../controller/coverage.ts';
import { kindId, resourceName, type Kind } from '../kinds/kind.ts';
import type { Environment } from '../pass/environment.ts';
import type { Logs } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { sleep, systemClock, type Clock } from '../time/clock.ts';
import { cachesPart, listingNamespaces } from './caches.ts';
import type { Configuration } from '../operator/configuration.ts';
import { buildEnvironment, type EnvironmentOptions } from './wiring.ts';
import type { Operator } from '../operator/operator.ts';

export interface OneOffOptions<Api> {
  configuration: Configuration;
  logs: Logs;
  /** Default: the system's. */
  clock?: Clock;
  /** Decides how reads and writes reach the API server. */
  wrap: (client: Client) => Api;
}

export interface OneOff<Api> extends AsyncDisposable {
  api: Api;
  environment: Environment;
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
export async function openOneOff<Api extends Pick<EnvironmentOptions, 'client' | 'effects'>>(
  operator: Operator,
  { configuration, logs, clock = systemClock, wrap }: OneOffOptions<Api>,
): Promise<OneOff<Api>> {
  const { connection, flags } = configuration;
  const log = logs(new Redactor(configuration.secretValues).redact);
  const metrics = new Metrics();
  const userAgent = `${operator.name} (windlass)`;
  const transport = new Transport({
    connection,
    log,
    clock: systemClock,
    userAgent,
    requests: metrics.requests,
  });
  const api = wrap(new Client(transport));
  const { client, effects } = api;
  const options = {
    configuration,
    client,
    effects,
    clock,
    logs,
    log,
    metrics,
    assertLeading: () => undefined,
  };
  const { environment, openServices } = buildEnvironment(operator, options);
  const { cache } = environment;
  const controllers = operator.controllers.map(({ definition }) => ({
    definition,
    coverage: new Coverage(cache, definition),
  }));

  const services = openServices({ trigger: () => false, dryRun: effects.dryRun, connection, transport });
  // A list that fails becomes an error below, if it matters.
  const caches = cachesPart(cache, controllers, flags, environment, silent);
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
    api,
    environment,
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
