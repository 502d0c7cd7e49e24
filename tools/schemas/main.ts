/** `npm run schemas`: generates the built-in kinds, and Kubernetes' own types as zod schemas, from a real API server. With `--print` it writes no file. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { sharedCluster } from '@windlass/testing';
import { format } from 'prettier';
import { workspaceRoot } from '../build/apps.ts';
import { codeStyle } from '../generator/copy.ts';
import { runTool } from '../setup/tool.ts';
import { kindsSource } from './kinds.ts';
import { readOpenApi } from './open-api.ts';
import { sourceOf } from './source.ts';

await runTool(async () => {
  const { print } = parseArgs({ options: { print: { type: 'boolean' } } }).values;
  const cluster = await sharedCluster();
  const openApi = await readOpenApi(cluster);
  const sources = {
    'libs/runtime/src/schemas/generated.ts': sourceOf(openApi),
    'libs/runtime/src/kinds/built-in.ts': await kindsSource(cluster, openApi.version),
  };
  for (const [path, source] of Object.entries(sources)) {
    const text = await format(source, { ...codeStyle, filepath: path });
    if (print) {
      process.stdout.write(text);
    } else {
      await writeFile(join(workspaceRoot, path), text);
      console.log(`Wrote ${path} from Kubernetes ${openApi.version}`);
    }
  }
  return 0;
});
