import { existsSync } from 'node:fs';
import { glob, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Operator } from '@windlass/runtime';
import { diagramOf } from '@windlass/runtime/tooling';
import { chartFiles, type Release } from './chart/chart-files.ts';
import { header, kustomizeFiles } from './kustomize-files.ts';

/** How `updateManifests` works. */
export interface UpdateOptions {
  /** Write nothing, and only say what is out of date. Default `false`. */
  check?: boolean;
}

/** We write these only if they are missing, so the author may edit them. */
const imageFiles = {
  Dockerfile: `# Run "npm run build" first.
FROM node:24-slim
COPY dist/main.mjs* /
# A number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 8080 8081
ENTRYPOINT ["node", "/main.mjs"]
`,
  '.dockerignore': '*\n!dist/main.mjs*\n',
};

const graphMarkers = /(?<=<!-- graph -->)[^]*?(?=<!-- \/graph -->)/;

/**
 * Brings `deploy/`, `overlays/` and the README's graph in line with the `operator` that the folder's
 * `src/operator.ts` exports, and adds a Dockerfile if there is none. Returns the paths that were out of date.
 */
export async function updateManifests(
  folder: string,
  { check = false }: UpdateOptions = {},
): Promise<string[]> {
  const outdated: string[] = [];
  for (const [path, text] of await wantedFiles(resolve(folder))) {
    const file = join(folder, path);
    if ((await textOf(file)) === text) continue;
    outdated.push(path);
    if (check) continue;
    await mkdir(dirname(file), { recursive: true });
    await (text === undefined ? rm(file) : writeFile(file, text));
  }
  return outdated;
}

/**
 * Writes a Helm chart for the `operator` that the folder's `src/operator.ts` exports, and returns its path. The chart
 * replaces the folder's `dist/chart`. It takes its version and description from the folder's package.json.
 */
export async function writeChart(folder: string): Promise<string> {
  const operator = await operatorIn(resolve(folder));
  const release = JSON.parse((await textOf(join(folder, 'package.json'))) ?? '{}') as Release;
  const files = chartFiles(operator, release);
  const chart = join(folder, 'dist/chart');
  await rm(chart, { recursive: true, force: true });
  await mkdir(join(chart, 'templates'), { recursive: true });
  for (const [path, text] of files) await writeFile(join(chart, path), text);
  return chart;
}

/** The text that each file should have, by its path. `undefined` means that the file should be deleted. */
async function wantedFiles(folder: string): Promise<Map<string, string | undefined>> {
  const operator = await operatorIn(folder);
  const files = new Map<string, string | undefined>(kustomizeFiles(operator));
  for await (const path of glob('{deploy,overlays}/**/*.yaml', { cwd: folder })) {
    if (!files.has(path) && (await textOf(join(folder, path)))?.startsWith(header))
      files.set(path, undefined);
  }
  for (const [path, text] of Object.entries(imageFiles)) {
    if (!existsSync(join(folder, path))) files.set(path, text);
  }
  const readme = await textOf(join(folder, 'README.md'));
  if (readme && graphMarkers.test(readme)) {
    files.set(
      'README.md',
      readme.replace(graphMarkers, () => `\n\n\`\`\`mermaid\n${diagramOf(operator)}\n\`\`\`\n\n`),
    );
  }
  return files;
}

async function operatorIn(folder: string): Promise<Operator> {
  const file = join(folder, 'src/operator.ts');
  const source = await textOf(file);
  if (source === undefined) throw new Error(`There is no ${file}. It must export "operator".`);
  // Importing it would start the operator, on whichever cluster the kubeconfig names.
  if (/^(await |void )?runOperator\(/m.test(source))
    throw new Error(`${file} must only export "operator". Call runOperator in src/main.ts.`);
  const { operator } = (await import(pathToFileURL(file).href)) as { operator?: Operator };
  if (!operator) throw new Error(`${file} must export "operator".`);
  return operator;
}

async function textOf(file: string): Promise<string | undefined> {
  return existsSync(file) ? readFile(file, 'utf8') : undefined;
}
