import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { workspaceRoot } from '../build/apps.ts';
import { codeStyle, copySample, formatted, readFiles, type Files } from './copy.ts';
import type { CopyOptions } from './names.ts';
import { packageJsonFor } from './package-json.ts';

/** The contents of a project by their paths. */
export type Project = Map<string, string | Buffer>;

/** Tools of this workspace that a project takes along. */
const sharedTools = [
  'build/bundle.ts',
  'build/map-stack-traces.js',
  'dev/develop.ts',
  'dev/needs.ts',
  'dev/saves.ts',
  'e2e/run.ts',
  'import/comment.ts',
  'import/import.ts',
  'import/main.ts',
  'import/read.ts',
  'import/source.ts',
  'setup/tool.ts',
];

/**
 * A project that needs neither Nx nor this workspace. `tarballs` gives a folder with the packed libraries,
 * and is asked only after the names and the folder have been checked.
 */
export async function planProject(
  options: CopyOptions,
  folder: string,
  tarballs: () => Promise<string>,
): Promise<Project> {
  const sample = copySample(options).files;
  if (existsSync(folder))
    throw new Error(`${folder} exists already. Remove it, or choose another folder with --out.`);

  const files: Files = new Map([
    ...[...sample].map(([path, text]) => [pathInProject(path), textInProject(text, options.name)] as const),
    ...scaffolding(),
  ]);
  const { json, libraries } = packageJsonFor(options.name, files);
  files.set('package.json', json);
  // In the workspace these make the tests a project of their own.
  for (const path of ['e2e/package.json', 'e2e/tsconfig.json']) files.delete(path);

  const source = await tarballs();
  const manual = readdirSync(join(workspaceRoot, 'docs')).filter((file) => /\.\w+$/.test(file));
  return new Map<string, string | Buffer>([
    ...(await formatted(files)),
    ...libraries.map((file) => [`vendor/${file}`, readFileSync(join(source, file))] as const),
    ['vendor/CHANGELOG.md', readFileSync(join(workspaceRoot, 'CHANGELOG.md'))],
    ...manual.map(
      (file) => [`vendor/docs/${file}`, readFileSync(join(workspaceRoot, 'docs', file))] as const,
    ),
  ]);
}

export async function writeProject(folder: string, project: Project): Promise<void> {
  for (const [path, content] of project) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

export function projectAdvice(folder: string): string {
  const quoted = /^[\w./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
  return `Created ${folder}. Next:\n\n  cd ${quoted}\n  npm install\n  npm test\n  npm run dev\n`;
}

function pathInProject(path: string): string {
  return path.replace(/^apps\/[^/]+\//, '').replace(/^e2e\/[^/]+\//, 'e2e/');
}

/** Rewrites paths for the standalone layout. Commands lose the operator's name, because a project has only one. */
function textInProject(text: string, name: string): string {
  const moves: Record<string, string> = {
    [`../../apps/${name}/`]: '../',
    [`../../e2e/${name}/`]: 'e2e/',
    '../support/': './support/',
    '../../docs/': 'vendor/docs/',
    '../../CHANGELOG.md': 'vendor/CHANGELOG.md',
    '../../libs/': 'node_modules/@windlass/',
    [`apps/${name}/`]: '',
    [` apps/${name} `]: ' . ',
    [` -- e2e/${name}\n`]: '\n',
    [`e2e/${name}`]: 'e2e',
    [` -- ${name}`]: '',
  };
  return Object.entries(moves).reduce((moved, [from, to]) => moved.replaceAll(from, to), text);
}

function scaffolding(): Files {
  const read = (path: string): string => readFileSync(join(workspaceRoot, path), 'utf8');
  const { compilerOptions } = JSON.parse(read('tsconfig.base.json')) as { compilerOptions: object };
  const tsconfig = {
    compilerOptions: { ...compilerOptions, types: ['node', '@windlass/testing/jest'], noEmit: true },
    include: ['src', 'e2e', 'tools'],
  };
  const templates = readFiles(join(workspaceRoot, 'tools/generator/project'), '.');
  return new Map([
    ...[...templates].map(([path, text]) => [path, text.replaceAll("'../../../", "'./")] as const),
    ...sharedTools.map((path) => [`tools/${path}`, read(`tools/${path}`)] as const),
    ['tsconfig.json', JSON.stringify(tsconfig, null, 2)],
    ['tsconfig.source.json', JSON.stringify({ extends: './tsconfig.json', exclude: ['**/*.spec.ts'] })],
    ['.prettierrc.json', JSON.stringify(codeStyle)],
    ['.prettierignore', 'deploy/\noverlays/\nvendor/\n'],
    ['.gitignore', 'node_modules/\ndist/\n.windlass/\n'],
  ]);
}
