import { globSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { format } from 'prettier';
import { namesFor, type CopyOptions, type Names } from './names.ts';
import { identifiersOf, renamer } from './rename.ts';
import { sampleNamed } from './samples.ts';

/** Texts by their paths. */
export type Files = Map<string, string>;

export const codeStyle = { singleQuote: true, printWidth: 110 };

/** Returns the files of a renamed sample, under `apps/<name>` and `e2e/<name>`. Throws if a name is not valid. */
export function copySample(options: CopyOptions): { names: Names; files: Files } {
  const sample = sampleNamed(options.from);
  const names = namesFor(options, sample);
  const originals = readFiles(sample.root, `{apps,e2e}/${sample.name}`);
  // A sample that is meant to become another operator has a README for its copies.
  const [readme, forCopies] = [`apps/${sample.name}/README.md`, `apps/${sample.name}/README.copy.md`];
  if (originals.has(forCopies)) originals.set(readme, originals.get(forCopies) ?? '').delete(forCopies);
  refuseClashes(originals, names, sample);
  const rename = renamer(sample, names);
  return { names, files: new Map([...originals].map(([path, text]) => [rename(path), rename(text)])) };
}

/** The files in the folders that a pattern matches, without what was built or installed there. */
export function readFiles(root: string, folders: string): Files {
  const entries = globSync(`${folders}/**/{*,.dockerignore}`, { cwd: root, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(root, join(parentPath, name)))
    .filter((path) => !/(^|\/)(dist|node_modules)\//.test(path));
  return new Map(paths.sort().map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

/** Runs Prettier, because a new name of another length moves line breaks and table columns. */
export async function formatted(files: Files): Promise<Files> {
  const result: Files = new Map();
  for (const [filepath, text] of files) {
    const isWrittenByHand =
      /\.(ts|js|json|md|yaml)$/.test(filepath) && !/(^|\/)(deploy|overlays)\//.test(filepath);
    result.set(filepath, isWrittenByHand ? await format(text, { ...codeStyle, filepath }) : text);
  }
  return result;
}

/** Throws if the new kind would give a variable a name that the sample's code already uses, such as `Service`. */
function refuseClashes(files: Files, names: Names, sample: Names): void {
  const commentsTextsAndKeys = /\/\/.*|\/\*[^]*?\*\/|'(\\.|[^'\\\n])*'|"[^"\n]*"|(?<!\.)\.\w+|\w+:/g;
  const code = [...files].filter(([path]) => path.endsWith('.ts')).map(([, text]) => text);
  const taken = new Set(code.join('\n').replaceAll(commentsTextsAndKeys, ' ').match(/\w+/g));
  for (const own of identifiersOf(sample)) taken.delete(own);
  const [kind, variable] = identifiersOf(names);
  const usesVariable = code.some((text) => text.includes(`const ${identifiersOf(sample)[1] ?? ''} `));
  const clash = [kind, usesVariable ? variable : undefined].find((word) => word && taken.has(word));
  if (clash) throw new Error(`The code uses the name "${clash}" already: choose another kind with --kind.`);
}
