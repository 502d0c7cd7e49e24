import { Cache } from '../cache/cache.ts';
import type { CacheOptions } from '../cache/kind-cache.ts';
import type { Effects } from '../objects/effects.ts';
import type { Environment } from '../pass/environment.ts';
import { RecentWrites } from '../objects/recent-writes.ts';
import { servicesIn, type OperatorService } from '../settings/service.ts';
import type { Log, Logs } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';
import type { Configuration } from '../operator/configuration.ts';
import type { Operator } from '../operator/operator.ts';
import type { Part } from './part.ts';
import type { RuntimeHost } from './service-host.ts';

/** What differs between the running operator, a plan and a single pass. */
export interface EnvironmentOptions {
  configuration: Configuration;
  client: CacheOptions['client'];
  effects: Effects;
  clock: Clock;
  logs: Logs;
  log: Log;
  metrics: Metrics;
  assertLeading: () => void;
}

/** What all the passes of an operator share. */
export interface Shared {
  environment: Environment & CacheOptions;
  /** Opens the operator's services, and returns the parts that close them. */
  openServices: (host: Omit<RuntimeHost, 'reportServer'>) => Part[];
}

export function buildEnvironment({ name, controllers }: Operator, options: EnvironmentOptions): Shared {
  const { configuration, log, ...tools } = options;
  const { selector, concurrency, pollInterval, passTimeout } = configuration.flags;
  const uses = controllers.flatMap(({ definition }) =>
    definition.demands.flatMap(({ kind, use }) => (use ? [{ kind, use }] : [])),
  );
  const cacheOptions = { client: tools.client, clock: tools.clock, operator: name, random: Math.random };
  const services = new Map<OperatorService, unknown>();
  const reportServer = tools.metrics.reportServer.bind(tools.metrics);
  return {
    environment: {
      ...{ ...tools, ...cacheOptions, selector, concurrency, pollInterval, passTimeout },
      cache: new Cache(uses, selector, cacheOptions),
      use: servicesIn(services),
      recentWrites: new RecentWrites(),
      secretSettings: configuration.secretValues,
    },
    openServices: (host) =>
      [...configuration.serviceSettings].map(([service, settings]) => {
        services.set(service, service.open(settings, log, { ...host, reportServer }));
        return { stop: () => service.close?.(services.get(service)) };
      }),
  };
}
