import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../system/wait.ts';
import { cached } from './cache.ts';
import type { Source } from './source.ts';

/** This machine, as Go programs name it. */
export const goPlatform = { os: process.platform, arch: process.arch === 'x64' ? 'amd64' : process.arch };

/**
 * One binary of an official release, checked against the SHA-256 file at `url + checksumSuffix`.
 * `WINDLASS_RELEASE_MIRROR` replaces the scheme and host of both.
 */
export function release(name: string, version: string, url: string, checksumSuffix: string): Source {
  return {
    available: () => true,
    async fetch(program) {
      const mirror = process.env.WINDLASS_RELEASE_MIRROR?.replace(/\/$/, '');
      const from = mirror ? mirror + new URL(url).pathname : url;
      const folder = await cached(`${name}-${version}-release`, `Fetching ${from}`, async (to) => {
        const [published] = (await download(from + checksumSuffix)).toString().trim().split(/\s/);
        const binary = await download(from);
        const actual = createHash('sha256').update(binary).digest('hex');
        if (actual !== published) {
          throw new Error(
            `${from} has the SHA-256 ${actual}, which is not the published one. It was discarded.`,
          );
        }
        await mkdir(to);
        await writeFile(join(to, program), binary, { mode: 0o755 });
      });
      return { path: join(folder, program) };
    },
  };
}

async function download(url: string): Promise<Buffer> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(600_000) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    // fetch() only says that it failed, and keeps the reason in `cause`.
    throw new Error(`Cannot download ${url}: ${messageOf((error as Error).cause ?? error)}`, {
      cause: error,
    });
  }
}
