import { hasManager } from '../fields/managed-fields.ts';
import { ownerAnnotation, ownerLabel } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';

/** One dependent of one primary. */
export interface Claimant {
  primary: KubeObject;
  /** The primary as the owner annotation names it. */
  name: string;
  manager: string;
}

/**
 * - `ours`: the primary owns it, and may change or delete it.
 * - `meant for us`: it was restored or handed over. The primary may change it, which makes it ours.
 * - `predecessor's`: an earlier primary of the same name owns it, and Kubernetes is about to collect it.
 * - `nobody's`: nothing on it says whose it is, so `mayAdopt` decides.
 * - `somebody else's`: anything else.
 */
export type Whose = 'ours' | 'meant for us' | "predecessor's" | "nobody's" | "somebody else's";

/** Says whose an object is. The first mark that it has decides, as in the table in docs/workflows.md. */
export function whose(object: KubeObject, { primary, name, manager }: Claimant): Whose {
  const controller = controllerOf(object);
  const annotated = annotatedOwnerOf(object);
  const labelled = object.metadata.labels?.[ownerLabel];
  const { uid, namespace } = primary.metadata;
  // All primaries of a controller share its field managers, so the owner label or the namespace has to match too.
  const isNear = labelled
    ? labelled === uid
    : (namespace ?? object.metadata.namespace) === object.metadata.namespace;

  // 1. An owner reference to a controller.
  if (controller) {
    if (controller.uid === uid) return 'ours';
    const isNamesake = controller.kind === primary.kind && controller.name === primary.metadata.name;
    const wasOurs = annotated ? annotated === name : isNear && hasManager(object, manager);
    return isNamesake && wasOurs ? "predecessor's" : "somebody else's";
  }
  // 2. The owner annotation. A copy of the object has that too, so to be ours it needs the label and our manager.
  if (annotated) {
    if (annotated !== name) return "somebody else's";
    return labelled === uid && hasManager(object, manager) ? 'ours' : 'meant for us';
  }
  // 3. The dependent's field manager, which is all that the first release left.
  if (hasManager(object, manager)) return isNear ? 'meant for us' : "somebody else's";
  // 4. None of these.
  return labelled || object.metadata.deletionTimestamp ? "somebody else's" : "nobody's";
}

export function controllerOf({
  metadata,
}: KubeObject): { kind: string; name: string; uid: string } | undefined {
  return metadata.ownerReferences?.find(({ controller }) => controller);
}

/** People write it by hand, and may spell out an empty group or namespace: `Namespace.//team-a`. */
export function annotatedOwnerOf({ metadata }: KubeObject): string | undefined {
  return metadata.annotations?.[ownerAnnotation]
    ?.trim()
    .replace(/^(\w+)\.\//, '$1/')
    .replace('//', '/');
}
