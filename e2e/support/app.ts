import { statSync } from 'node:fs';
import { join } from 'node:path';
import { loadOperator, type OperatorPackage } from '@windlass/testing';
import { appFolder, buildApp } from '../../tools/build/apps.ts';

/** The operator in `apps/<name>`. The first spec file of a run that asks for it builds it. */
export async function app(name: string): Promise<OperatorPackage> {
  const folder = appFolder(name);
  const built = statSync(join(folder, 'dist/main.mjs'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (built < Number(process.env.WINDLASS_RUN_STARTED ?? Infinity)) await buildApp(name);
  return loadOperator(folder);
}
