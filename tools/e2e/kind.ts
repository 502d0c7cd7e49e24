/** `npm run e2e:kind`: the e2e suite on kind and Testcontainers. */
import { createHash } from 'node:crypto';
import { globSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deleteKind, kindExists } from '@windlass/testing';
import { appNames, buildApp, workspaceRoot } from '../build/apps.ts';
import { runTool } from '../setup/tool.ts';
import { runSpecs } from './run.ts';
import { operatorsOf, workspaceRun } from './suites.ts';

/** Each checkout has a kept cluster of its own. */
const keptCluster = `windlass-kept-${createHash('sha256').update(workspaceRoot).digest('hex').slice(0, 8)}`;

const usage = `Usage: npm run e2e:kind -- [operator or path ...] [options]

  --keep            Leave the cluster in place. Later runs reuse it
  --delete          Delete the kept cluster, and run nothing
  -t, --test WORDS  Run only tests whose names match
  --verbose         List every test`;

await runTool(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      keep: { type: 'boolean' },
      delete: { type: 'boolean' },
      test: { type: 'string', short: 't' },
      verbose: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(usage);
    return 0;
  }
  const exists = await kindExists(keptCluster);
  if (values.delete) {
    await deleteKind(keptCluster);
    console.log(exists ? `Deleted the cluster ${keptCluster}.` : 'This checkout has no kept cluster.');
    return 0;
  }

  const specs = specsMatching(positionals);
  const operators = [...new Set(specs.flatMap((file) => operatorsOf(file.split('/')[1] ?? '')))];
  // A spec may also start another operator, which is then deployed when it is first asked for.
  await Promise.all(appNames().map((name) => buildApp(name)));
  const jestArgs = [
    ...(values.test ? [`--testNamePattern=${values.test}`] : []),
    ...(values.verbose ? ['--verbose'] : []),
    '--runTestsByPath',
    ...specs,
  ];
  const keepAs = values.keep || exists ? keptCluster : undefined;
  process.env.WINDLASS_BACKEND = 'kind';
  const code = await runSpecs({ ...(await workspaceRun(operators, jestArgs)), keepAs });
  if (keepAs && (await kindExists(keepAs)))
    console.log(`The cluster ${keepAs} is kept. "npm run e2e:kind -- --delete" removes it.`);
  return code;
});

/** The specs that can run on kind and have one of the filters in their path. No filter picks them all. */
function specsMatching(filters: string[]): string[] {
  const all = globSync('e2e/**/*.spec.ts', { cwd: workspaceRoot, exclude: ['**/node_modules'] }).sort();
  const unmatched = filters.find((filter) => !all.some((file) => file.includes(filter)));
  if (unmatched) throw new Error(`No spec matches "${unmatched}". Try ${appNames().join(', ')} or a path.`);

  const chosen = all.filter(
    (file) => filters.length === 0 || filters.some((filter) => file.includes(filter)),
  );
  const specs = chosen.filter((file) => !/\.(faults|local)\.spec\.ts$/.test(file));
  if (specs.length === 0) throw new Error(`These run only on local processes: ${chosen.join(', ')}`);
  return specs;
}
