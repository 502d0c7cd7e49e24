import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runIn } from './commands.ts';
import { startWatchMode } from './watch-mode.ts';
import { copyOfWorkspace } from './workspace.ts';

const root = copyOfWorkspace();
const tutorial = readFileSync(join(root, 'docs/tutorial.md'), 'utf8');
const tool = (name: string, ...args: string[]) =>
  runIn(root, process.execPath, `tools/${name}/main.ts`, ...args);

/** What the tutorial tells its reader to write into a file. */
function codeFor(path: string) {
  return /```ts\n([^]*?)```/.exec(tutorial.split(`<!-- file: ${path} -->`)[1]!)![1]!;
}

/** Saves as editors do, by putting a new file in the old one's place. */
function save(path: string, text = codeFor(path)) {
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
  await expect(tool('generator', 'kit-e2e')).rejects.toThrow("one of the workspace's own projects");
  expect(existsSync(join(root, 'apps/runtime'))).toBe(false);
});

test('watch mode refuses a log level at which it could not tell that the operator is ready', async () => {
  await expect(tool('dev', 'web-shop', '--log-level', 'warn')).rejects.toThrow('Leave out --log-level warn');
});

test('watch mode follows each save, outlasts a broken one, and cleans up', async () => {
  save(
    'e2e/web-shop/dev.ts',
    `export const settings = async () => ({ HOST: "it's", CA: { file: 'text' } });`,
  );
  const dev = startWatchMode(root, process.execPath, 'tools/dev/main.ts', 'web-shop');
  using _ = dev.process;
  await dev.waitFor('web-shop is ready');
  const exports = dev
    .output()
    .match(/export (HOST|CA)=.*/g)!
    .join('\n');
  expect(await runIn(root, 'sh', '-c', `${exports}\necho $HOST; cat "$CA"`)).toBe("it's\ntext");
  expect(dev.output()).not.toContain('is no setting of this operator');

  // The first puts a new file in the old one's place, and the second writes into that.
  const main = join(root, 'apps/web-shop/src/main.ts');
  await dev.waitFor('web-shop is ready', () => execFileSync('sed', ['-i~', '1s/^/ /', main]));
  await dev.waitFor('web-shop is ready', () => appendFileSync(main, '\n'));

  await dev.waitFor('Fix that', () => save('apps/web-shop/src/resource.ts', 'export const = ;'));
  const plan = ['plan', `--kubeconfig=${dev.kubeconfig()}`, '-f', 'apps/web-shop/examples/hello.yaml'];
  await expect(runIn(root, process.execPath, 'apps/web-shop/dist/main.mjs', ...plan)).rejects.toThrow(
    'create Deployment default/hello',
  );
  await dev.kubectl('apply', '--filename=apps/web-shop/examples');
  await dev.kubectl('wait', '--for=condition=Ready', '--timeout=60s', 'webshop/hello');

  await dev.waitFor('web-shop is ready', () => {
    save('apps/web-shop/src/resource.ts');
    save('apps/web-shop/src/controller.ts');
  });
  await dev.kubectl('wait', '--for=jsonpath={.status.secretName}=hello', '--timeout=60s', 'webshop/hello');

  dev.process.kill('SIGINT');
  expect(await once(dev.process, 'exit')).toEqual([0, null]);
  expect(existsSync(dev.kubeconfig())).toBe(false);
}, 480_000);

test("the generated tests pass, and so do the tutorial's, though another operator is half written", async () => {
  save('e2e/web-shop/settings.spec.ts');
  save('e2e/web-shop/pass.spec.ts');
  appendFileSync(join(root, 'apps/web-app/src/main.ts'), 'half written');
  expect(await tool('e2e', 'e2e/web-shop')).toMatch(/Tests: +7 passed, 7 total/);
});
