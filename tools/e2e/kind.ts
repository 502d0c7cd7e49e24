/** `npm run e2e:kind`: the e2e suite on kind and Testcontainers. */
import { parseArgs } from 'node:util';
import { deleteKind, kindExists } from '@windlass/testing';
import { runTool } from '../setup/tool.ts';
import { keptCluster, runOnKind } from './on-kind.ts';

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
  return runOnKind({
    filters: positionals,
    keepAs: values.keep || exists ? keptCluster : undefined,
    jestArgs: [
      ...(values.test ? [`--testNamePattern=${values.test}`] : []),
      ...(values.verbose ? ['--verbose'] : []),
    ],
  });
});
