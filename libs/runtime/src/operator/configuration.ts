import { findConnection, type Connection } from '../client/connection.ts';
import { SettingsReader } from '../settings/reader.ts';
import type { OperatorService } from '../settings/service.ts';
import { SettingsError } from '../settings/setting.ts';
import { contradictionsIn, flags, type Flags } from './flags.ts';
import { requirementsOf, type Operator } from './operator.ts';

/** All that an operator was started with. */
export interface Configuration {
  flags: Flags;
  connection: Connection;
  serviceSettings: Map<OperatorService, Record<string, unknown>>;
  secretValues: Iterable<string>;
}

/** Throws a `SettingsError` that lists every bad setting. */
export async function configure(
  operator: Operator,
  args: string[],
  variables: NodeJS.ProcessEnv,
): Promise<Configuration> {
  const reader = new SettingsReader(
    [...Object.values(flags), ...requirementsOf(operator).settings],
    args,
    variables,
  );
  const values = reader.read(flags);
  const serviceSettings = new Map(
    operator.services?.map((service) => [service, reader.read(service.settings)]),
  );
  const problems = [...reader.problems, ...contradictionsIn(values)];
  const connection = await findConnection(values, variables).catch((error: unknown) => {
    if (!(error instanceof SettingsError)) throw error;
    problems.push(...error.problems);
  });
  if (!connection || problems.length > 0) throw new SettingsError(...new Set(problems));
  return { flags: values, connection, serviceSettings, secretValues: reader.secretValues };
}
