/** `npm run new`: runs the Nx generator. */
import { fileURLToPath } from 'node:url';
import { workspaceRoot } from '../build/apps.ts';
import { runTool, runVisibly } from '../setup/tool.ts';

const usage =
  'Usage: npm run new -- <name> [--from <sample>] [--group <api group>] [--kind <Kind>] [--out <folder>]';

await runTool(() => {
  const args = process.argv.slice(2);
  if (args.length === 0) throw new Error(usage);
  const nx = [process.execPath, fileURLToPath(import.meta.resolve('nx/bin/nx'))];
  return runVisibly([...nx, 'generate', '@windlass/tools:operator', '--no-interactive', ...args], {
    cwd: workspaceRoot,
  });
});
