/** Finds out from the source what exists: files, flags, variables, scripts and metrics. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Repository {
  /** Every file and folder, relative to the root. What git ignores is left out, so a build changes nothing. */
  paths: Set<string>;
  /** The names of the folders that git ignores, such as `dist`. */
  ignoredFolders: string[];
  read: (path: string) => string;
  /** The code of everything but the specs and this check, without comments. */
  code: string;
  scripts: Set<string>;
  /** The flags of the operators and tools, without their dashes. */
  flags: Set<string>;
  variables: Set<string>;
  metrics: Set<string>;
}

/** The operator that `npm run new` copies by default lies here, in folders like those of the workspace's root. */
export const starterRoot = 'tools/generator/starter/';

export function readRepository(root: string): Repository {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const ignoredFolders = ['.git', ...matches(read('.gitignore'), /^([\w.-]+)\/$/gm)];
  const paths = pathsUnder(root, '', ignoredFolders);
  const sources = paths.filter((path) => /\.[jt]s$/.test(path) && !/\.spec\.ts$|^tools\/docs\//.test(path));
  const codeIn = (folders: RegExp): string[] =>
    sources.filter((path) => folders.test(path)).map((path) => withoutComments(read(path)));
  const code = codeIn(/./);
  const json = (path: string): Record<string, object> => JSON.parse(read(path)) as Record<string, object>;
  const generatorFlags = Object.keys(json('tools/generator/schema.json').properties ?? {}).map((name) =>
    name.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  );

  return {
    paths: new Set(paths),
    ignoredFolders,
    read,
    code: code.join('\n'),
    scripts: new Set(Object.keys(json('package.json').scripts ?? {})),
    flags: new Set(['help', ...generatorFlags, ...code.flatMap(flagsIn)]),
    variables: new Set(code.flatMap(variablesIn)),
    metrics: new Set([...codeIn(/^(apps|libs)\//), ...defaultMetricsCode()].flatMap(metricsIn)),
  };
}

/** The flags that some code declares: as settings of an operator, or as options of `parseArgs`. */
export function flagsIn(code: string): string[] {
  const option = /([\w-]+)'?: (?:text\b|\{\s*type: '(?:string|boolean)')/g;
  return [...settingFlagsIn(code), ...(code.includes('parseArgs(') ? matches(code, option) : [])];
}

/** The `WINDLASS_` variables that some code names, and the one that each of its settings' flags has. */
export function variablesIn(code: string): string[] {
  const ofFlags = settingFlagsIn(code).map((flag) => `WINDLASS_${flag.toUpperCase().replaceAll('-', '_')}`);
  return [...ofFlags, ...matches(code, /\b(WINDLASS_\w+)/g)];
}

/**
 * The quoted words of a file, which include the name of each metric that it declares. A template such as
 * `controller_runtime_${name}` is filled in with each of those words.
 */
export function metricsIn(code: string): string[] {
  const words = matches(code, /['`]([a-z][a-z0-9_]*)['`]/g);
  const templates = matches(code, /`([a-z_]*\$\{\w+\}[a-z_]*)`/g);
  return [
    ...words,
    ...templates.flatMap((template) => words.map((word) => template.replace(/\$.*\}/, word))),
  ];
}

function settingFlagsIn(code: string): string[] {
  return matches(code, /\b(?:flag|toggle)\(\s*'([\w-]+)'/g);
}

/** The source of prom-client's `process_` and `nodejs_` metrics, which every operator serves. */
function defaultMetricsCode(): string[] {
  const folder = join(dirname(fileURLToPath(import.meta.resolve('prom-client'))), 'lib/metrics');
  const files = readdirSync(folder).filter((file) => file.endsWith('.js'));
  return files.map((file) => readFileSync(join(folder, file), 'utf8'));
}

function pathsUnder(root: string, folder: string, ignored: string[]): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !ignored.includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? [path, ...pathsUnder(root, path, ignored)] : [path];
    });
}

/** Removes the lines that hold only a comment. A name that is left over in one must not count as existing. */
function withoutComments(code: string): string {
  return code.replaceAll(/^\s*(\/\/|\/\*|\*).*/gm, '');
}

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name);
}
