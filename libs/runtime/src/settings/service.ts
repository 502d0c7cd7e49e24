import type { Kind } from '../kinds/kind.ts';
import type { Address } from '../kinds/wire.ts';
import type { Log } from '../telemetry/log.ts';
import { labelOf, SettingsError, type Setting, type SettingValues } from './setting.ts';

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

/** Every service that this program has declared, but for the optional ones. */
const declared = new Set<OperatorService>();

/**
 * Throws unless the operator lists every service that the program declares. We cannot see which ones a callback will
 * use, and to find out in a pass could be as late as the first deletion.
 */
export function assertAllListed(listed: OperatorService[] = []): void {
  const [missing] = declared.difference(new Set(listed));
  if (!missing) return;
  const settings = Object.values(missing.settings).map(labelOf).join(', ');
  throw new SettingsError(
    `The service ${settings ? `with the settings ${settings}` : 'with no settings'} is missing from the operator's "services". ` +
      'Add it there. If no callback uses it, declare it with "optional: true"',
  );
}

/** Declares a service, such as a connection pool. The operator must list it in its `services`. */
export function service<S extends Record<string, Setting>, T>(definition: {
  settings: S;
  /** Must not wait for the network: the operator starts, and reports, while a server is down. */
  open: (settings: SettingValues<S>, log: Log, host: ServiceHost) => T;
  /** Runs after the last pass of a clean stop. */
  close?: (instance: T) => Promise<void>;
  /** For a library that offers it: an operator that does not use it need not list it. Default `false`. */
  optional?: boolean;
}): OperatorService<T> {
  if (!definition.optional) declared.add(definition);
  return definition;
}
