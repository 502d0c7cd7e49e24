/** The objects that a dependent made and no longer wants: how to find them, and how to delete or retain them. */
import { byQuery } from '../cache/lookup.ts';
import { hasManager } from '../fields/managed-fields.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { ownerLabel } from '../kinds/stored-names.ts';
import type { DependentContext } from '../dependents/dependent.ts';
import { isOwned } from './marks.ts';
import { forgetWrites } from './repeated-writes.ts';

/** Returns the objects that this dependent made with an owner reference to the primary. */
export function findByReference({ pass, manager }: DependentContext, kind: Kind): KubeObject[] {
  const { namespace, uid } = pass.primary.stored.metadata;
  return pass.reader.find(kind, byQuery(namespace, uid)).filter((object) => hasManager(object, manager));
}

/** Returns the objects that this dependent made with the owner label, in one namespace or by default in all. */
export async function findByLabel(
  context: DependentContext,
  kind: Kind,
  namespace?: string,
): Promise<KubeObject[]> {
  const { reader, primary } = context.pass;
  const { uid, deletionTimestamp } = primary.stored.metadata;
  const selector = { matchLabels: { [ownerLabel]: uid } };
  const lookup = byQuery(namespace, undefined, selector);
  // Unless the primary is being deleted, we need not wait for every namespace: a later list causes another pass.
  let found = deletionTimestamp ? reader.find(kind, lookup) : reader.findWithoutWaiting(kind, lookup);
  // This is the last chance to delete them, so we ask the API server: the watch may not have delivered one yet.
  if (deletionTimestamp && !namespace) found = await reader.listLive(kind, selector);
  return found.filter((object) => isOwned(context, object) && hasManager(object, context.manager));
}

/** Deletes an object if the primary owns it. Returns it if its deletion has not finished. */
export async function deleteIfOurs(
  context: DependentContext,
  kind: Kind,
  object: KubeObject,
): Promise<KubeObject | undefined> {
  forgetWrites(context, titleOf(kind, object.metadata));
  const left = await context.pass.writer.change(kind, object.metadata, object, (current) =>
    current && isOwned(context, current) && !current.metadata.deletionTimestamp
      ? { type: 'delete' }
      : undefined,
  );
  return left && isOwned(context, left) ? left : undefined;
}

/** Puts the owner label in the place of our owner reference, so that Kubernetes does not collect the object. */
export async function retainObject(
  context: DependentContext,
  kind: Kind,
  object: KubeObject,
): Promise<undefined> {
  const { pass, manager } = context;
  const { uid } = pass.primary.stored.metadata;
  await pass.writer.change(kind, object.metadata, object, (current) => {
    const references = current?.metadata.ownerReferences ?? [];
    const ownerReferences = references.filter((reference) => reference.uid !== uid);
    if (ownerReferences.length === references.length) return undefined;
    return { type: 'merge', manager, body: { metadata: { ownerReferences, labels: { [ownerLabel]: uid } } } };
  });
  return undefined;
}
