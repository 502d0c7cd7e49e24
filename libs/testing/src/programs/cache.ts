import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import lockfile from 'proper-lockfile';
import { withProgress } from '../system/progress.ts';

/** Where fetched programs are kept: `WINDLASS_CACHE`, or `windlass` in the user's cache folder. */
export function cacheFolder(): string {
  const { WINDLASS_CACHE, XDG_CACHE_HOME } = process.env;
  if (WINDLASS_CACHE) return resolve(WINDLASS_CACHE);
  return XDG_CACHE_HOME ? join(XDG_CACHE_HOME, 'windlass') : join(homedir(), '.cache', 'windlass');
}

export function isCached(name: string): boolean {
  return existsSync(resolve(cacheFolder(), `${name}.complete`));
}

/**
 * Returns a folder in the cache, and first calls `fill` if the folder is not complete. One process fills it while the
 * others wait. We cannot fill a temporary folder and rename it, because a conda environment cannot be moved. So a
 * marker file, `<name>.complete`, says that the folder is finished. A `name` that is a whole path puts it elsewhere.
 */
export async function cached(
  name: string,
  activity: string,
  fill: (folder: string) => Promise<unknown>,
): Promise<string> {
  const folder = resolve(cacheFolder(), name);
  const complete = (): boolean => isCached(name) && existsSync(folder);
  if (complete()) return folder;

  for (const parent of [cacheFolder(), dirname(folder)]) await mkdir(parent, { recursive: true });
  await using _ = await lock(folder);
  if (complete()) return folder;
  await withProgress(activity, async () => {
    for (const path of [`${folder}.complete`, folder]) await rm(path, { recursive: true, force: true });
    await fill(folder);
    await writeFile(`${folder}.complete`, '');
  });
  return folder;
}

/** Waits for a lock that is shared between processes. If its holder is killed, the lock expires after 30 s. */
export async function lock(path: string): Promise<AsyncDisposable> {
  const retries = { retries: 7200, factor: 1, minTimeout: 250 };
  return { [Symbol.asyncDispose]: await lockfile.lock(path, { realpath: false, stale: 30_000, retries }) };
}
