import { condaForge } from './conda.ts';
import { debianPackage } from './debian.ts';
import type { Recipe } from './source.ts';

/** A program that the kit does not know. One on PATH is used if it is new enough, and otherwise it is fetched. */
export interface ProgramOptions {
  /** The name of its file, such as `postgres`. */
  name: string;
  /** The oldest version that will do. Default: any. */
  minimum?: string;
  /** The arguments that make it print its version, which is taken to be the first number with a dot. Default `--version`. */
  versionArgs?: string[];
  /** Its package on conda-forge. Default: it has none. */
  conda?: { name: string; version: string };
  /** Its Debian package, and its folder in that, such as `usr/bin`. Default: it has none. */
  debian?: { name: string; folder: string };
  /** If the tests run as root, it runs as `nobody`, and is kept in `/var/cache/windlass`. Default `false`. */
  refusesRoot?: boolean;
}

const nobody = { uid: 65_534, gid: 65_534 };

export function recipeFor({
  name,
  minimum = '0',
  versionArgs = ['--version'],
  conda,
  debian,
  refusesRoot,
}: ProgramOptions): Recipe {
  const user = refusesRoot && process.getuid?.() === 0 ? nobody : undefined;
  // Nobody else may enter root's home, where the cache usually is.
  const cache = user && '/var/cache/windlass';
  return {
    versionArgs,
    version: /(\d+(?:\.\d+)+)/,
    minimum,
    sources: [
      ...(conda ? [condaForge(conda.name, conda.version, { cache })] : []),
      ...(debian ? [debianPackage(debian.name, debian.folder, cache)] : []),
    ],
    advice: `Install ${name} into a folder on PATH.`,
    user,
  };
}
