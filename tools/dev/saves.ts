import { once } from 'node:events';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { watch } from 'chokidar';

/** One save in an editor causes several events. Those within this many milliseconds count as one. */
const settlingTime = 50;

/** Specs, and the swap and backup files that editors keep beside the source. */
const notSource = /^[.#]|~$|\.spec\.ts$/;

/** Runs `action` now, and after each save in the folders. Saves made while it runs count as one. */
export async function onEachSave(folders: string[], action: () => Promise<void>): Promise<never> {
  let saved = Promise.withResolvers<undefined>();
  const watcher = watch(folders, { ignoreInitial: true, ignored: (path) => notSource.test(basename(path)) });
  await using _ = { [Symbol.asyncDispose]: () => watcher.close() };
  watcher.on('all', () => saved.resolve(undefined));
  await once(watcher, 'ready');
  for (;;) {
    await action();
    await saved.promise;
    await setTimeout(settlingTime);
    saved = Promise.withResolvers();
  }
}
