import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, findProgram } from '@windlass/testing';
import { workspaceRoot } from '../../tools/build/apps.ts';
import { examplesIn } from '../../tools/docs/examples.ts';
import { runIn, scratchFolder, shellVariables } from './commands.ts';

const root = copyOfWorkspace();
const tutorial = examplesIn(readFileSync(join(root, 'docs/tutorial.md'), 'utf8'));
const tool = (name: string, ...args: string[]) =>
  runIn(root, process.execPath, `tools/${name}/main.ts`, ...args);

/** It borrows the installed packages by links, so its tools are run directly: npm would install them anew. */
function copyOfWorkspace() {
  const copy = scratchFolder();
  // The last is there if somebody has followed the tutorial in this checkout.
  const generated = ['.git', '.nx', '.windlass', 'dist', 'node_modules', 'web-shop'];
  cpSync(workspaceRoot, copy, {
    recursive: true,
    filter: (path) => path === workspaceRoot || !generated.includes(basename(path)),
  });
  const { packages } = JSON.parse(readFileSync(join(copy, 'package-lock.json'), 'utf8'));
  mkdirSync(join(copy, 'node_modules/@windlass'), { recursive: true });
  for (const name of readdirSync(join(workspaceRoot, 'node_modules')).filter((name) => name !== '@windlass'))
    symlinkSync(join(workspaceRoot, 'node_modules', name), join(copy, 'node_modules', name));
  for (const [path, { link, resolved }] of Object.entries<{ link?: true; resolved: string }>(packages)) {
    if (!link) continue;
    symlinkSync(join(copy, resolved), join(copy, path));
    const own = join(resolved, 'node_modules');
    if (existsSync(join(workspaceRoot, own))) symlinkSync(join(workspaceRoot, own), join(copy, own));
  }
  return copy;
}

/** Saves as editors do, by putting a new file in the old one's place. */
function save(path: string, text = tutorial.find(({ file }) => file === path)!.code) {
  writeFileSync(join(root, 'draft'), text);
  renameSync(join(root, 'draft'), join(root, path));
}

test('the generator adds an operator whose manifests are current', async () => {
  expect(await tool('generator', 'web-shop', '--skip-install')).toContain(
    'CREATE apps/web-shop/src/controller.ts',
  );
  expect(await tool('manifests', 'web-shop')).toBe('');
});

test('a name that is taken is refused, and nothing is written', async () => {
  await expect(tool('generator', 'runtime')).rejects.toThrow('e2e/runtime exists already');
  expect(existsSync(join(root, 'apps/runtime'))).toBe(false);
});

test('watch mode refuses a log level at which it could not tell that the operator is ready', async () => {
  await expect(tool('dev', 'web-shop', '--log-level', 'warn')).rejects.toThrow('Leave out --log-level warn');
});

test('watch mode follows each save, outlasts a broken one, and cleans up', async () => {
  const dev = spawn(process.execPath, ['tools/dev/main.ts', 'web-shop'], { cwd: root, env: shellVariables });
  using _ = dev;
  let output = '';
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (text) => (output += String(text)));
  const answer = async (text: string, action: () => void) => {
    const since = output.length;
    action();
    await eventually(() => expect(output.slice(since)).toContain(text), { timeout: 120_000 });
  };

  await answer('web-shop is ready', () => undefined);
  const kubeconfig = /KUBECONFIG="(.*)"/.exec(output)![1]!;
  const { path } = await findProgram('kubectl');
  const kubectl = (...args: string[]) =>
    runIn(root, path, `--kubeconfig=${kubeconfig}`, `--cache-dir=${kubeconfig}.cache`, ...args);

  await answer('Mend that', () => save('apps/web-shop/src/resource.ts', 'export const = ;'));
  await kubectl('apply', '--filename=apps/web-shop/examples');
  await kubectl('wait', '--for=condition=Ready', '--timeout=60s', 'webshop/hello');

  await answer('web-shop is ready', () => {
    save('apps/web-shop/src/resource.ts');
    save('apps/web-shop/src/controller.ts');
  });
  await kubectl('wait', '--for=jsonpath={.status.secretName}=hello', '--timeout=60s', 'webshop/hello');

  dev.kill('SIGINT');
  expect(await once(dev, 'exit')).toEqual([0, null]);
  expect(existsSync(kubeconfig)).toBe(false);
});

test("the generated tests pass, and so do the tutorial's", async () => {
  save('e2e/web-shop/settings.spec.ts');
  expect(await tool('e2e', 'e2e/web-shop')).toMatch(/Tests: +5 passed, 5 total/);
});
