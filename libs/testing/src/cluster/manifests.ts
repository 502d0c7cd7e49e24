import { readFile } from 'node:fs/promises';
import { parseAllDocuments } from 'yaml';
import type { Manifest } from './kinds.ts';

/** Reads every object of a YAML file. */
export async function readManifests(file: string | URL): Promise<Manifest[]> {
  return parseManifests(await readFile(file, 'utf8'), String(file));
}

export function parseManifests(yaml: string, source: string): Manifest[] {
  return parseAllDocuments(yaml).flatMap((document) => {
    const [error] = document.errors;
    if (error) throw new Error(`${source}: ${error.message}`);
    return (document.toJS() as Manifest | null) ?? [];
  });
}
