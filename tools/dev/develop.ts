import { execFile } from 'node:child_process';
import { dirname, join, relative, resolve } from 'node:path';
import { format, promisify, styleText } from 'node:util';
import {
  chooseBackend,
  loadCrds,
  loadOperator,
  prepareServers,
  startCluster,
  variablesFor,
  type Cluster,
  type Environment,
  type LogLine,
  type RunningOperator,
} from '@windlass/testing';
import { bundle } from '../build/bundle.ts';
import { exportsFor, interrupted } from '../setup/tool.ts';
import { needsIn } from './needs.ts';
import { onEachSave } from './saves.ts';

/** The operator that `npm run dev` runs. */
export interface Development {
  /** The operator's folder. */
  folder: string;
  /** The folders in which a save restarts it. */
  sources: string[];
  /** The script that updates its manifests, with arguments. Only a new process sees the saved source. */
  manifests: string[];
  /** The `dev.ts` that says which servers it needs. It need not exist. */
  settingsFile: string;
  flags: string[];
}

/** Keeps the servers up and the operator current, until Ctrl-C. The caller stops what it started. */
export async function develop(development: Development): Promise<number> {
  await Promise.race([serve(development), interrupted()]);
  return 0;
}

async function serve({ folder, sources, manifests, settingsFile, flags }: Development): Promise<void> {
  requireJsonLog(flags);
  const needs = await needsIn(settingsFile);
  await chooseBackend(needs.servers);
  await prepareServers(needs.servers);
  console.log('Starting the servers ...');
  const [cluster, settings] = await Promise.all([
    startCluster({ crds: await loadCrds(folder), pods: true }),
    needs.settings(),
  ]);
  await printInstructions(cluster, folder, settings);
  const env = { WINDLASS_LOG_LEVEL: 'info', ...shellVariables(), ...settings };

  let running: AsyncDisposable | undefined;
  await onEachSave(sources, async () => {
    try {
      // Build and install before stopping the operator, so that it keeps running if the saved code is broken.
      await build(folder, manifests);
      const operator = await loadOperator(folder);
      await cluster.install(operator.crds);

      await running?.[Symbol.asyncDispose]();
      const started = await cluster.startOperator(operator, {
        namespaces: 'all',
        asProcess: true,
        flags,
        env,
      });
      running = showLog(started);
      console.log(styleText('green', `${operator.name} is ready. Save a file to restart it.`));
    } catch (error) {
      console.error(styleText('red', error instanceof Error ? error.message : String(error)));
      console.error(
        `Fix that, and save again. After a change to ${relative('.', settingsFile)}, start this command again.`,
      );
    }
  });
}

/** The test kit learns the port of the operator's probes from a JSON log line at the level `info`. */
function requireJsonLog(flags: string[]): void {
  const given = `--log-level=${process.env.WINDLASS_LOG_LEVEL ?? ''} ${flags.join(' ')}`;
  const [flag] = /--log-level[= ](warn|error)|--log-format[= ]text/i.exec(given) ?? [];
  if (flag)
    throw new Error(`Leave out ${flag}: "npm run dev" reads the operator's JSON log, at info or debug.`);
}

/** The shell's variables, except the test kit's, and those that would lead the operator to the user's own cluster. */
function shellVariables(): Environment {
  const leadsElsewhere = /^(HOME|KUBE.*|WINDLASS_(KUBECONFIG|CONTEXT|LOG_FORMAT))$/;
  const ofTheKit =
    /^WINDLASS_(BACKEND|CACHE|CONTAINERS|KIND_IMAGE|KUBERNETES|LOGS|RELEASE_MIRROR|SERVERS|VERIFY.*)$/;
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !leadsElsewhere.test(name) && !ofTheKit.test(name)),
  );
}

/** Bundles the operator and updates its manifests, side by side. */
async function build(folder: string, manifests: string[]): Promise<void> {
  // With this cache, Node compiles only the files that were saved.
  const env = { NODE_COMPILE_CACHE: resolve('.windlass/compile-cache'), ...process.env };
  const [bundling, updating] = await Promise.allSettled([
    bundle(join(folder, 'src/main.ts'), join(folder, 'dist/main.mjs')),
    promisify(execFile)(process.execPath, manifests, { env }),
  ]);
  // A syntax error fails both, and the bundler says where it is.
  if (bundling.status === 'rejected') throw bundling.reason;
  if (updating.status === 'rejected')
    throw new Error(
      `The manifests could not be generated.\n${(updating.reason as { stderr: string }).stderr}`,
    );
  process.stdout.write(updating.value.stdout);
}

/** The operator's settings are among them, so that `plan` works in that terminal. */
async function printInstructions(cluster: Cluster, folder: string, settings: Environment): Promise<void> {
  // The kubeconfig's folder is private, and goes with the cluster.
  const variables = Object.entries(await variablesFor(settings, dirname(cluster.access.kubeconfig)));
  const lines = [
    ...(await exportsFor(cluster)),
    ...variables.flatMap(([name, value]) =>
      value === undefined ? [] : `export ${name}='${value.replaceAll("'", "'\\''")}'`,
    ),
    `kubectl apply -f ${relative('.', join(folder, 'examples'))}`,
  ];
  console.log(`\nIn another terminal:\n\n  ${lines.join('\n  ')}\n\nCtrl-C stops and removes everything.\n`);
}

/** Prints an operator's log as it grows. Disposing the result stops the operator. */
function showLog(operator: RunningOperator): AsyncDisposable {
  let shown = 0;
  const show = (): void => {
    for (const line of operator.logs({}, { since: shown })) console.log(formatLogLine(line));
    shown = operator.mark();
  };
  show();
  const stop = new AsyncDisposableStack();
  stop.use(setInterval(show, 100));
  stop.use(operator);
  return stop;
}

function formatLogLine({
  time,
  level,
  msg,
  object,
  pass,
  error,
  errors = error,
  ...fields
}: LogLine): string {
  const colour = level === 'error' ? 'red' : level === 'warn' ? 'yellow' : 'dim';
  const details = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const head = styleText(colour, `${new Date(time).toTimeString().slice(0, 8)} ${level}`);
  const line = [head, object, msg, styleText('dim', details.join(' '))].filter(Boolean).join(' ');
  return [line, ...[errors ?? []].flat().map((each) => format(each))].join('\n');
}
