import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { bundle, type Entry } from '../bundle.ts';
import type { Manifest } from '../cluster/kinds.ts';
import { readManifests } from '../cluster/manifests.ts';
import { temporaryFolder } from '../system/folder.ts';
import { withLifetime } from '../system/lifetime.ts';

/** All that it takes to run an operator. */
export interface OperatorPackage {
  name: string;
  /** The path of its bundle. */
  bundle: string;
  crds: readonly Manifest[];
  /** Its ServiceAccount, with roles and bindings. */
  rbac: readonly Manifest[];
  /** The folder of its Dockerfile and `deploy/`. With one, it runs in pods on kind. */
  folder?: string;
}

/** Reads a built operator from its folder: `dist/main.mjs`, `deploy/rbac.yaml` and any `deploy/crd.yaml`. */
export async function loadOperator(path: string): Promise<OperatorPackage> {
  const folder = resolve(path);
  const main = join(folder, 'dist/main.mjs');
  if (!existsSync(main)) throw new Error(`There is no ${main}. Run "npm run build" first.`);
  const rbac = await readManifests(join(folder, 'deploy/rbac.yaml'));
  return { name: basename(folder), bundle: main, crds: await loadCrds(folder), rbac, folder };
}

/** The CRDs in an operator's folder, which may have none. */
export async function loadCrds(folder: string): Promise<Manifest[]> {
  const file = join(folder, 'deploy/crd.yaml');
  return existsSync(file) ? readManifests(file) : [];
}

/** Bundles an operator from source into a temporary folder. */
export function bundleOperator({
  entry,
  ...operator
}: Pick<OperatorPackage, 'name' | 'crds' | 'rbac'> & { entry: Entry }): Promise<OperatorPackage> {
  return withLifetime(async (lifetime) => {
    const file = join(await temporaryFolder(lifetime, 'bundle'), 'main.mjs');
    await bundle(entry, file);
    return { ...operator, bundle: file };
  });
}
