import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { crds, rbac, webhooks } from '@windlass/manifests';
import type { Operator } from '@windlass/runtime';
import { bundleOperator, type OperatorPackage } from '@windlass/testing';

/**
 * The test-only operator that `fixtures/<name>.ts` exports as `operator`, with its generated
 * CRDs, RBAC and webhooks. A `<name>.main.ts` beside it replaces the usual entry.
 */
export function fixture(name: string): Promise<OperatorPackage> {
  return packageFrom(join(import.meta.dirname, '../fixtures'), name);
}

/** The same for an operator in `recipes/`, which docs/recipes.md quotes. */
export function recipe(name: string): Promise<OperatorPackage> {
  return packageFrom(join(import.meta.dirname, '../recipes'), name);
}

async function packageFrom(folder: string, name: string): Promise<OperatorPackage> {
  const { operator } = (await import(join(folder, `${name}.ts`))) as { operator: Operator };
  const ownEntry = join(folder, `${name}.main.ts`);
  const contents = `
    import { runOperator } from '@windlass/runtime';
    import { operator } from './${name}.ts';
    await runOperator(operator);`;
  return bundleOperator({
    name: operator.name,
    entry: existsSync(ownEntry) ? ownEntry : { contents, resolveDir: folder },
    crds: crds(operator),
    rbac: rbac(operator, { namespace: operator.name }),
    webhooks: webhooks(operator),
  });
}
