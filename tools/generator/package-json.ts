import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '../build/apps.ts';
import type { Files } from './copy.ts';

type Versions = Record<string, string>;

interface PackageJson {
  description?: string;
  dependencies?: Versions;
  devDependencies?: Versions;
}

const scripts = {
  build: 'node tools/build.ts',
  dev: 'node tools/dev.ts',
  e2e: 'node tools/build.ts && node tools/jest.ts',
  manifests: 'node tools/manifests.ts',
  test: 'npm run typecheck && npm run manifests -- --check && npm run e2e --',
  typecheck: 'tsc --project tsconfig.source.json',
};

/** With the package "node", scripts run on Node 24 even where the system has an older one. */
const toolchain = ['@swc/core', '@swc/jest', '@types/node', 'jest', 'node', 'typescript'];

/** These work without their install scripts. Saying so keeps npm from asking. */
const needlessScripts = ['@parcel/watcher', '@swc/core', 'cpu-features', 'esbuild', 'protobufjs', 'ssh2'];

/** A project's package.json, with the versions that this workspace uses, and the library tarballs that it names. */
export function packageJsonFor(name: string, files: Files): { json: string; libraries: string[] } {
  const own = JSON.parse(files.get('package.json') ?? '{}') as PackageJson;
  const workspace = ['package.json', 'e2e/package.json'].map(
    (path) => JSON.parse(readFileSync(join(workspaceRoot, path), 'utf8')) as PackageJson,
  );
  const versions = new Map(
    [...workspace, own].flatMap(({ dependencies, devDependencies }) =>
      Object.entries({ ...devDependencies, ...dependencies }),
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
  const forDevelopment = new Set([...toolchain, ...packagesImportedBy(files)]).difference(new Set(needed));
  const json = {
    name,
    version: '0.1.0',
    description: own.description,
    type: 'module',
    private: true,
    scripts,
    allowScripts: { node: true, ...Object.fromEntries(needlessScripts.map((name) => [name, false])) },
    dependencies: Object.fromEntries(needed.map(entry)),
    devDependencies: Object.fromEntries([...forDevelopment].sort().map(entry)),
  };
  return { json: JSON.stringify(json, null, 2), libraries };
}

function packagesImportedBy(files: Files): string[] {
  const code = [...files].filter(([path]) => path.endsWith('.ts')).map(([, text]) => text);
  const names = code.join('\n').match(/(?<=^(import .*|\}) from ')(@[\w-]+\/)?\w[\w.-]*(?=['/])/gm);
  return names ?? [];
}
