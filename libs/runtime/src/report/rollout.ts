import { isDeepStrictEqual } from 'node:util';
import { childOf } from '../fields/path.ts';
import { DaemonSet, Deployment, StatefulSet } from '../kinds/built-in.ts';
import { kindId, type Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';

const workloads = [Deployment, StatefulSet, DaemonSet].map(kindId);

/** True for the kinds that replace their pods when their pod template changes. */
export function isWorkload(kind: Kind): boolean {
  return workloads.includes(kindId(kind));
}

/** True if this update makes a workload replace its pods. */
export function isRollout(kind: Kind, before: KubeObject, after: KubeObject): boolean {
  const templateOf = (object: KubeObject): unknown => childOf(childOf(object, 'spec'), 'template');
  // If only the kind's metadata is watched, `before` can lack its spec. Such a write changes only metadata.
  return isWorkload(kind) && 'spec' in before && !isDeepStrictEqual(templateOf(before), templateOf(after));
}
