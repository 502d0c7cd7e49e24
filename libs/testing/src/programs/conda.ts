import { join } from 'node:path';
import { run } from '../system/command.ts';
import { cached, cacheFolder, isCached, lock } from './cache.ts';
import { executables } from './path.ts';
import { platform } from './platform.ts';
import type { Source } from './source.ts';

/** A conda-forge package, in an environment of its own. `platforms` are those that have this version of it, by default all. */
export function condaForge(
  name: string,
  version: string,
  { platforms, cache = '' }: { platforms?: string[]; cache?: string | undefined },
): Source {
  const entry = join(cache, `${name}-${version}`);
  const isBuilt = (): boolean => platforms?.includes(platform()) ?? true;
  const advice = `Install micromamba (https://mamba.readthedocs.io), mamba or conda, and it is fetched from conda-forge's ${name}.`;
  return {
    available: () => isBuilt() && (isCached(entry) || installer() !== undefined),
    advice: () => (isBuilt() ? advice : undefined),
    async fetch(program) {
      const folder = await cached(entry, `Fetching ${name} ${version} from conda-forge`, async (prefix) => {
        // The installers share one package cache, and do not all wait for each other.
        await using _ = await lock(join(cacheFolder(), 'conda'));
        const channel = ['--override-channels', '--channel', 'conda-forge'];
        const args = ['create', '--yes', '--prefix', prefix, ...channel, `${name}=${version}`];
        await run(installer() ?? 'micromamba', args);
      });
      return { path: join(folder, 'bin', program) };
    },
  };
}

function installer(): string | undefined {
  // A shell that has been set up for conda often has only a function of that name, and these variables.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  return [...['micromamba', 'mamba', 'conda'].flatMap(executables), MAMBA_EXE, CONDA_EXE].find(Boolean);
}
