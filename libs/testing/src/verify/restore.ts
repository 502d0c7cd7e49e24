import type { TestNamespace } from '../cluster/cluster.ts';
import { defaultManager } from '../cluster/objects.ts';
import type { OperatorPackage } from '../operator/package.ts';
import { poll } from '../system/wait.ts';
import { collectionsOf, type Collection } from './collections.ts';
import { Stored } from './stored.ts';

/** What kind of backup it is. */
export interface BackupOptions {
  /** A backup tool keeps status, finalizers and `managedFields`. `kubectl get -o yaml` keeps none of them. */
  withStatus: boolean;
}

/**
 * Loses every object of a kind that the operator may write, with no cleanup, and makes it again from a backup. It then
 * has a new UID and no owner reference. Jobs do not come back. Stop the operator first, or it would interfere.
 */
export async function restoreFromBackup(
  namespace: TestNamespace,
  operator: OperatorPackage,
  options: BackupOptions,
): Promise<void> {
  await restore(namespace, await collectionsOf(namespace.cluster.api, operator), options);
}

export async function restore(
  namespace: TestNamespace,
  collections: Collection[],
  { withStatus }: BackupOptions,
): Promise<void> {
  const list = (): Promise<Stored[]> => Stored.list(namespace, collections);
  const all = await list();
  for (const each of all) await each.patch({ metadata: { finalizers: null, ownerReferences: null } });
  for (const each of all) await each.delete();
  await poll(async () => (await list()).length === 0, { what: 'the objects to go' });
  for (const each of all.filter(({ collection }) => collection.kind !== 'Job')) {
    const { status, metadata, ...body } = each.object;
    const { name, labels, annotations, finalizers, managedFields } = metadata;
    const kept = { name, labels, annotations, ...(withStatus && { finalizers }) };
    await each.create({ ...body, metadata: kept as typeof metadata });
    if (withStatus && each.collection.withStatus && status) await each.patch({ status }, '/status');
    await each.patch({
      metadata: { managedFields: withStatus ? managedFields : managedFields?.map(disowned) },
    });
  }
}

/** What `kubectl create` sets belongs to `kubectl`. The test keeps its own fields, so that it can go on applying them. */
function disowned(entry: { manager?: string }, index: number): object {
  return entry.manager === defaultManager
    ? entry
    : { ...entry, manager: `kubectl-${index}`, operation: 'Update' };
}
