// Lets the starter's spec be linted where it stands. A generated operator uses the real one.
import { join } from 'node:path';
import { loadOperator, type OperatorPackage } from '@windlass/testing';

export function app(name: string): Promise<OperatorPackage> {
  return loadOperator(join(import.meta.dirname, '../../apps', name));
}
