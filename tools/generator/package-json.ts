import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '../build/apps.ts';
import type { Files } from './copy.ts';

type Versions = Record<string, string>;

interface PackageJson {
  description?: string;
  dependencies?: Versions;
  devDependencies?: Versions;
  optionalDependencies?: Versions;
}

const scripts = {
  build: 'node tools/build.ts',
  dev: 'node tools/dev.ts',
  e2e: 'node tools/build.ts --no-chart && node tools/jest.ts',
  import: 'node tools/import/main.ts',
  manifests: 'node tools/manifests.ts',
  test: 'npm run typecheck && npm run manifests -- --check && npm run e2e --',
  typecheck: 'tsc --project tsconfig.source.json',
};

const toolchain = ['@swc/core', '@swc/jest', '@types/node', 'jest', 'typescript'];

/** These packages work without their install scripts. npm asks about each script that `allowScripts` leaves out. */
const skippedInstallScripts = [
  '@parcel/watcher',
  '@swc/core',
  'cpu-features',
  'esbuild',
  'protobufjs',
  'ssh2',
];

/** A project's package.json, with the versions that this workspace uses, and the library tarballs that it names. */
export function packageJsonFor(name: string, files: Files): { json: string; libraries: string[] } {
  const parse = (text = '{}'): PackageJson => JSON.parse(text) as PackageJson;
  const own = parse(files.get('package.json'));
  const workspace = globSync('{.,tools,e2e/*}/package.json', { cwd: workspaceRoot }).map((path) =>
    parse(readFileSync(join(workspaceRoot, path), 'utf8')),
  );
  const versions = new Map(
    [...workspace, own].flatMap((each) =>
      Object.entries({ ...each.optionalDependencies, ...each.devDependencies, ...each.dependencies }),
    ),
  );

  const libraries: string[] = [];
  const entry = (dependency: string): [string, string] => {
    const version = versions.get(dependency);
    if (!version)
      throw new Error(`The sample imports "${dependency}", which its package.json does not list.`);
    if (!dependency.startsWith('@windlass/')) return [dependency, version];
    const tarball = `${dependency.slice(1).replace('/', '-')}-${version}.tgz`;
    libraries.push(tarball);
    return [dependency, `file:vendor/${tarball}`];
  };
  const needed = Object.keys(own.dependencies ?? {});
  const listed = Object.keys(own.devDependencies ?? {});
  const forDevelopment = new Set([...toolchain, ...listed, ...packagesImportedBy(files)]).difference(
    new Set(needed),
  );
  const json = {
    name,
    version: '0.1.0',
    description: own.description,
    type: 'module',
    private: true,
    scripts,
    allowScripts: { node: true, ...Object.fromEntries(skippedInstallScripts.map((name) => [name, false])) },
    dependencies: Object.fromEntries(needed.map(entry)),
    devDependencies: Object.fromEntries([...forDevelopment].sort().map(entry)),
    // With it, scripts run on Node 24 even where the system has an older one. It has no build for some systems.
    optionalDependencies: Object.fromEntries([entry('node')]),
  };
  return { json: JSON.stringify(json, null, 2), libraries };
}

function packagesImportedBy(files: Files): string[] {
  const code = [...files].filter(([path]) => /\.[jt]s$/.test(path)).map(([, text]) => text);
  const names = code
    .join('\n')
    .match(/(?<=^(import .*|\}) from '|await import\(')(@[\w-]+\/)?\w[\w.-]*(?=['/])/gm);
  return names ?? [];
}
