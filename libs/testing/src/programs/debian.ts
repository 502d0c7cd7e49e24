import { glob, mkdir, readdir, rm } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { run } from '../system/command.ts';
import { cached, isCached } from './cache.ts';
import { executables } from './path.ts';
import type { Source } from './source.ts';

/** A server from the system's packages, unpacked with the libraries that the system lacks. Needs no root. */
export function debianPackage(name: string, folder = 'usr/sbin', cache = ''): Source {
  const entry = join(cache, `${name}-deb`);
  return {
    available: () =>
      process.platform === 'linux' &&
      (isCached(entry) || ['apt-get', 'dpkg'].every((tool) => executables(tool).length > 0)),
    async fetch(program) {
      const root = await cached(entry, `Fetching ${name} from the system's packages`, (to) =>
        unpack(name, to),
      );
      const libraries = await Array.fromAsync(glob('{,usr/}lib/{,*-linux-*/}*.so*', { cwd: root }));
      const folders = new Set(libraries.map((library) => join(root, dirname(library))));
      return {
        path: join(root, folder, program),
        env: { LD_LIBRARY_PATH: [...folders].join(delimiter) },
      };
    },
  };
}

async function unpack(name: string, root: string): Promise<void> {
  const work = join(root, 'apt');
  const archives = join(work, 'archives');
  for (const folder of [archives, join(work, 'lists/partial')]) await mkdir(folder, { recursive: true });

  const download = async (...options: string[]): Promise<void> => {
    const apt = (...args: string[]): Promise<string> =>
      run('apt-get', [...options, ...args], { cwd: archives, env: { LC_ALL: 'C' } });
    const plan = await apt('install', '--simulate', '--no-install-recommends', name);
    const missing = plan.match(/(?<=^Inst )\S+/gm) ?? [];
    await apt('download', ...new Set([name, ...missing]));
  };
  await download().catch(async () => {
    // The system's package lists are missing or out of date, and only root can renew those.
    const ownLists = ['-o', `Dir::State::Lists=${join(work, 'lists')}`, '-o', `Dir::Cache=${work}`];
    await run('apt-get', [...ownLists, 'update']);
    await download(...ownLists);
  });

  for (const file of await readdir(archives)) {
    if (file.endsWith('.deb')) await run('dpkg', ['-x', join(archives, file), root]);
  }
  await rm(work, { recursive: true });
}
