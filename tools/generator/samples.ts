import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { appFolder, workspaceRoot } from '../build/apps.ts';
import type { Names } from './names.ts';

/** An operator to copy. Its files are in `apps/<name>` and `e2e/<name>` under `root`. */
export interface Sample extends Names {
  root: string;
}

interface Crd {
  spec: { group: string; names: { kind: string; plural: string } };
}

/** What is copied when no sample is named. It is laid out like a workspace of its own. */
export const starter = { name: 'web-app-starter', root: join(workspaceRoot, 'tools/generator/starter') };

/** An operator of this workspace, or by default the starter. */
export function sampleNamed(from: string | undefined): Sample {
  const { name, root } = from === undefined ? starter : { name: from, root: workspaceRoot };
  const file = join(appFolder(name, root), 'deploy/crd.yaml');
  if (!existsSync(file)) return { name, root };
  const [first = ''] = readFileSync(file, 'utf8').split(/^---$/m);
  const { group, names } = (parse(first) as Crd).spec;
  return { name, root, resource: { group, kind: names.kind, plural: names.plural } };
}
