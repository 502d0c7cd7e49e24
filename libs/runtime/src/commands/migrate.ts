import { Client } from '../client/client.ts';
import { findConnection } from '../client/connection.ts';
import { describeError } from '../errors.ts';
import { SettingsReader } from '../settings/reader.ts';
import { setting, SettingsError } from '../settings/setting.ts';
import { openLogs } from '../telemetry/log.ts';
import { connect } from '../process/wiring.ts';
import { migrate } from '../versions/migration.ts';
import { flags } from '../operator/flags.ts';
import { requirementsOf, type Operator } from '../operator/operator.ts';

/** The command `migrate`. It works with the rights of whoever runs it, and needs none of the operator's settings. */
export async function runMigration(operator: Operator, args: string[]): Promise<never> {
  const settings = {
    kubeconfig: flags.kubeconfig,
    context: flags.context,
    removeConversion: setting.toggle('remove-conversion', {
      description: 'Also remove the conversion webhook',
    }),
  };
  const reader = new SettingsReader(Object.values(settings), args, process.env);
  const values = reader.read(settings);
  if (reader.problems.length > 0) throw new SettingsError(...reader.problems);

  const log = (await openLogs(process.stderr, 'warn', 'text'))((text) => text);
  const transport = connect(operator.name, await findConnection(values, process.env), log);
  const options = {
    ...values,
    client: new Client(transport),
    manager: `${operator.name}/migrate`,
    say: console.log,
  };
  const { customKinds } = requirementsOf(operator);
  if (customKinds.length === 0) console.log(`${operator.name} has no resources of its own to migrate`);
  for (const kind of customKinds) {
    await migrate(kind, options).catch((error: unknown) => {
      console.error(describeError(error));
      process.exitCode = 1;
    });
  }
  process.exit();
}
