import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findProgram } from '@windlass/testing';
import { workspaceRoot } from '../support/app.ts';
import { runIn, scratchFolder } from './commands.ts';
import { startWatchMode } from './watch-mode.ts';

const [bin, projects] = [scratchFolder(), scratchFolder()];
const folders = process.env.PATH!.split(delimiter);
const docker = folders.map((folder) => join(folder, 'docker')).find(existsSync)!;
for (const [name, path] of Object.entries({
  docker,
  kind: (await findProgram('kind')).path,
  kubectl: (await findProgram('kubectl')).path,
  node: process.execPath,
}))
  symlinkSync(path, join(bin, name));

const offersServers = (folder: string) =>
  ['micromamba', 'mamba', 'conda', 'kube-apiserver'].some((name) => existsSync(join(folder, name)));

/** The arguments of `env` that run Node as on a machine with Docker, and no way to get a control plane. */
const withOnlyDocker = [
  ...['WINDLASS_BACKEND', 'WINDLASS_SERVERS', 'MAMBA_EXE', 'CONDA_EXE'].flatMap((name) => ['-u', name]),
  `WINDLASS_CACHE=${scratchFolder()}`,
  `PATH=${[bin, ...folders.filter((folder) => !offersServers(folder))].join(delimiter)}`,
  'node',
];

test('a standalone project runs its tests on kind, with its operator in pods', async () => {
  const project = join(projects, 'lone-shop');
  await runIn(workspaceRoot, process.execPath, 'tools/generator/main.ts', 'lone-shop', `--out=${project}`);
  symlinkSync(join(workspaceRoot, 'node_modules'), join(project, 'node_modules'));
  await runIn(project, process.execPath, 'tools/build.ts');

  const output = await runIn(project, 'env', ...withOnlyDocker, 'tools/jest.ts');
  expect(output).toContain('localhost/lone-shop:dev');
  expect(output).toMatch(/Tests: +3 passed, 3 total/);
}, 900_000);

test.each([
  ['mysql-schema', 'mysqlschemas'],
  ['ldap-account', 'ldapserviceaccounts'],
  ['postgres-database', 'postgresdatabases'],
])(
  'watch mode runs %s on kind, where it reaches its server in a container',
  async (name, resources) => {
    const dev = startWatchMode(workspaceRoot, 'env', ...withOnlyDocker, 'tools/dev/main.ts', name);
    using _ = dev.process;
    await dev.waitFor('Creating the kind cluster');
    await dev.waitFor(`${name} is ready`);

    await dev.kubectl('apply', `--filename=apps/${name}/examples`);
    await dev.kubectl('wait', '--for=condition=Ready', '--timeout=60s', '--all', resources);

    dev.process.kill('SIGINT');
    expect(await once(dev.process, 'exit')).toEqual([0, null]);
  },
  900_000,
);
