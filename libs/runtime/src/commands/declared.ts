import { parseArgs } from 'node:util';
import { everything } from '../cache/lookup.ts';
import type { Definition } from '../controller/definition.ts';
import { getsPasses } from '../controller/lifecycle.ts';
import { accessDemands, grantAccess } from '../dependents/access.ts';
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
import { currentRedactor, Redactor } from '../telemetry/redaction.ts';
import type { Command, CommandOptions } from '../workflow/command.ts';
import { splitArguments } from './arguments.ts';
import { exitOnUncaughtError } from './uncaught.ts';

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
    exitOnUncaughtError(redactor);
    const logs = await openLogs(process.stderr, 'warn', 'text');
    await using opened = await openOneOff(withNeedsOf(command, definition, operator), {
      configuration,
      logs,
    });
    const { environment } = opened;
    opened.assertServed(definition.kind, undefined);
    const primaries = environment.cache
      .of(definition.kind)
      .find(everything)
      .filter((primary) => getsPasses(definition, environment, primary))
      .map(({ metadata: { namespace, name } }) => ({ namespace, name }));
    const withPass = passesOf(definition, environment, command, redactor);
    return await command.run({ flags: values, positionals, primaries, withPass });
  } catch (error) {
    console.error(redactor.redact(error instanceof SettingsError ? error.message : describeError(error)));
    return 2;
  }
}

/** The operator does not watch what only a command needs. The command must, or it would take that for missing. */
function withNeedsOf({ needs = {} }: CommandOptions, definition: Definition, operator: Operator): Operator {
  const demands = [...definition.demands, ...accessDemands(needs, definition.kind)];
  const controllers = operator.controllers.map((each) =>
    each.definition === definition ? { ...each, definition: { ...definition, demands } } : each,
  );
  return { ...operator, controllers };
}

function passesOf(
  definition: Definition,
  environment: Environment,
  { needs = {} }: CommandOptions,
  redactor: Redactor,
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
      const granted = grantAccess(context, needs, {});
      return await currentRedactor.run(pass.redactor, work, pass.plus({}) as never, granted as never);
    } catch (error) {
      if (pass) redactor.learnFrom(pass.redactor);
      throw error;
    } finally {
      pass?.deadline.end();
    }
  };
}
