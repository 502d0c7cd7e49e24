/**
 * A restored object has no owner reference until its dependent applies it. That may be never: the dependent is held up,
 * or no longer wants the object. So we give the reference back. But other loose objects name the primary too:
 *
 *     restored by a backup tool     our field manager still lists the reference to the earlier primary
 *     restored by kubectl           it has no manager of ours, and no other object of its kind has the reference yet
 *     a person's copy               it has no manager of ours, and the original has the reference: leave it
 *     left by --cascade=orphan      our manager lists no reference: leave it
 */
import { byQuery } from '../cache/lookup.ts';
import { Claims, idOf } from '../fields/claims.ts';
import type { Kind } from '../kinds/kind.ts';
import { managedByLabel, ownerLabel, ownerName } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { referenceTo } from './marks.ts';
import { annotatedOwnerOf, controllerOf } from './whose.ts';

/**
 * Returns true if it has found any. Without our manager, nothing shows which dependent made an object. So that gets the
 * reference only if `isHeldUp`: otherwise its dependent would have taken it.
 */
export async function reattachRestored(pass: ActivePass, kind: Kind, isHeldUp: boolean): Promise<boolean> {
  const { environment, controller, stored } = pass;
  const { namespace, uid } = stored.metadata;
  const cache = environment.cache.of(kind);
  const owner = ownerName(controller.kind, stored);
  const loose = cache.find({ index: 'looseObjectOf', topics: [owner], namespace });
  if (loose.length === 0) return false;

  const takesUnmanaged = isHeldUp && cache.find(byQuery(namespace, uid)).length === 0;
  const isRestored = (object: KubeObject): boolean => {
    const { labels = {}, deletionTimestamp } = object.metadata;
    const namesUs = labels[managedByLabel] === environment.operator && annotatedOwnerOf(object) === owner;
    if (!namesUs || controllerOf(object) || labels[ownerLabel] || deletionTimestamp) return false;
    const ours = Claims.of(object, ({ manager = '' }) => manager.startsWith(`${environment.operator}/`));
    const references = ours.field('metadata').field('ownerReferences');
    return ours.any ? references.any && !references.entry(idOf({ uid }, ['uid'])).any : takesUnmanaged;
  };
  const restored = loose.filter(isRestored);
  for (const object of restored)
    await pass.writer.change(kind, object.metadata, object, (current) => {
      if (!current || !isRestored(current)) return undefined;
      const ownerReferences = [...(current.metadata.ownerReferences ?? []), referenceTo(stored)];
      return { type: 'merge', manager: environment.operator, body: { metadata: { ownerReferences } } };
    });
  return restored.length > 0;
}
