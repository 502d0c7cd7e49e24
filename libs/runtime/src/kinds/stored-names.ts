import { hash } from 'node:crypto';
import type { Kind } from './kind.ts';
import { keyOf, type KubeObject, type Metadata } from './wire.ts';

// These names are stored in users' clusters. Changing one would orphan whatever carries it.

/** The label on every object that an operator owns. Its value is the operator's name. */
export const managedByLabel = 'app.kubernetes.io/managed-by';

/** While this annotation is `"true"`, the operator leaves the object alone. */
export const pausedAnnotation = 'windlass.dev/paused';

export function isPaused({ annotations }: Metadata): boolean {
  return annotations?.[pausedAnnotation]?.trim().toLowerCase() === 'true';
}

/** On every owned object. Unlike an owner reference it holds no UID, so it still fits after a restore. */
export const ownerAnnotation = 'windlass.dev/owner';

/** How that annotation names a primary: `<Kind>.<group>/<namespace>/<name>`, less the parts that it lacks. */
export function ownerName({ kind, group }: Kind, { metadata }: KubeObject): string {
  return `${group ? `${kind}.${group}` : kind}/${keyOf(metadata)}`;
}

/** On an owned object that has no owner reference. Its value is the primary's UID. */
export const ownerLabel = 'windlass.dev/owner-uid';

/** On an object of an `ownsEach`. It is a hash of its item's name, and shows which new object replaces it. */
export const itemAnnotation = 'windlass.dev/item';

/** On an object that may be made anew. It is a hash of what the object was last written from. */
export const desiredAnnotation = 'windlass.dev/desired';

/** Users give this annotation a new value to have a failed run tried again. */
export const retryAnnotation = 'windlass.dev/retry';

/** On an object that was converted. It holds what only this version of its kind can. */
export const remainderAnnotation = (version: string): string => `windlass.dev/remainder-${version}`;

/** Stands in place of a remainder that does not fit. `webhooks/too-large.ts` keeps such an object from being stored. */
export const tooLarge = 'too-large';

/** Returns the type or reason of a condition, or throws if it is not in the form that Kubernetes asks for. */
export function checkedName(name: string, role: string): string {
  if (/^[A-Z][A-Za-z0-9]{0,39}$/.test(name)) return name;
  throw new Error(`"${name}" cannot be ${role}: use up to 40 letters and digits in PascalCase`);
}

export function finalizerName(operator: string, controller: string): string {
  return `windlass.dev/${operator}.${controller}`;
}

/** On an object that the cleanup of some primary will read. */
export function readFinalizerName(operator: string, controller: string): string {
  return `reads.windlass.dev/${operator}.${controller}`;
}

/** On a primary whose status is not the controller's to write. It holds what `status.externals` would. */
export function externalsAnnotation(operator: string, controller: string): string {
  return `externals.windlass.dev/${operator}.${controller}`;
}

/** Two applies under one manager erase each other's fields, so each dependent has its own. */
export function managerName(operator: string, controller: string, dependent: string): string {
  return `${operator}/${controller}/${dependent}`;
}

/** True for such a name of any operator. */
export function isDependentsManager(manager = ''): boolean {
  return /^[^/]+\/[^/]+\/[A-Z]/.test(manager);
}

/** Several primaries can patch one object, so each gets a field manager of its own, of at most 128 bytes. */
export function managerNameFor(primary: KubeObject, manager: string): string {
  const name = `${manager}/${keyOf(primary.metadata)}`;
  return name.length <= 128 ? name : `${name.slice(0, 111)}-${hash('sha256', name).slice(0, 16)}`;
}

/** The Secret, in the operator's own namespace, that holds its key for digests. */
export function digestKeySecret(operator: string): string {
  return `${operator}-digest-key`;
}
