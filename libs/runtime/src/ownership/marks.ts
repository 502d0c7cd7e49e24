/** How an object shows that a primary owns it, and when a primary may adopt one. */
import { managedByLabel } from '../cache/watch-mode.ts';
import { hasManager } from '../fields/managed-fields.ts';
import { childOf } from '../fields/path.ts';
import { titleOf, type Body, type Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { halt, reject } from '../outcome/halt.ts';
import { ownerAnnotation, ownerLabel, ownerName } from '../kinds/stored-names.ts';
import type { DependentContext } from '../dependents/dependent.ts';

/** Adds our label, the owner annotation, and an owner reference or else the owner label. */
export function withOwner(
  { pass }: DependentContext,
  body: Body<KubeObject>,
  byLabel = false,
): { metadata: object } {
  const { stored } = pass.primary;
  const { apiVersion, kind } = stored;
  const { name, uid } = stored.metadata;
  const { labels, annotations } = body.metadata ?? {};
  return {
    ...body,
    metadata: {
      labels: {
        ...labels,
        [managedByLabel]: pass.environment.operator,
        ...(byLabel && { [ownerLabel]: uid }),
      },
      annotations: { ...annotations, [ownerAnnotation]: ownerName(pass.controller.kind, stored) },
      ...(!byLabel && {
        ownerReferences: [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }],
      }),
    },
  };
}

/**
 * True if the primary is the object's controller, or if the object has no controller and all three of our marks.
 * Nothing less allows a deletion: anybody can write the label, and a copy of the object has the annotation too.
 */
export function isOwned({ pass, manager }: DependentContext, object: KubeObject): boolean {
  const { stored } = pass.primary;
  const controller = controllerOf(object);
  if (controller) return controller.uid === stored.metadata.uid;
  return (
    object.metadata.labels?.[ownerLabel] === stored.metadata.uid &&
    annotatedOwnerOf(object) === ownerName(pass.controller.kind, stored) &&
    hasManager(object, manager)
  );
}

/**
 * Returns only if the primary may write to an object that exists. The first of these that the object has decides:
 * a controller's owner reference, the owner annotation, or our field manager, which is all that the first release left.
 */
export function assertMayOwn(context: DependentContext, object: KubeObject, nameField?: string): void {
  const { pass, manager } = context;
  const { stored } = pass.primary;
  const title = titleOf(object, object.metadata);
  const ourName = ownerName(pass.controller.kind, stored);
  const controller = controllerOf(object);
  const named = annotatedOwnerOf(object);
  const isMarked = named
    ? named === ourName
    : hasManager(object, manager) && mayBeThisPrimarys(stored, object);
  const isOurs = controller ? isOwned(context, object) : isMarked;
  if (isOurs && !object.metadata.deletionTimestamp) return;

  const ofPredecessor =
    isMarked && controller?.kind === stored.kind && controller.name === stored.metadata.name;
  if (isOurs || ofPredecessor) waitForPrevious(title);
  const rename = `Choose another name${nameField ? ` in ${nameField}` : ''}`;
  if (controller)
    reject('Conflict', `${title} exists and belongs to ${controller.kind} ${controller.name}. ${rename}`);
  const holder = named ? `belongs to ${named}` : 'was made by somebody else';
  reject(
    'Conflict',
    `${title} exists and ${holder}. ${rename}, or hand it over with the annotation ${ownerAnnotation}=${ourName}`,
  );
}

/** True if nothing on the object says whose it is: it has no controller, owner annotation or owner label. */
export function isUnclaimed(object: KubeObject): boolean {
  const { labels, deletionTimestamp } = object.metadata;
  return !controllerOf(object) && !annotatedOwnerOf(object) && !labels?.[ownerLabel] && !deletionTimestamp;
}

/** Waits and polls. The old object may lack our label, and then no watch event would report its deletion. */
export function waitForPrevious(title: string): never {
  const message = `Waiting until the previous ${title} is deleted`;
  return halt({ outcome: { state: 'waiting', message }, recheck: 'soon' });
}

/** True outside a namespaced primary's own namespace, where Kubernetes allows no owner reference to it. */
export function cannotHaveReference({ pass }: DependentContext, { namespace }: Address): boolean {
  const home = pass.primary.stored.metadata.namespace;
  return home !== undefined && home !== namespace;
}

export function assertMayHaveReference(context: DependentContext, kind: Kind, address: Address): void {
  if (!cannotHaveReference(context, address)) return;
  throw new Error(
    `${titleOf(kind, address)} is outside the primary's namespace, where Kubernetes allows no owner reference to it. ` +
      `Declare it with ownership: 'label'`,
  );
}

/** The compiler catches these in a literal, but not in metadata that is spread in from elsewhere. */
export function warnOfIgnoredMetadata(
  { callbackPass }: DependentContext,
  kind: Kind,
  address: Address,
  { metadata = {} }: Body<KubeObject>,
): void {
  const { labels, annotations, ...others } = metadata;
  const ignored = Object.entries(others)
    .filter(([name, value]) => value !== undefined && value !== childOf(address, name))
    .map(([name]) => name);
  if (ignored.length === 0) return;
  const advice = '"desired" can set only labels and annotations there';
  callbackPass.warn(
    'IgnoredMetadata',
    `${titleOf(kind, address)} does not get the metadata ${ignored.join(', ')}: ${advice}`,
  );
}

/** All primaries of a controller share its field managers, so the owner label or the namespace has to match too. */
function mayBeThisPrimarys({ metadata: primary }: KubeObject, { metadata }: KubeObject): boolean {
  const labelled = metadata.labels?.[ownerLabel];
  if (labelled) return labelled === primary.uid;
  return primary.namespace === undefined || primary.namespace === metadata.namespace;
}

function controllerOf({ metadata }: KubeObject): { kind: string; name: string; uid: string } | undefined {
  return metadata.ownerReferences?.find(({ controller }) => controller);
}

/** People write it by hand, and may spell out an empty group or namespace: `Namespace.//team-a`. */
function annotatedOwnerOf({ metadata }: KubeObject): string | undefined {
  return metadata.annotations?.[ownerAnnotation]
    ?.trim()
    .replace(/^(\w+)\.\//, '$1/')
    .replace('//', '/');
}
