import { writeSync } from 'node:fs';
import { describeError } from '../errors.ts';
import { assertAllListed } from '../settings/service.ts';
import { SettingsError } from '../settings/setting.ts';
import { LogOutput } from '../telemetry/log-output.ts';
import { openLogs, type Log } from '../telemetry/log.ts';
import { Metrics } from '../telemetry/metrics.ts';
import { redactAnywhere, Redactor } from '../telemetry/redaction.ts';
import { sleep, systemClock } from '../time/clock.ts';
import { assemble } from '../process/assemble.ts';
import { configure } from '../operator/configuration.ts';
import { diagramOf } from './diagram.ts';
import { tuneEngine } from '../process/engine.ts';
import { helpFor } from './help.ts';
import type { Operator } from '../operator/operator.ts';
import { RunningOperator } from '../process/running-operator.ts';

/** Inside the 30 s that Kubernetes gives a pod by default. */
const longestStop = 25_000;

/**
 * Runs an operator as this process, from its arguments and environment, until SIGTERM, SIGINT or SIGHUP.
 * The process exits with 0 after a clean stop, 2 for a bad setting and 1 for anything else.
 */
export async function runOperator(operator: Operator): Promise<void> {
  if (parseInt(process.versions.node) < 24)
    throw new Error(`An operator needs Node 24 or later, and this is ${process.version}`);
  const args = process.argv.slice(2);
  await Promise.try(assertAllListed, operator.services).catch(refuseBadSettings);
  const declared = operator.controllers
    .flatMap(({ definition }) => definition.commands.map((command) => ({ definition, command })))
    .find(({ command }) => command.name === args[0]);
  if (args[0] === 'graph') console.log(diagramOf(operator));
  else if (args.includes('--help') || args.includes('-h')) console.log(helpFor(operator));
  else if (args[0] === 'migrate') {
    // These commands are loaded only here, so that a running operator does not hold them in memory.
    const { runMigration } = await import('./migrate.ts');
    await runMigration(operator, args.slice(1)).catch(refuseBadSettings);
  } else if (args[0] === 'plan') {
    const { runPlan } = await import('./plan.ts');
    exitWhenFlushed(await runPlan(operator, args.slice(1)));
  } else if (declared) {
    const { runDeclared } = await import('./declared.ts');
    exitWhenFlushed(await runDeclared(operator, declared.definition, declared.command, args.slice(1)));
  } else await run(operator, args).catch(refuseBadSettings);
}

/** A service may have left a timer running, and a pipe takes long output piece by piece. */
function exitWhenFlushed(code: number): void {
  process.stdout.write('', () => process.exit(code));
}

function refuseBadSettings(error: unknown): never {
  if (!(error instanceof SettingsError)) throw error;
  console.error(error.problems.join('\n'));
  process.exit(2);
}

async function run(operator: Operator, args: string[]): Promise<never> {
  tuneEngine();
  const configuration = await configure(operator, args, process.env);
  const { logLevel, logFormat = process.stdout.isTTY ? 'text' : 'json' } = configuration.flags;
  const metrics = new Metrics();
  // Asking for `process.stdout` is what makes a pipe stop blocking.
  const { fd } = process.stdout;
  const output = new LogOutput(
    (bytes) => writeSync(fd, bytes),
    systemClock,
    (lines) => metrics.droppedLogLines.inc(lines),
  );
  process.on('exit', () => output.drain());
  const logs = await openLogs(output, logLevel, logFormat);
  const log = logs(redactAnywhere(new Redactor(configuration.secretValues)));
  const abandon = (why: string): never => {
    log.error(`Exiting: ${why}`);
    process.exit(1);
  };

  const host = { configuration, logs, log, abandon, metrics };
  const running = new RunningOperator();
  const parts = await assemble(operator, host, running);
  const stopRequested = handleProcessEvents(log, abandon);
  log.info(`Starting ${operator.name}`, { server: configuration.connection.server.origin });
  for (const name of configuration.unknownVariables)
    log.warn(`${name} is set, but is no setting of this operator: see --help`);
  await running.start(parts);

  log.info('Stopping', { signal: await stopRequested });
  // The Lease is then left to expire, because a pass that has not ended may still write.
  void sleep(systemClock, longestStop).then(() =>
    abandon(`passes were still running after ${longestStop / 1000} s`),
  );
  await running.stop();
  log.info('Stopped');
  process.exit(0);
}

/** Resolves on the first signal to stop. A second one ends the process at once. */
function handleProcessEvents(log: Log, abandon: (why: string) => never): Promise<string> {
  // Node's own report prints every property of an error, and drivers keep passwords in those.
  process.on('uncaughtException', (error) => {
    log.error('Uncaught exception', { error });
    abandon(describeError(error));
  });
  // A promise that one callback forgot to await is no reason to stop serving every other object.
  process.on('unhandledRejection', (error) =>
    log.error('A promise was rejected and nothing awaited it', { error }),
  );

  let stopping = false;
  return new Promise((resolve) => {
    const onSignal = (signal: string): void => {
      if (stopping) abandon(`a second ${signal}`);
      stopping = true;
      resolve(signal);
    };
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, onSignal);
  });
}
