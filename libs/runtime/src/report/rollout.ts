import { isDeepStrictEqual } from 'node:util';
import { valueAt } from '../fields/path.ts';
import { DaemonSet, Deployment, StatefulSet } from '../kinds/built-in.ts';
import { kindId, type Kind } from '../kinds/kind.ts';
import type { ObjectChange } from '../objects/context.ts';

const workloads = [Deployment, StatefulSet, DaemonSet].map(kindId);

/** True for the kinds that replace their pods when their pod template changes. */
export function isWorkload(kind: Kind): boolean {
  return workloads.includes(kindId(kind));
}

/** True if this update makes a workload replace its pods. */
export function isRollout({ kind, before, after }: Pick<ObjectChange, 'kind' | 'before' | 'after'>): boolean {
  // If only the kind's metadata is watched, `before` can lack its spec. Such a write changes only metadata.
  if (!before || !after || !('spec' in before) || !isWorkload(kind)) return false;
  return !isDeepStrictEqual(valueAt(before, ['spec', 'template']), valueAt(after, ['spec', 'template']));
}
