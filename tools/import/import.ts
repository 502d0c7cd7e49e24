/** The command behind `npm run import` and `windlass import`. */
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { crdsIn, nameOf, type Crd, type Version } from './read.ts';
import { headerOf, sourceOf } from './source.ts';

const usage = `Writes a typed kind for each CRD in some YAML or JSON files. "-" is standard input.

  import <file>... [--out <folder>] [--kind <Kind>]... [--version <version>]

  --out       Where the files go. Default: the current folder.
  --kind      Only this kind, or the CRD with this name. Default: all.
  --version   Default: the version that the CRD stores.`;

const options = {
  out: { type: 'string', default: '.' },
  kind: { type: 'string', multiple: true },
  version: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Runs the command with paths relative to `cwd`, and returns its report. If any CRD cannot be imported, it writes none. */
export async function importKinds(args: string[], cwd: string): Promise<string> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return usage;
  if (positionals.length === 0) throw new Error(`Name a file that holds a CRD.\n\n${usage}`);
  const inputs = await Promise.all(positionals.map((path) => read(path, cwd)));
  const crds = chosen(
    inputs.flatMap(({ crds }) => crds),
    values.kind,
  );

  const folder = resolve(cwd, values.out);
  const files = new Map<string, { crd: Crd; version: Version; text: string }>();
  for (const crd of crds) {
    const file = join(folder, fileNameOf(crd));
    const other = files.get(file)?.crd;
    if (other)
      throw new Error(
        `${nameOf(other)} and ${nameOf(crd)} would both be ${file}. Import one at a time: --kind takes a CRD's name.`,
      );
    if (existsSync(file) && !(await readFile(file, 'utf8')).startsWith(headerOf(crd)))
      throw new Error(
        `${file} exists, and was not imported from ${nameOf(crd)}. Choose another folder with --out.`,
      );
    const version = versionOf(crd, values.version);
    const text = await format(sourceOf(crd, version), { ...(await resolveConfig(file)), filepath: file });
    files.set(file, { crd, version, text });
  }

  await mkdir(folder, { recursive: true });
  const report: string[] = [];
  for (const [file, { crd, version, text }] of files) {
    await writeFile(file, text);
    report.push(`Wrote ${relative(cwd, file)}: ${crd.names.kind} of ${crd.group}/${version.name}`);
  }
  const others = new Set(inputs.flatMap(({ others }) => others));
  if (others.size > 0) report.push(`Left out what is not a CRD: ${[...others].join(', ')}`);
  return report.join('\n');
}

async function read(path: string, cwd: string): Promise<ReturnType<typeof crdsIn>> {
  try {
    const bytes = await (path === '-' ? buffer(process.stdin) : readFile(resolve(cwd, path)));
    return crdsIn(bytes);
  } catch (cause) {
    const subject = path === '-' ? 'standard input' : path;
    throw new Error(`Cannot import ${subject}. ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  }
}

function chosen(crds: Crd[], wanted: string[] | undefined): Crd[] {
  if (!wanted) return crds;
  const matches = (crd: Crd, name: string): boolean => name === crd.names.kind || name === nameOf(crd);
  const missing = wanted.find((name) => !crds.some((crd) => matches(crd, name)));
  if (missing !== undefined)
    throw new Error(
      `There is no CRD for "${missing}". Choose from: ${crds.map(({ names }) => names.kind).join(', ')}.`,
    );
  return crds.filter((crd) => wanted.some((name) => matches(crd, name)));
}

function versionOf(crd: Crd, wanted: string | undefined): Version {
  const served = crd.versions.filter((version) => version.served);
  const version = served.find(({ name, storage }) => (wanted === undefined ? storage : name === wanted));
  if (version) return version;
  const choices = served.map(({ name }) => name).join(', ') || 'none';
  throw new Error(
    `${nameOf(crd)} does not serve ${wanted ?? 'a storage version'}. For --version, it has: ${choices}.`,
  );
}

/** `HTTPRoute` goes to `http-route.ts`. */
function fileNameOf({ names }: Crd): string {
  return `${names.kind.replaceAll(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '-').toLowerCase()}.ts`;
}
