import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Environment, Needed } from '@windlass/testing';
import { controlPlane } from '../setup/tool.ts';

/** What an operator needs in order to run. Its `dev.ts` may export either field, or both. */
export interface Needs {
  /** These are fetched first. One that cannot run on this machine runs in a container. */
  servers: Needed[];
  /** Starts the operator's own servers, and returns its environment. */
  settings: () => Promise<Environment>;
}

/** Reads an operator's `dev.ts`, if it has one. Every operator needs a control plane. */
export async function needsIn(file: string): Promise<Needs> {
  const own = existsSync(file) ? ((await import(pathToFileURL(file).href)) as Partial<Needs>) : {};
  return {
    servers: [...controlPlane, ...(own.servers ?? [])],
    settings: own.settings ?? (() => Promise.resolve({})),
  };
}
