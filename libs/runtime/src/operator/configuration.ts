import { findConnection, type Connection } from '../client/connection.ts';
import { SettingsReader } from '../settings/reader.ts';
import type { OperatorService } from '../settings/service.ts';
import { SettingsError, type Setting } from '../settings/setting.ts';
import { contradictionsIn, flags, webhookFlags, type Flags, type WebhookFlags } from './flags.ts';
import { requirementsOf, type Operator } from './operator.ts';

/** All that an operator was started with. */
export interface Configuration {
  flags: Flags;
  /** `undefined` for an operator that has no webhooks. */
  webhookFlags: WebhookFlags | undefined;
  connection: Connection;
  serviceSettings: Map<OperatorService, Record<string, unknown>>;
  /** For `plan --skip-external`. The services that need a password are then left out. */
  skipsExternal: boolean;
  secretValues: ReadonlySet<string>;
  /** The `WINDLASS_*` variables that set nothing, and so may be misspelt. */
  unknownVariables: string[];
}

/** Throws a `SettingsError` that lists every bad setting. */
export async function configure(
  operator: Operator,
  args: string[],
  variables: NodeJS.ProcessEnv,
  { skipsExternal = false } = {},
): Promise<Configuration> {
  const known = settingsOf(operator);
  const reader = new SettingsReader(known, args, variables);
  const values = reader.read(flags);
  const webhookValues = requirementsOf(operator).webhooks && reader.read(webhookFlags);
  const services = operator.services?.filter((service) => !skipsExternal || !needsPassword(service));
  const serviceSettings = new Map(services?.map((service) => [service, reader.read(service.settings)]));
  const problems = [...reader.problems, ...contradictionsIn(values)];
  const connection = await findConnection(values, variables).catch((error: unknown) => {
    if (!(error instanceof SettingsError)) throw error;
    problems.push(...error.problems);
  });
  if (!connection || problems.length > 0) throw new SettingsError(...new Set(problems));
  return {
    flags: values,
    webhookFlags: webhookValues,
    connection,
    serviceSettings,
    skipsExternal,
    secretValues: reader.secretValues,
    unknownVariables: unknownIn(variables, known),
  };
}

function needsPassword({ settings }: OperatorService): boolean {
  return Object.values(settings).some(({ type }) => type === 'secret');
}

/** Every flag and variable that an operator knows. */
export function settingsOf(operator: Operator): Setting[] {
  const { settings, webhooks } = requirementsOf(operator);
  return [...Object.values(flags), ...(webhooks ? Object.values(webhookFlags) : []), ...settings];
}

function unknownIn(variables: NodeJS.ProcessEnv, known: Setting[]): string[] {
  const read = known.flatMap(({ type, variable }) =>
    type === 'secret' ? [variable, `${variable}_FILE`] : [variable],
  );
  const names = Object.keys(variables).filter((name) => name.startsWith('WINDLASS_') && !read.includes(name));
  // For a Service named windlass-db, Kubernetes sets WINDLASS_DB_SERVICE_HOST, WINDLASS_DB_PORT and more.
  const services = names.flatMap((name) => /^(.*)_SERVICE_HOST$/.exec(name)?.[1] ?? []);
  const isOfService = (name: string): boolean =>
    services.some((service) => name.startsWith(`${service}_SERVICE_`) || name.startsWith(`${service}_PORT`));
  return names.filter((name) => !isOfService(name));
}
