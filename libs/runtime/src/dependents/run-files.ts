/** The ConfigMap that a run can bring along. It has the Job's name, is written just before the Job, and goes when that ends. */
import { hash } from 'node:crypto';
import { byQuery } from '../cache/lookup.ts';
import { hasManager } from '../fields/managed-fields.ts';
import { ConfigMap } from '../kinds/built-in.ts';
import { bodyOf, type Desired } from '../kinds/kind.ts';
import { keyOf, type Address } from '../kinds/wire.ts';
import { applyOwned, findExisting } from '../ownership/apply-owned.ts';
import { cannotHaveReference, whoseIs } from '../ownership/marks.ts';
import { findByLabel } from '../ownership/surplus.ts';
import type { DependentContext } from './dependent.ts';
import { findLoose, isNamedForRun } from './run-job.ts';

export async function writeFiles(context: DependentContext, address: Address, files: Desired): Promise<void> {
  const byLabel = cannotHaveReference(context, address);
  await applyOwned(context, { kind: ConfigMap, address, byLabel, desired: () => Promise.resolve(files) });
}

export function digestOfFiles(files: Desired<'ConfigMap'>): string {
  return digestOf(bodyOf(ConfigMap, files) as ConfigMap);
}

function digestOf({ data, binaryData }: Pick<ConfigMap, 'data' | 'binaryData'>): string {
  const files = Object.entries({ ...data, ...binaryData }).sort(([a], [b]) => (a < b ? -1 : 1));
  return hash('sha256', JSON.stringify(files)).slice(0, 16);
}

/**
 * Keeps a running Job's files as they were at its start, of which status has room for only a `digest`. So we can put them
 * back only while `wanted`, what the author gives now, is still the same. Returns false if they are lost.
 */
export async function keepFiles(
  context: DependentContext,
  address: Address,
  digest: string,
  wanted: Desired<'ConfigMap'>,
): Promise<boolean> {
  if (digestOfFiles(wanted) === digest) {
    await writeFiles(context, address, wanted);
    return true;
  }
  const stored = await findExisting(context, ConfigMap, address, { mayAssumeNew: false });
  return !!stored && digestOf(stored as ConfigMap) === digest;
}

/** Deletes the ConfigMaps of all runs but one. A restored one may have lost our manager, and is known by its name. */
export async function deleteFiles(
  context: DependentContext,
  id: string,
  { mayBeByLabel, except }: { mayBeByLabel: boolean; except?: string | undefined },
): Promise<void> {
  const { pass, manager } = context;
  const { namespace, uid } = pass.stored.metadata;
  const candidates = [
    ...pass.reader.find(ConfigMap, byQuery(namespace, uid)),
    ...findLoose(context, ConfigMap),
    ...(mayBeByLabel ? await findByLabel(context, ConfigMap) : []),
  ];
  for (const object of candidates) {
    const isOfRun = hasManager(object, manager) || isNamedForRun(context, id, object);
    if (!isOfRun || keyOf(object.metadata) === except) continue;
    await pass.writer.change(ConfigMap, object.metadata, object, (current) => {
      if (!current || current.metadata.deletionTimestamp) return undefined;
      return ['ours', 'meant for us'].includes(whoseIs(current, context)) ? { type: 'delete' } : undefined;
    });
  }
}
