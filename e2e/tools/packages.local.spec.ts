import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { workspaceRoot } from '../support/app.ts';
import { runIn, scratchFolder } from './commands.ts';

const [home, projects] = [scratchFolder(), scratchFolder()];
const packages = join(workspaceRoot, 'dist/packages');
const install = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
const windlass = (...args: string[]) => runIn(projects, join(home, 'node_modules/.bin/windlass'), ...args);

test('packing writes a tarball of each library and of the command', async () => {
  await runIn(workspaceRoot, process.execPath, 'tools/pack/main.ts');
  const names = readdirSync(packages).map((file) => file.replace(/-[\d.]+\.tgz$/, ''));
  expect(names).toEqual([
    'windlass',
    ...readdirSync(join(workspaceRoot, 'libs')).map((name) => `windlass-${name}`),
  ]);
});

test('the installed command runs an operator, and refuses what it does not know', async () => {
  writeFileSync(join(home, 'package.json'), '{}');
  // The tests run on Node 24, so the package "node" need not fetch its own.
  await runIn(home, 'npm', ...install, '--ignore-scripts', join(packages, readdirSync(packages)[0]!));

  expect(await windlass('run', 'mysql-schema', '--help')).toContain('MYSQL_HOST');
  await expect(windlass('run', 'postgres')).rejects.toThrow('There is no operator "postgres"');
  await expect(windlass('plan', 'secret-watcher', '--delete')).rejects.toThrow(
    '--delete needs a name or a file',
  );
  await expect(windlass('start')).rejects.toThrow('"start" is not a command');
  await expect(windlass('new', 'Shop')).rejects.toThrow('cannot name an operator');
  expect(readdirSync(projects)).toEqual([]);
});

test('the installed command imports a CRD', async () => {
  await windlass('import', join(workspaceRoot, 'apps/secret-watcher/deploy/crd.yaml'), '--out', 'kinds');
  expect(readFileSync(join(projects, 'kinds/secret-watch.ts'), 'utf8')).toContain('export const SecretWatch');
});

test('the installed command runs the demo', async () => {
  expect(await windlass('demo', '--once')).toContain('Every step held');
});

test('a standalone copy of a sample passes its tests with nothing but its own folder, and can define a server', async () => {
  await windlass('new', 'key-guard', '--from', 'secret-watcher', '--group', 'keys.example.org');
  rmSync(join(home, 'node_modules'), { recursive: true });
  const project = join(projects, 'key-guard');
  await runIn(project, 'npm', ...install, '--ignore-scripts');
  copyFileSync(join(workspaceRoot, 'e2e/kit/valkey.ts'), join(project, 'e2e/valkey.ts'));
  writeFileSync(
    join(project, 'e2e/valkey.spec.ts'),
    `import { expect, test } from '@jest/globals';
    import { valkey } from './valkey.ts';
    test('it answers', async () => expect(await (await valkey.shared()).send('PING')).toBe('+PONG'));`,
  );
  expect(await runIn(project, 'npm', 'test', '--', 'digests', 'valkey')).toMatch(/Tests: +3 passed, 3 total/);

  const runtime = join(project, 'node_modules/@windlass/runtime/src');
  expect(readdirSync(runtime)).toEqual(expect.arrayContaining(['index.js', 'index.d.ts', 'index.js.map']));
  expect(readFileSync(join(runtime, 'index.js.map'), 'utf8')).toContain('sourcesContent');
}, 480_000);
