import type { Kind } from '../kinds/kind.ts';
import type { Address } from '../kinds/wire.ts';
import type { Log } from '../telemetry/log.ts';
import type { Setting, SettingValues } from './setting.ts';

/** What the operator offers to a service. */
export interface ServiceHost {
  /**
   * Asks for a pass on one primary, as when an external system reports a change. A cluster-scoped one needs only its
   * name. Returns false if this replica will not run one: it is a standby, is still listing, or has no such primary.
   */
  trigger: (kind: Kind, primary: string | Address) => boolean;
  /**
   * Records whether the last attempt to reach an external server worked, in the gauge `windlass_external_server_up`.
   * Each name makes a series, so take it from the operator's settings and never from a resource.
   */
  reportServer: (name: string, isUp: boolean) => void;
  /** True in a plan. A service must then change nothing by itself, and should not listen on a port. */
  dryRun: boolean;
}

/** Something that is made once from settings and shared by all passes, which get it with `pass.use`. */
export interface OperatorService<T = unknown> {
  readonly settings: Record<string, Setting>;
  open(settings: Record<string, unknown>, log: Log, host: ServiceHost): T;
  close?(instance: T): Promise<void>;
}

/** Returns one of the operator's services. */
export type UseService = <T>(service: OperatorService<T>) => T;

export function servicesIn(instances: ReadonlyMap<OperatorService, unknown>): UseService {
  return <T>(service: OperatorService<T>) => {
    if (!instances.has(service))
      throw new Error('A callback used a service that is missing from the operator\'s "services"');
    return instances.get(service) as T;
  };
}

/** Declares a service, such as a connection pool. List it in the operator's `services`. */
export function service<S extends Record<string, Setting>, T>(definition: {
  settings: S;
  /** Must not wait for the network: the operator starts, and reports, while a server is down. */
  open: (settings: SettingValues<S>, log: Log, host: ServiceHost) => T;
  /** Runs after the last pass of a clean stop. */
  close?: (instance: T) => Promise<void>;
}): OperatorService<T> {
  return definition;
}
