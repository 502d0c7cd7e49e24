/** `npm start`: the demo. With `--once` it exits after the last step. */
import { parseArgs } from 'node:util';
import { workspaceRoot } from '../build/apps.ts';
import { runTool } from '../setup/tool.ts';
import { runDemo } from './demo.ts';

await runTool(async () => {
  const { values } = parseArgs({ options: { once: { type: 'boolean', default: false } } });
  return runDemo({ root: workspaceRoot, once: values.once });
});
