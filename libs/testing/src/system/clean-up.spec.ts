import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryFolder } from './folder.ts';
import { eventually } from './wait.ts';

/** A process that lives through Ctrl-C, as the tools do. Its clean-up waits for the file "go". */
async function startOwner(body) {
  const lifetime = new AsyncDisposableStack();
  const path = await temporaryFolder(lifetime, 'clean-up');
  const program = `
    import { cleanUp } from './clean-up.ts';
    process.on('SIGINT', () => undefined);
    const script = 'cd "$1" && touch begun && while [ -e begun ] && [ ! -e go ]; do sleep 0.1; done && touch done';
    const work = cleanUp(script, process.argv[1]);
    ${body}`;
  const options = { cwd: import.meta.dirname, detached: true };
  const child = spawn(process.execPath, ['--input-type=module', '-e', program, path], options);
  return {
    path,
    child,
    exited: once(child, 'exit'),
    reaches: (file) => eventually(() => existsSync(join(path, file))),
    go: () => writeFile(join(path, 'go'), ''),
    [Symbol.asyncDispose]: () => lifetime.disposeAsync(),
  };
}

test.concurrent('Ctrl-C does not cut a clean-up short', async () => {
  await using owner = await startOwner('await work[Symbol.asyncDispose]();');
  await owner.reaches('begun');
  process.kill(-owner.child.pid!, 'SIGINT');
  await owner.go();
  expect(await owner.exited).toEqual([0, null]);
  expect(await readdir(owner.path)).toContain('done');
});

test.concurrent('a clean-up is finished after a kill -9 in the middle of it', async () => {
  await using owner = await startOwner('await work[Symbol.asyncDispose]();');
  await owner.reaches('begun');
  owner.child.kill('SIGKILL');
  await owner.exited;
  await owner.go();
  expect(await owner.reaches('done')).toBe(true);
});

test.concurrent('a clean-up that was called off does nothing', async () => {
  await using owner = await startOwner('work.cancel(); await work[Symbol.asyncDispose]();');
  expect(await owner.exited).toEqual([0, null]);
  expect(await readdir(owner.path)).toEqual([]);
});
