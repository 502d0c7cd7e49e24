/** `npm test`: every check, the quick ones first. */
import { styleText } from 'node:util';
import { chooseBackend, findProgram, type ProgramName } from '@windlass/testing';
import { workspaceRoot } from '../build/apps.ts';
import { runJest } from '../e2e/jest.ts';
import { offerServers } from '../e2e/kept-servers.ts';
import { runOnKind } from '../e2e/on-kind.ts';
import { runTool, runVisibly } from '../setup/tool.ts';

const checks = ['format:check', 'lint', 'typecheck', 'build', 'test'];
const servers: ProgramName[] = [
  'etcd',
  'kube-apiserver',
  'kube-controller-manager',
  'mysqld',
  'mariadbd',
  'slapd',
];

await runTool(async () => {
  if (process.argv.length > 2) {
    throw new Error('"npm test" takes no arguments. To pick tests, use "npm run unit" or "npm run e2e".');
  }

  const backend = await chooseBackend(servers);
  // Fetched now, so that a slow download cannot make a test time out.
  await Promise.all(
    [...(backend === 'local' ? servers : ['kind' as const]), 'kubectl' as const].map(findProgram),
  );

  console.log(styleText('bold', '\nFormat, lint, types, build and unit tests'));
  const nx = ['npx', 'nx', 'run-many', '--output-style=static', '--targets', ...checks];
  const code = await runVisibly(nx, { cwd: workspaceRoot });
  if (code !== 0) return code;

  console.log(styleText('bold', '\nEnd-to-end tests'));
  if (backend === 'kind') return runOnKind();
  console.log('Those in e2e/node need pods, and run with "npm run e2e:kind".');
  return runJest(await offerServers(), []);
});
