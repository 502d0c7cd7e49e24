import { parseArgs } from 'node:util';
import { everything } from '../cache/lookup.ts';
import type { Definition } from '../controller/definition.ts';
import { getsPasses } from '../controller/lifecycle.ts';
import { grantAccess } from '../dependents/access.ts';
import type { Finalizer } from '../dependents/dependent.ts';
import { describeError } from '../errors.ts';
import { titleOf } from '../kinds/kind.ts';
import { managerName } from '../kinds/stored-names.ts';
import { withSalvagedSpec } from '../objects/parsing.ts';
import { configure } from '../operator/configuration.ts';
import type { Operator } from '../operator/operator.ts';
import { ActivePass } from '../pass/active-pass.ts';
import type { Environment } from '../pass/environment.ts';
import { Memory } from '../pass/memory.ts';
import { openOneOff } from '../process/one-off.ts';
import { SettingsError } from '../settings/setting.ts';
import { openLogs } from '../telemetry/log.ts';
import { Redactor } from '../telemetry/redaction.ts';
import type { Command, CommandOptions } from '../workflow/command.ts';
import { splitArguments } from './arguments.ts';

/** Only a pass of the operator gives a primary its finalizer. */
const finalizer: Finalizer = { isStored: false, store: () => Promise.resolve() };

/** Runs a command that a workflow has declared. Returns its exit code. */
export async function runDeclared(
  operator: Operator,
  definition: Definition,
  command: CommandOptions,
  args: string[],
): Promise<number> {
  let redactor = new Redactor(new Set());
  try {
    const { own, others } = splitArguments(operator, args, command.flags);
    const { values, positionals } = parseArgs({ args: own, options: command.flags, allowPositionals: true });
    const configuration = await configure(operator, others, process.env);
    redactor = new Redactor(configuration.secretValues);
    const logs = await openLogs(process.stderr, 'warn', 'text');
    await using opened = await openOneOff(operator, { configuration, logs });
    const { environment } = opened;
    opened.assertServed(definition.kind, undefined);
    const primaries = environment.cache
      .of(definition.kind)
      .find(everything)
      .filter((primary) => getsPasses(definition, environment, primary))
      .map(({ metadata: { namespace, name } }) => ({ namespace, name }));
    const withPass = passesOf(definition, environment, command);
    return await command.run({ flags: values, positionals, primaries, withPass });
  } catch (error) {
    console.error(redactor.redact(error instanceof SettingsError ? error.message : describeError(error)));
    return 2;
  }
}

function passesOf(
  definition: Definition,
  environment: Environment,
  { needs = {} }: CommandOptions,
): Command<never, never>['withPass'] {
  return async (address, { dryRun }, work) => {
    const { kind, name } = definition;
    const cached = environment.cache.of(kind).known(address);
    const memory = new Memory(environment, { wake: () => undefined });
    const effects = { ...environment.effects, dryRun };
    const pass = cached && new ActivePass(definition, { ...environment, effects }, memory, cached, []);
    try {
      if (!(await pass?.load()) || !pass)
        throw new Error(`${titleOf(kind, address)} does not exist, or the operator's flags leave it out`);
      pass.primary = withSalvagedSpec(kind, pass.stored);
      const context = {
        pass,
        manager: managerName(environment.operator, name, 'Command'),
        finalizer,
        retainsAll: false,
      };
      return await work(pass.plus({}) as never, grantAccess(context, needs, {}) as never);
    } finally {
      pass?.deadline.end();
    }
  };
}
