import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { run } from '../system/command.ts';
import { cached } from './cache.ts';
import { download } from './download.ts';
import type { Source } from './source.ts';

/** One file of an official release: a binary, or a `.tar.gz`. */
export interface Release {
  /** Names its folder in the cache, such as `kind-0.31.0`. */
  name: string;
  url: string;
  /** Its SHA-256, alone or in a list of files. */
  checksumUrl: string;
  /** For an archive: the folder in it that has the programs. */
  folder?: string;
}

/** `WINDLASS_RELEASE_MIRROR` replaces the scheme and host of both URLs. */
export function release({ name, url, checksumUrl, folder }: Release): Source {
  return {
    available: () => true,
    async fetch(program) {
      const root = await cached(`${name}-release`, `Fetching ${mirrored(url)}`, async (to) => {
        const content = await checked(mirrored(url), mirrored(checksumUrl));
        const file = join(to, folder ? 'archive.tar.gz' : program);
        await mkdir(to);
        await writeFile(file, content, { mode: 0o755 });
        if (!folder) return;
        await run('tar', ['-xzf', file, '-C', to]);
        await rm(file);
      });
      return { path: join(root, folder ?? '', program) };
    },
  };
}

function mirrored(url: string): string {
  const mirror = process.env.WINDLASS_RELEASE_MIRROR?.replace(/\/$/, '');
  return mirror ? mirror + new URL(url).pathname : url;
}

async function checked(url: string, checksumUrl: string): Promise<Buffer> {
  const lines = (await download(checksumUrl)).toString().trim().split('\n');
  const line = lines.length > 1 ? lines.find((each) => each.endsWith(basename(url))) : lines[0];
  const content = await download(url);
  const actual = createHash('sha256').update(content).digest('hex');
  if (actual !== line?.split(/\s/)[0])
    throw new Error(`${url} has the SHA-256 ${actual}, which is not the published one. It was discarded.`);
  return content;
}
