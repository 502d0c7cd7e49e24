import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { RunningController } from '../controller/running-controller.ts';
import type { Log, Logs } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import { systemClock as clock, type Cancel } from '../time/clock.ts';
import { onClockJump } from '../time/clock-jumps.ts';
import { cachesPart } from './caches.ts';
import type { Configuration } from '../operator/configuration.ts';
import { Election } from './election.ts';
import { serveEndpoints, type Readiness } from './endpoints.ts';
import { findLeaseNamespace } from './find-lease.ts';
import { requirementsOf, type Operator } from '../operator/operator.ts';
import type { Part } from './part.ts';
import type { RunningOperator } from './running-operator.ts';
import { triggerFor } from './service-host.ts';
import { wire } from './wiring.ts';

/** What the process gives to an operator's parts. */
export interface Host {
  configuration: Configuration;
  logs: Logs;
  log: Log;
  metrics: Metrics;
  /** Ends the process at once. */
  abandon: (why: string) => never;
}

/**
 * Wires up an operator's parts, in the order in which they start. They stop in reverse, so running passes end
 * before the Lease is handed over, their last writes still find the webhooks, and services are closed last.
 */
export async function assemble(operator: Operator, host: Host, running: RunningOperator): Promise<Part[]> {
  const { name, controllers } = operator;
  const { configuration, log, metrics } = host;
  const { flags, webhookFlags, connection } = configuration;
  const definitions = controllers.map(({ definition }) => definition);
  const assertLeading = (): void => election?.assertLeading();
  const { client, environment, openServices } = wire(operator, { ...host, assertLeading });
  const lease = { name: flags.leaseName ?? name, namespace: flags.leaseNamespace ?? connection.namespace };
  const findNamespace =
    connection.isInPod || flags.leaseNamespace ? undefined : () => findLeaseNamespace(client, lease.name);
  const identity = `${hostname()}_${randomUUID()}`;
  const election = flags.leaderElect
    ? new Election({ ...flags, client, lease, findNamespace, identity, clock, log, lost: host.abandon })
    : undefined;
  const { cache } = environment;
  const workers = definitions.map((definition) => new RunningController(definition, environment));
  const services = openServices(triggerFor(workers));

  const { webhooks: declared } = requirementsOf(operator);
  const webhookOptions = { ...environment, client, log, namespace: connection.namespace };
  const webhooks =
    declared &&
    webhookFlags &&
    (await import('./webhooks.ts')).webhooksPart(declared, { ...webhookOptions, flags: webhookFlags });
  const readiness: Readiness = { '/readyz': () => running.obstacles() };
  // The pods' readiness probe must not wait for the caches. A list may need the conversion webhook, and the Service
  // sends that request only to a ready pod.
  if (webhooks) readiness['/readyz/webhooks'] = () => (webhooks.isServing() ? [] : running.obstacles());

  const lead = (): Promise<void> => {
    // A watch that lags may still show a primary that the last leader has cleaned up and let go.
    for (const primaries of new Set(definitions.map(({ kind }) => cache.of(kind)))) primaries.relist();
    return running.lead();
  };
  return [
    ...services,
    { start: () => serveEndpoints(flags, metrics, readiness, log) },
    ...(webhooks ? [webhooks] : []),
    // A standby fills its caches too, so that it can take over at once.
    cachesPart(cache, workers, flags, environment, log),
    election ? electionPart(election, lease.name, host, lead) : { start: () => running.lead() },
    controllersPart(workers),
  ];
}

function electionPart(
  election: Election,
  name: string,
  { log, metrics }: Host,
  lead: () => Promise<void>,
): Part {
  return {
    start() {
      metrics.leading.set({ name }, 0);
      log.info('Waiting for the Lease');
      election.campaign(() => {
        metrics.leading.set({ name }, 1);
        log.info('Leading');
        void lead();
      });
    },
    stop: () => election.resign(),
    obstacles: () => (election.obstacle ? [election.obstacle] : []),
  };
}

function controllersPart(controllers: RunningController[]): Part {
  let stopCatchingUp: Cancel | undefined;
  return {
    leaderOnly: true,
    start() {
      for (const controller of controllers) controller.start();
      stopCatchingUp = onClockJump(clock, () => {
        for (const controller of controllers) controller.catchUp();
      });
    },
    async stop() {
      stopCatchingUp?.();
      await Promise.all(controllers.map((controller) => controller.stop()));
    },
    obstacles: () =>
      controllers.flatMap(({ definition, coverage }) =>
        definition.options.optional ? [] : coverage.obstacles,
      ),
  };
}
