import {
  appendFileSync,
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runIn } from './commands.ts';
import { copyOfWorkspace } from './workspace.ts';

const root = copyOfWorkspace();
const at = (path: string) => join(root, path);
const nx = (...args: string[]) =>
  runIn(
    root,
    'env',
    `PATH=${at('bin')}${delimiter}${process.env.PATH!}`,
    process.execPath,
    'node_modules/.bin/nx',
    ...args,
  );
const targetsOf = async (project: string) =>
  Object.keys(JSON.parse(await nx('show', 'project', project, '--json')).targets).sort();

const operatorTargets = ['build', 'image', 'lint', 'manifests', 'serve', 'test', 'typecheck'];
const suiteTargets = ['e2e', 'e2e-kind', 'lint', 'typecheck'];

test('a sample that is copied by hand has every target, once it has a name of its own', async () => {
  for (const folder of ['apps', 'e2e']) {
    cpSync(at(`${folder}/secret-watcher`), at(`${folder}/copied`), { recursive: true });
    const file = at(`${folder}/copied/package.json`);
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('secret-watcher', 'copied'));
  }
  expect([await targetsOf('copied'), await targetsOf('copied-e2e')]).toEqual([operatorTargets, suiteTargets]);
});

test('so has one that the first release generated, without the files that Nx looks for', async () => {
  for (const file of ['apps/copied/jest.config.js', 'apps/copied/tsconfig.json']) rmSync(at(file));
  const own = JSON.parse(readFileSync(at('apps/copied/package.json'), 'utf8'));
  own.nx.targets = { build: {}, test: {} };
  writeFileSync(at('apps/copied/package.json'), JSON.stringify(own));
  for (const file of globSync(at('e2e/copied/*'))) rmSync(file, { recursive: true });
  writeFileSync(
    at('e2e/copied/built.spec.ts'),
    `import { appendFileSync } from 'node:fs';
    import { expect, test } from '@jest/globals';
    import { app } from '../support/app.ts';

    test('it is built', async () => {
      appendFileSync('runs.log', 'x');
      expect((await app('copied')).crds).toHaveLength(1);
    });`,
  );

  expect([await targetsOf('copied'), await targetsOf('copied-e2e')]).toEqual([operatorTargets, suiteTargets]);
  expect(await nx('test', 'copied')).toMatch(/Tests: +(\d+) passed, \1 total/);
});

test('e2e tests run again after a change to their operator, the runtime or a server, and only then', async () => {
  const runsAfter = async (change: () => void) => {
    change();
    await nx('e2e', 'copied-e2e');
    return readFileSync(at('runs.log'), 'utf8').length;
  };
  const edit = (path: string) => () => appendFileSync(at(path), '// Edited\n');

  expect(await runsAfter(() => undefined)).toBe(1);
  expect(await runsAfter(edit('apps/mysql-schema/src/operator.ts'))).toBe(1);
  expect(await runsAfter(edit('apps/copied/src/operator.ts'))).toBe(2);
  expect(await runsAfter(edit('libs/runtime/src/index.ts'))).toBe(3);
  const upgradeEtcd = () => {
    mkdirSync(at('bin'));
    writeFileSync(at('bin/etcd'), '#!/bin/sh\necho etcd Version: 3.99.0\n', { mode: 0o755 });
  };
  expect(await runsAfter(upgradeEtcd)).toBe(4);
}, 480_000);

test("the cache restores generated manifests, and leaves the user's own files beside them", async () => {
  const generate = async () => {
    rmSync(at('apps/ca-injector/deploy/rbac.yaml'));
    return nx('manifests', 'ca-injector');
  };
  await generate();
  // Git ignores it, so it is no input.
  writeFileSync(at('apps/ca-injector/deploy/notes.log'), 'mine');

  expect(await generate()).toContain('[local cache]');
  expect(existsSync(at('apps/ca-injector/deploy/rbac.yaml'))).toBe(true);
  expect(readFileSync(at('apps/ca-injector/deploy/notes.log'), 'utf8')).toBe('mine');
});
