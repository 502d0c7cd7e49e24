/** What the operator has to know of Deployments, StatefulSets and DaemonSets. */
import { inputsOf, type DaemonSet, type Deployment, type StatefulSet } from '@windlass/runtime';
import { readerOf, type Readers } from './readers.ts';
import { keysLackingIn, type Missing } from './scope.ts';
import { summarise } from './summary.ts';

export type Workload = Deployment | StatefulSet | DaemonSet;

export function idOf({ kind, metadata }: Workload): string {
  return `${kind} ${metadata.name}`;
}

/** Returns the id of an object, watched or not, for lack of which the workload's new pods would not work. */
export async function lackedBy(
  { spec }: Workload,
  missing: Missing,
  readers: Readers,
): Promise<string | undefined> {
  for (const { kind, name, keys = [], optional, as } of inputsOf(spec?.template.spec)) {
    const id = `${kind} ${name}`;
    if (missing.has(id) && (!optional || as === 'login')) return id;
    if (optional) continue;
    const object = await readerOf(kind, readers).get(name, summarise);
    if (!object || keysLackingIn(object, keys).length > 0) return id;
  }
  return undefined;
}

export function mayHaveOldPods({ metadata, status }: Workload): boolean {
  // A DaemonSet has its own names for the counts. The three kinds' conditions differ in type, and are not needed.
  const counts: Partial<Deployment['status'] & DaemonSet['status']> = { ...status, conditions: [] };
  const all = counts.replicas ?? counts.currentNumberScheduled ?? 0;
  const updated = counts.updatedReplicas ?? counts.updatedNumberScheduled ?? 0;
  return counts.observedGeneration !== metadata.generation || updated < all;
}
