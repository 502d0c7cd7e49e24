/** The ConfigMap that a run can bring along. It has the Job's name, is written just before the Job, and goes when that ends. */
import { hash } from 'node:crypto';
import { byQuery } from '../cache/lookup.ts';
import { hasManager } from '../fields/managed-fields.ts';
import { ConfigMap } from '../kinds/built-in.ts';
import { bodyOf, type Desired } from '../kinds/kind.ts';
import { addressOf, keyOf, type Address } from '../kinds/wire.ts';
import { wait } from '../outcome/halt.ts';
import { applyOwned, findExisting } from '../ownership/apply-owned.ts';
import { cannotHaveReference, whoseIs } from '../ownership/marks.ts';
import { findByLabel } from '../ownership/surplus.ts';
import type { DependentContext } from './dependent.ts';
import { findLoose, isNamedForRun } from './run-job.ts';
import type { RunRecord } from './run-record.ts';

export async function writeFiles(
  context: DependentContext,
  address: Address,
  files: Desired,
  { wasWritten = false } = {},
): Promise<void> {
  await applyOwned(context, {
    kind: ConfigMap,
    address,
    byLabel: cannotHaveReference(context, address),
    // `kubectl replace` takes off the marks of ownership, but status still records the name as ours.
    mayAdopt: () => Promise.resolve(wasWritten),
    desired: () => Promise.resolve(files),
  });
}

export function digestOfFiles(files: Desired<'ConfigMap'>): string {
  return digestOf(bodyOf(ConfigMap, files) as ConfigMap);
}

function digestOf({ data, binaryData }: Pick<ConfigMap, 'data' | 'binaryData'>): string {
  const files = Object.entries({ ...data, ...binaryData }).sort(([a], [b]) => (a < b ? -1 : 1));
  return hash('sha256', JSON.stringify(files)).slice(0, 16);
}

/**
 * Keeps a running Job's files as they were at its start, of which status has room for only a digest. So we can put them
 * back only if `wanted`, what the author gives now, is still the same. If not, their loss is reported.
 */
export async function keepFiles(
  context: DependentContext,
  { job, files }: RunRecord,
  wanted?: Desired<'ConfigMap'>,
): Promise<void> {
  if (!files) return;
  const address = addressOf(job);
  if (wanted && digestOfFiles(wanted) === files)
    return writeFiles(context, address, wanted, { wasWritten: true });
  const stored = await findExisting(context, ConfigMap, address, { mayAssumeNew: false });
  if (stored && digestOf(stored as ConfigMap) === files) return;
  const advice = 'To get them back, undo the changes to the spec since it started. Or delete the Job';
  const message = `Job ${job} is running, but somebody has deleted or edited its files. ${advice}`;
  context.pass.warn('FilesLost', message);
  wait(message, { reason: 'FilesLost' });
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
