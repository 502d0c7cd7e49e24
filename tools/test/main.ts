/** `npm test`: has Nx run every check, the quick ones first. Options go to Nx. */
import { mkdtempDisposableSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chooseBackend, prepareServers } from '@windlass/testing';
import { appNames } from '../build/apps.ts';
import { allServers, serversOf } from '../e2e/suites.ts';
import { nx } from '../nx/nx.ts';
import { runTool } from '../setup/tool.ts';

await runTool(async () => {
  const options = process.argv.slice(2);
  if (options[0]?.startsWith('-') === false)
    throw new Error(
      '"npm test" takes only options for Nx. To pick tests, use "npm run unit" or "npm run e2e".',
    );

  // Fetch the servers first. A missing program is then reported at once, and a download shows its progress.
  const servers = [...allServers, ...(await serversOf(appNames()))];
  const onKind = (await chooseBackend(servers)) === 'kind';
  await prepareServers(servers);

  // The tests start hundreds of short processes. Those of Node share their compiled code, and those written in Go
  // (esbuild and kubectl) collect garbage less often.
  using compileCache = mkdtempDisposableSync(join(tmpdir(), 'windlass-compile-cache-'));
  process.env.NODE_COMPILE_CACHE ??= compileCache.path;
  process.env.GOGC ??= '400';
  // Several control planes run at once. Their threads waste CPU if each server spreads over every core.
  process.env.GOMAXPROCS ??= String(Math.ceil(availableParallelism() / 2));

  // `check` lints and type-checks the whole workspace at once. The projects' own `lint` and `typecheck` targets
  // would take several times as long, because each of them loads the libraries' source again.
  const quick = ['--targets=check,build,test', '--output-style=static'];
  // On kind each project has a cluster of its own, and one at a time is enough for a laptop.
  const slow = ['--targets=e2e', '--output-style=stream', ...(onKind ? ['--parallel=1'] : [])];
  const code = (await nx('run-many', ...quick, ...options)) || (await nx('run-many', ...slow, ...options));
  console.log('Specs with .slow. in their names run with "npm run e2e:slow".');
  if (!onKind) console.log('Specs named *.kind.spec.ts need pods, and run with "npm run e2e:kind".');
  return code;
});
