/** The objects that a dependent made and no longer wants: how to find them, and how to delete or retain them. */
import pLimit from 'p-limit';
import { byQuery } from '../cache/lookup.ts';
import { hasManager } from '../fields/managed-fields.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { ownerLabel } from '../kinds/stored-names.ts';
import type { Actor } from './actor.ts';
import { whoseIs } from './marks.ts';
import { forgetWrites } from './repeated-writes.ts';

/** Returns the objects that this dependent made with an owner reference to the primary. */
export function findByReference({ pass, manager }: Actor, kind: Kind): KubeObject[] {
  const { namespace, uid } = pass.stored.metadata;
  return pass.reader.find(kind, byQuery(namespace, uid)).filter((object) => hasManager(object, manager));
}

/** Returns the objects that this dependent made with the owner label, in one namespace or by default in all. */
export async function findByLabel(actor: Actor, kind: Kind, namespace?: string): Promise<KubeObject[]> {
  const { reader, stored, environment, deadline } = actor.pass;
  const lookup = byQuery(namespace, undefined, { matchLabels: { [ownerLabel]: stored.metadata.uid } });
  const isDeleting = stored.metadata.deletionTimestamp !== undefined;
  // Unless the primary is being deleted, we need not wait for every namespace: a later list causes another pass.
  let found = reader.find(kind, lookup, { complete: isDeleting });
  // This is the last chance to delete them, so we ask the API server: the watch may not have delivered one yet.
  if (isDeleting && !namespace) {
    const addresses = await environment.cache.of(kind).locate(lookup, deadline.signal);
    const live = await pLimit(8).map(addresses, (address) => reader.live(kind, address));
    found = live.filter((object) => object !== undefined);
  }
  return found.filter((object) => whoseIs(object, actor) === 'ours' && hasManager(object, actor.manager));
}

/** True if the cache shows an object that this dependent made for the primary. It waits for no list. */
export function hasMadeAny({ pass, manager }: Actor, kind: Kind): boolean {
  const { namespace, uid } = pass.stored.metadata;
  const lookups = [
    byQuery(namespace, uid),
    byQuery(undefined, undefined, { matchLabels: { [ownerLabel]: uid } }),
  ];
  return lookups.some((lookup) =>
    pass.reader.find(kind, lookup, { complete: false }).some((object) => hasManager(object, manager)),
  );
}

/** Deletes an object if the primary owns it. Returns it if its deletion has not finished. */
export async function deleteIfOurs(
  actor: Actor,
  kind: Kind,
  object: KubeObject,
): Promise<KubeObject | undefined> {
  forgetWrites(actor, titleOf(kind, object.metadata));
  const left = await actor.pass.writer.change(kind, object.metadata, object, (current) =>
    current && whoseIs(current, actor) === 'ours' && !current.metadata.deletionTimestamp
      ? { type: 'delete' }
      : undefined,
  );
  return left && whoseIs(left, actor) === 'ours' ? left : undefined;
}

/** Puts the owner label in the place of our owner reference, so that Kubernetes does not collect the object. */
export async function retainObject(actor: Actor, kind: Kind, object: KubeObject): Promise<undefined> {
  const { pass, manager } = actor;
  const { uid } = pass.stored.metadata;
  await pass.writer.change(kind, object.metadata, object, (current) => {
    const references = current?.metadata.ownerReferences ?? [];
    const ownerReferences = references.filter((reference) => reference.uid !== uid);
    if (ownerReferences.length === references.length) return undefined;
    return { type: 'merge', manager, body: { metadata: { ownerReferences, labels: { [ownerLabel]: uid } } } };
  });
  return undefined;
}
