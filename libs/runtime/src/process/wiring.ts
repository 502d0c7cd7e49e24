/** Wires up what every process has: the running operator, a plan and a single pass. */
import { Cache } from '../cache/cache.ts';
import { History } from '../cache/history.ts';
import type { CacheOptions } from '../cache/kind-cache.ts';
import { Client } from '../client/client.ts';
import type { Connection } from '../client/connection.ts';
import { Transport } from '../client/transport.ts';
import { digestKeyLoader } from '../objects/digest-key.ts';
import { liveEffects, type Effects } from '../objects/effects.ts';
import { RecentWrites } from '../objects/inbox.ts';
import { NamespaceUids } from '../objects/namespace-uid.ts';
import type { Configuration } from '../operator/configuration.ts';
import type { Operator } from '../operator/operator.ts';
import type { Environment } from '../pass/environment.ts';
import { servicesIn, type OperatorService, type ServiceHost } from '../settings/service.ts';
import type { Log, Logs } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { systemClock, type Clock } from '../time/clock.ts';
import type { Part } from './part.ts';
import type { RuntimeHost } from './service-host.ts';
import { skip } from '../dependents/dependent.ts';
import { helpersOfAll } from '../dependents/each.ts';

export interface WiringOptions {
  configuration: Configuration;
  logs: Logs;
  /** Default: new ones, which nobody serves. */
  metrics?: Metrics;
  /** The time that passes see. Default: the system's. */
  clock?: Clock;
  /** Default: this process is taken to be the only one. */
  assertLeading?: () => void;
  /** Returns what stands between the runtime and the API server in a plan. Default: nothing does. */
  intercept?: (client: Client) => CacheOptions['client'] & Environment['client'] & Effects;
}

export interface Wiring {
  /** The API server itself, whatever `intercept` returns. */
  client: Client;
  transport: Transport;
  /** The operator's own log, for what concerns no pass. */
  log: Log;
  environment: Environment & CacheOptions;
  /** Opens the operator's services, and returns the parts that close them. */
  openServices: (trigger: ServiceHost['trigger']) => Part[];
}

export function wire({ name, controllers }: Operator, options: WiringOptions): Wiring {
  const { configuration, logs, metrics = new Metrics(), clock = systemClock } = options;
  const { assertLeading = () => undefined } = options;
  const { connection, secretValues, serviceSettings, skipsExternal } = configuration;
  const { selector, concurrency, pollInterval, passTimeout } = configuration.flags;
  const log = logs(new Redactor(secretValues).redact);
  const transport = connect(name, connection, log, metrics);
  const client = new Client(transport);
  const interceptor = options.intercept?.(client);
  const effects = interceptor ?? liveEffects(client, assertLeading);

  const uses = controllers.flatMap(({ definition }) =>
    definition.demands.flatMap(({ kind, use }) => (use ? [{ kind, use }] : [])),
  );
  const cacheOptions = {
    client: interceptor ?? client,
    clock,
    operator: name,
    random: Math.random,
    history: new History(),
  };
  const services = new Map<OperatorService, unknown>();
  const use = servicesIn(services);
  const environment = {
    ...cacheOptions,
    ...{ effects, logs, metrics, assertLeading, selector, concurrency, pollInterval, passTimeout },
    cache: new Cache(uses, selector, cacheOptions),
    namespaceUids: new NamespaceUids(client),
    digestKey: digestKeyLoader({ operator: name, namespace: connection.namespace, client, effects }),
    use: <T>(service: OperatorService<T>) =>
      skipsExternal && !services.has(service) ? skip() : use(service),
    skipsExternal,
    hasTenants: configuration.flags.namespaces?.length !== 1,
    helpers: { free: helpersOfAll },
    recentWrites: new RecentWrites(),
    secretSettings: secretValues,
  };

  function openServices(trigger: ServiceHost['trigger']): Part[] {
    const reportServer = metrics.reportServer.bind(metrics);
    const host: RuntimeHost = { trigger, reportServer, dryRun: effects.dryRun, connection, transport };
    return [...serviceSettings].map(([service, settings]) => {
      services.set(service, service.open(settings, log, host));
      return { stop: () => service.close?.(services.get(service)) };
    });
  }
  return { client, transport, log, environment, openServices };
}

export function connect(
  operator: string,
  connection: Connection,
  log: Log,
  { requests } = new Metrics(),
): Transport {
  return new Transport({
    connection,
    log,
    requests,
    clock: systemClock,
    userAgent: `${operator} (windlass)`,
  });
}
