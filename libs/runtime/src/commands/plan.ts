import assert from 'node:assert';
import { parseArgs } from 'node:util';
import { describeError } from '../errors.ts';
import { readManifests } from '../plan/files.ts';
import { exitCodeFor } from '../plan/plan.ts';
import { makePlan } from '../plan/request.ts';
import { Sandbox } from '../plan/sandbox.ts';
import { textOf } from '../plan/text.ts';
import { SettingsError } from '../settings/setting.ts';
import { openLogs } from '../telemetry/log.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { configure } from '../operator/configuration.ts';
import { openOneOff } from '../process/one-off.ts';
import type { Operator } from '../operator/operator.ts';
import { splitArguments } from './arguments.ts';

const ownOptions = {
  filename: { type: 'string', short: 'f', multiple: true },
  namespace: { type: 'string', short: 'n' },
  delete: { type: 'boolean' },
  output: { type: 'string', short: 'o', default: 'text' },
} as const;

/** The command `plan`. Returns its exit code. Besides its own flags it takes the operator's, and all its settings. */
export async function runPlan(operator: Operator, args: string[]): Promise<number> {
  try {
    const { own, others } = splitArguments(operator, args, ownOptions);
    const { values, positionals } = parseArgs({ args: own, options: ownOptions, allowPositionals: true });
    const [name, surplus] = positionals;
    const { filename, namespace, output } = values;
    const deletes = values.delete ?? false;
    if (surplus !== undefined) throw new Error(`Unexpected argument "${surplus}": a plan takes one name`);
    if (output !== 'text' && output !== 'json') throw new Error('--output must be text or json');
    if (deletes && !filename && name === undefined) throw new Error('--delete needs a name or a file');

    const manifests = filename && (await Promise.all(filename.map(readManifests))).flat();
    const configuration = await configure(operator, others, process.env);
    const definitions = operator.controllers.map(({ definition }) => definition);
    const redactor = new Redactor(
      configuration.secretValues,
      definitions.flatMap(({ nonSecretKeys }) => nonSecretKeys),
    );
    // Node's own report would print every property of the error, and its exit code would mean "something would change".
    process.on('uncaughtException', (error) => {
      console.error(redactor.redact(describeError(error)));
      process.exit(2);
    });
    await using opened = await openOneOff(operator, {
      configuration,
      logs: await openLogs(process.stderr, 'warn', 'text'),
      intercept: (client) => new Sandbox(client, redactor),
    });
    const sandbox = opened.environment.effects;
    assert(sandbox instanceof Sandbox);
    const plan = await makePlan(
      { manifests, name, namespace, deletes, defaultNamespace: configuration.connection.namespace },
      { ...opened, sandbox, definitions, redactor },
    );
    console.log(output === 'json' ? JSON.stringify(plan, undefined, 2) : textOf(plan));
    return exitCodeFor(plan);
  } catch (error) {
    console.error(error instanceof SettingsError ? error.message : describeError(error));
    return 2;
  }
}
