import { managedByLabel, ownerLabel, ownerName } from '../kinds/stored-names.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { referenceTo } from './marks.ts';
import { annotatedOwnerOf, controllerOf } from './whose.ts';

/**
 * A restored object has no owner reference until its dependent applies it. If that dependent is held up, the object
 * would outlive a deletion of the primary. So this gives the reference back to what the operator made for the primary.
 */
export async function reattachRestored(pass: ActivePass, kind: Kind): Promise<void> {
  const { environment, controller, stored } = pass;
  const owner = ownerName(controller.kind, stored);
  const isLoose = (object: KubeObject): boolean => {
    const { labels = {}, deletionTimestamp } = object.metadata;
    const isOurs = labels[managedByLabel] === environment.operator && annotatedOwnerOf(object) === owner;
    return isOurs && !controllerOf(object) && !labels[ownerLabel] && !deletionTimestamp;
  };
  const { namespace } = stored.metadata;
  const found = environment.cache.of(kind).find({ index: 'annotatedOwner', topics: [owner], namespace });
  for (const object of found.filter(isLoose))
    await pass.writer.change(kind, object.metadata, object, (current) => {
      if (!current || !isLoose(current)) return undefined;
      const ownerReferences = [...(current.metadata.ownerReferences ?? []), referenceTo(stored)];
      return { type: 'merge', manager: environment.operator, body: { metadata: { ownerReferences } } };
    });
}
