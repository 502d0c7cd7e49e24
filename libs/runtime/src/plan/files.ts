/** Reads the files of `plan -f`. */
import { glob, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { describeError } from '../errors.ts';
import { isSecret } from '../kinds/secret.ts';
import { objectsIn } from './documents.ts';

const manifest = z.looseObject({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z.looseObject({
    name: z.string().min(1),
    namespace: z
      .string()
      .nullish()
      .transform((text) => (text === '' ? undefined : text)),
  }),
});
const textByKey = z.record(z.string(), z.string().nullable()).nullish();
/** The API server would quote values of any other shape. */
const secretValues = z.object({ data: textByKey, stringData: textByKey });

/** An object as its user wrote it. */
export type Manifest = z.output<typeof manifest>;

/** Returns the objects of a YAML or JSON file, of those in a directory, or for `-` of the standard input. */
export async function readManifests(path: string, { recursive = false } = {}): Promise<Manifest[]> {
  if (path === '-') return manifestsIn(await buffer(process.stdin), 'The standard input');
  const cannotRead = (error: unknown): never => {
    throw new Error(`Cannot read ${path}: ${describeError(error)}`);
  };
  const pattern = `${recursive ? '**/' : ''}{,.}*.{json,yaml,yml}`;
  const files = (await stat(path).catch(cannotRead)).isDirectory()
    ? (await Array.fromAsync(glob(pattern, { cwd: path }))).sort().map((file) => join(path, file))
    : [path];
  const manifests: Manifest[] = [];
  for (const file of files) manifests.push(...manifestsIn(await readFile(file).catch(cannotRead), file));
  return manifests;
}

function manifestsIn(bytes: Uint8Array, title: string): Manifest[] {
  try {
    return objectsIn(bytes).map(({ object, line }) => checked(object, line));
  } catch (error) {
    // eslint-disable-next-line preserve-caught-error -- with a cause, the message would be printed twice
    throw new Error(`${title}, ${describeError(error)}`);
  }
}

function checked(object: unknown, line: number): Manifest {
  const { data, error } = manifest.safeParse(object);
  if (data && isSecret(data) && !secretValues.safeParse(data).success)
    throw new Error(`line ${line}: a Secret's "data" and "stringData" must each map keys to text`);
  if (data) return data;
  const field = error.issues[0]?.path.join('.');
  throw new Error(
    `line ${line}: ${field ? `the object needs text in "${field}"` : 'this is no Kubernetes object'}`,
  );
}
