import { join } from 'node:path';
import { loadOperator, type OperatorPackage } from '@windlass/testing';

/** This project's operator, as `npm run build` and `npm run manifests` left it. */
export async function app(name: string): Promise<OperatorPackage> {
  return { ...(await loadOperator(join(import.meta.dirname, '../..'))), name };
}
