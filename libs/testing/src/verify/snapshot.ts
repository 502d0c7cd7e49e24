import type { KubeObject } from '@windlass/runtime';
import type { Collection } from './collections.ts';
import { comparable, fieldsOf, normalise, type Fields, type State } from './state.ts';
import { isKubernetesOwn, type Stored } from './stored.ts';

/** A namespace at one moment. */
export interface Snapshot {
  state: State;
  /** Names an object that has yet to be reconciled or deleted. */
  pending: string | undefined;
  /** True if Kubernetes' garbage collector still has something to delete. */
  hasGarbage: boolean;
}

export function snapshotOf(all: Stored[], collections: Collection[]): Snapshot {
  const uids = all.map(({ object }) => object.metadata.uid);
  const isGarbage = ({ metadata: { ownerReferences = [], finalizers } }: KubeObject): boolean =>
    !!finalizers?.includes('foregroundDeletion') ||
    ownerReferences.some(
      ({ kind, uid }) => collections.some((each) => each.kind === kind) && !uids.includes(uid),
    );
  const waiting = all.find(({ collection, object }) => {
    const { generation, deletionTimestamp } = object.metadata;
    const { observedGeneration = generation }: { observedGeneration?: number } = object.status ?? {};
    return (
      !!deletionTimestamp || isGarbage(object) || (collection.withStatus && observedGeneration !== generation)
    );
  });
  return {
    state: new Map(all.flatMap(({ collection, object }) => entryFor(collection, object))),
    pending: waiting && `${waiting.title} has yet to be reconciled or deleted`,
    hasGarbage: all.some(({ object }) => isGarbage(object)),
  };
}

/** An object's entry in a state. What Kubernetes puts in every namespace has none. */
export function entryFor({ kind, withStatus }: Collection, object: KubeObject): [string, Fields][] {
  const { name, namespace = '' } = object.metadata;
  const title = normalise(`${kind} ${name}`, namespace);
  if (isKubernetesOwn(title)) return [];
  return [[title, fieldsOf(comparable(object, kind === 'Secret', withStatus), namespace)]];
}
