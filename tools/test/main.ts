/** `npm test`: every check, the quick ones first. */
import { styleText } from 'node:util';
import { workspaceRoot } from '../build/apps.ts';
import { runJest } from '../e2e/jest.ts';
import { offerServers } from '../e2e/kept-servers.ts';
import { runTool, runVisibly } from '../setup/tool.ts';

const checks = ['format:check', 'lint', 'typecheck', 'build', 'test'];

await runTool(async () => {
  if (process.argv.length > 2) {
    throw new Error('"npm test" takes no arguments. To pick tests, use "npm run unit" or "npm run e2e".');
  }

  console.log(styleText('bold', '\nFormat, lint, types, build and unit tests'));
  const nx = ['npx', 'nx', 'run-many', '--output-style=static', '--targets', ...checks];
  const code = await runVisibly(nx, { cwd: workspaceRoot });
  if (code !== 0) return code;

  console.log(styleText('bold', '\nEnd-to-end tests'));
  return runJest(await offerServers(), []);
});
