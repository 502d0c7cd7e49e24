import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { collectDefaultMetrics } from 'prom-client';
import { Cache } from '../cache/cache.ts';
import { clusterWide, type CacheOptions, type KindCache } from '../cache/kind-cache.ts';
import { Client } from '../client/client.ts';
import { Transport } from '../client/transport.ts';
import type { Environment } from '../controller/environment.ts';
import { RunningController } from '../controller/running-controller.ts';
import type { OperatorService } from '../settings/service.ts';
import type { Log, Logs } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import { systemClock as clock } from '../time/clock.ts';
import type { Configuration } from './configuration.ts';
import { Election } from './election.ts';
import { serveEndpoints } from './endpoints.ts';
import type { Flags } from './flags.ts';
import { followNamespaces } from './namespaces.ts';
import type { Operator } from './operator.ts';

/** The parts of a running operator, wired together. */
export class RunningOperator {
  readonly #flags: Flags;
  readonly #log: Log;
  readonly #metrics = new Metrics();
  readonly #services: Map<OperatorService, unknown>;
  readonly #cacheOptions: CacheOptions;
  readonly #cache: Cache;
  readonly #controllers: RunningController[];
  readonly #leaseName: string;
  readonly #election: Election | undefined;
  #namespaces: KindCache | undefined;
  #stopping = false;

  /** `abandon` must end the process at once. */
  constructor(
    operator: Operator,
    configuration: Configuration,
    logs: Logs,
    log: Log,
    abandon: (why: string) => never,
  ) {
    const { flags, connection, serviceSettings, secretValues } = configuration;
    const { name } = operator;
    const definitions = operator.controllers.map(({ definition }) => definition);
    const uses = definitions.flatMap(({ demands }) =>
      demands.flatMap(({ kind, use }) => (use ? [{ kind, use }] : [])),
    );
    const client = new Client(
      new Transport({ connection, clock, userAgent: `${name} (windlass)`, requests: this.#metrics.requests }),
    );

    this.#flags = flags;
    this.#log = log;
    this.#services = new Map(
      [...serviceSettings].map(([service, settings]) => [service, service.open(settings, log)]),
    );
    this.#cacheOptions = { client, operator: name, clock, random: Math.random };
    this.#cache = new Cache(uses, flags.selector, this.#cacheOptions);
    this.#leaseName = flags.leaseName ?? name;
    if (flags.leaderElect) {
      const lease = { name: this.#leaseName, namespace: flags.leaseNamespace ?? connection.namespace };
      const identity = `${hostname()}_${randomUUID()}`;
      this.#election = new Election({ ...flags, client, lease, identity, clock, log, lost: abandon });
    }
    const { selector, concurrency, pollInterval, passTimeout } = flags;
    const environment: Environment = {
      ...this.#cacheOptions,
      ...{ selector, concurrency, pollInterval, passTimeout },
      client,
      logs,
      cache: this.#cache,
      metrics: this.#metrics,
      services: this.#services,
      secretSettings: secretValues,
      assertLeading: () => this.#election?.assertLeading(),
    };
    this.#controllers = definitions.map((definition) => new RunningController(definition, environment));
  }

  async start(): Promise<void> {
    // The default samples the event loop a hundred times a second, which is most of an idle operator's CPU.
    collectDefaultMetrics({ register: this.#metrics.registry, eventLoopMonitoringPrecision: 1000 });
    await serveEndpoints(this.#flags, this.#metrics, () => this.#obstacles(), this.#log);

    // A standby fills its caches too, so that it can take over at once.
    for (const cache of this.#cache.kinds) this.#logHealthOf(cache);
    this.#namespaces = followNamespaces(this.#cache, this.#flags, this.#cacheOptions);
    if (this.#namespaces) this.#logHealthOf(this.#namespaces);

    if (this.#election) this.#campaign(this.#election);
    else this.#work();
  }

  #campaign(election: Election): void {
    const { leading } = this.#metrics;
    leading.set({ name: this.#leaseName }, 0);
    this.#log.info('Waiting for the Lease');
    election.campaign(() => {
      leading.set({ name: this.#leaseName }, 1);
      this.#log.info('Leading');
      // A watch that lags may still show a primary that the last leader has cleaned up and let go.
      const primaries = new Set(this.#controllers.map(({ definition }) => this.#cache.of(definition.kind)));
      for (const cache of primaries) cache.relist();
      this.#work();
    });
  }

  /** Finishes the passes that are running, and only then hands the Lease over. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.all(this.#controllers.map((controller) => controller.stop()));
    await this.#election?.resign();
    this.#namespaces?.follow([]);
    this.#cache.stop();
    for (const [service, instance] of this.#services) await service.close?.(instance);
  }

  #work(): void {
    for (const controller of this.#controllers) controller.start();
  }

  #obstacles(): string[] {
    if (this.#stopping) return ['Stopping'];
    const required = this.#controllers.filter(({ definition }) => !definition.options.optional);
    const namespaces = this.#namespaces?.health(clusterWide);
    const obstacles = [
      this.#election?.obstacle,
      namespaces?.complete === false ? (namespaces.problem ?? 'Listing namespaces') : undefined,
      ...required.flatMap(({ coverage }) => coverage.obstacles),
    ];
    return [...new Set(obstacles)].filter((obstacle) => obstacle !== undefined);
  }

  #logHealthOf(cache: KindCache): void {
    const users = this.#controllers.filter(({ coverage }) => coverage.caches.includes(cache));
    const optional = users.length > 0 && users.every(({ definition }) => definition.options.optional);
    cache.onHealth(({ complete, problem }, before) => {
      if (problem) this.#log[optional ? 'info' : 'warn'](problem);
      else if (complete) this.#log[before.problem ? 'info' : 'debug'](`Watching ${cache.kind.plural}`);
    });
  }
}
