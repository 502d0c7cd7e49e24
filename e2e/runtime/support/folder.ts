import { globSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll } from '@jest/globals';

/** A folder that is removed when the spec file ends. */
export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'windlass-spec-'));
  afterAll(() => rm(folder, { recursive: true }));
  return folder;
}

/** An `externalState` that reads what `fixtures/external-files.ts` keeps in this folder. */
export function filesFor(folder: string): (namespace: { name: string }) => Record<string, string> {
  return ({ name }) =>
    Object.fromEntries(
      globSync(join(folder, name, '*')).map((path) => [basename(path), readFileSync(path, 'utf8')]),
    );
}
