import assert from 'node:assert';
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Client } from '../client/client.ts';
import { describeError } from '../errors.ts';
import { readManifests } from '../plan/files.ts';
import { exitCodeFor, type Plan } from '../plan/plan.ts';
import { makePlan, Refused } from '../plan/request.ts';
import { Sandbox } from '../plan/sandbox.ts';
import { Interference } from '../plan/simulation.ts';
import { textOf } from '../plan/text.ts';
import { SettingsError } from '../settings/setting.ts';
import { openLogs } from '../telemetry/log.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { configure } from '../operator/configuration.ts';
import { openOneOff, type OneOff } from '../process/one-off.ts';
import type { WiringOptions } from '../process/wiring.ts';
import type { Operator } from '../operator/operator.ts';
import { splitArguments } from './arguments.ts';
import { exitOnUncaughtError } from './uncaught.ts';

const ownOptions = {
  filename: { type: 'string', short: 'f', multiple: true },
  recursive: { type: 'boolean', short: 'R' },
  'skip-external': { type: 'boolean' },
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

    const manifests =
      filename && (await Promise.all(filename.map((path) => readManifests(path, values)))).flat();
    const mayBeEmpty =
      name === undefined && !!filename?.some((path) => path !== '-' && statSync(path).isDirectory());
    const configuration = await configure(operator, others, process.env, {
      skipsExternal: values['skip-external'],
    });
    const definitions = operator.controllers.map(({ definition }) => definition);
    const redactor = new Redactor(
      configuration.secretValues,
      definitions.flatMap(({ nonSecretKeys }) => nonSecretKeys),
    );
    exitOnUncaughtError(redactor);
    const logs = await openLogs(process.stderr, 'warn', 'text');
    const request = {
      mayBeEmpty,
      manifests,
      name,
      namespace,
      deletes,
      defaultNamespace: configuration.connection.namespace,
    };
    const planWith = async (atOnce: number): Promise<Plan> => {
      const intercept = (client: Client): Sandbox => new Sandbox(client, redactor);
      await using opened = await open(operator, { configuration, logs, intercept }, namespace);
      const sandbox = opened.environment.effects;
      assert(sandbox instanceof Sandbox);
      return await makePlan({ ...request, atOnce }, { ...opened, sandbox, definitions, redactor });
    };
    const plan = await planWith(configuration.flags.concurrency).catch((error: unknown) => {
      if (error instanceof Interference) return planWith(1);
      throw error;
    });
    await print(output === 'json' ? JSON.stringify(plan, undefined, 2) : textOf(plan));
    return exitCodeFor(plan);
  } catch (error) {
    console.error(error instanceof SettingsError ? error.message : describeError(error));
    return error instanceof Refused ? 3 : 2;
  }
}

/** Unlike `console.log`, this fails if the disk is full. A reader that has seen enough, such as `head`, is no error. */
function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.on('error', () => undefined);
    process.stdout.write(`${text}\n`, (error?: NodeJS.ErrnoException | null) =>
      error && error.code !== 'EPIPE' ? reject(error) : resolve(),
    );
  });
}

/** A namespace's own admin may list nothing outside it. Anybody else's plan also covers what is read or owned elsewhere. */
async function open(
  operator: Operator,
  options: WiringOptions,
  namespace: string | undefined,
): Promise<OneOff> {
  const opened = await openOneOff(operator, options);
  const { configuration } = options;
  const { flags } = configuration;
  const isWatched = namespace !== undefined && (flags.namespaces?.includes(namespace) ?? true);
  if (!isWatched || !opened.isForbidden()) return opened;
  await opened[Symbol.asyncDispose]();
  const narrowed = { ...flags, namespaces: [namespace], namespaceSelector: undefined };
  return openOneOff(operator, { ...options, configuration: { ...configuration, flags: narrowed } });
}
