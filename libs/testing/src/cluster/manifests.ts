import { readFile } from 'node:fs/promises';
import { parseAllDocuments } from 'yaml';
import type { Manifest } from './kinds.ts';

/** Reads every object of a YAML file. */
export async function readManifests(file: string | URL): Promise<Manifest[]> {
  return parseAllDocuments(await readFile(file, 'utf8')).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw new Error(`${String(file)}: ${error.message}`);
    return (document.toJS() as Manifest | null) ?? [];
  });
}
