/** The marks that show that a primary owns an object: how to put them on, and what to say if they are not there. */
import { childOf } from '../fields/path.ts';
import { titleOf, type Body, type Kind } from '../kinds/kind.ts';
import {
  itemAnnotation,
  managedByLabel,
  ownerAnnotation,
  ownerLabel,
  ownerName,
} from '../kinds/stored-names.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { reject, wait } from '../outcome/halt.ts';
import type { Actor } from './actor.ts';
import { annotatedOwnerOf, controllerOf, whose, type Whose } from './whose.ts';

/** Adds our label, the owner annotation, and an owner reference or else the owner label. */
export function withOwner(
  { pass }: Actor,
  body: Body<KubeObject>,
  byLabel = false,
  item?: string,
): { metadata: object } {
  const { stored } = pass;
  const { uid } = stored.metadata;
  const labels = { ...body.metadata?.labels, [managedByLabel]: pass.environment.operator };
  const annotations = {
    ...body.metadata?.annotations,
    [ownerAnnotation]: ownerName(pass.controller.kind, stored),
    ...(item && { [itemAnnotation]: item }),
  };
  if (byLabel) return { ...body, metadata: { labels: { ...labels, [ownerLabel]: uid }, annotations } };
  return { ...body, metadata: { labels, annotations, ownerReferences: [referenceTo(stored)] } };
}

export function referenceTo({ apiVersion, kind, metadata: { name, uid } }: KubeObject): object {
  return { apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true };
}

/** `whose`, for the dependent that is at work. */
export function whoseIs(object: KubeObject, { pass, manager }: Actor): Whose {
  return whose(object, { primary: pass.stored, name: ownerName(pass.controller.kind, pass.stored), manager });
}

/** Returns only if the primary may write to an object that exists. `nameField` is where users can rename it. */
export function assertMayOwn(actor: Actor, object: KubeObject, nameField?: string): void {
  const holder = whoseIs(object, actor);
  const mayWrite = holder === 'ours' || holder === 'meant for us';
  if (mayWrite && !object.metadata.deletionTimestamp) return;

  const title = titleOf(object, object.metadata);
  if (mayWrite || holder === "predecessor's") waitForPrevious(title);
  const rename = `Choose another name${nameField ? ` in ${nameField}` : ''}`;
  const controller = controllerOf(object);
  if (controller)
    reject('Conflict', `${title} exists and belongs to ${controller.kind} ${controller.name}. ${rename}`);
  const named = annotatedOwnerOf(object);
  const origin = named ? `belongs to ${named}` : 'was made by somebody else';
  const handOver = `${ownerAnnotation}=${ownerName(actor.pass.controller.kind, actor.pass.stored)}`;
  reject(
    'Conflict',
    `${title} exists and ${origin}. ${rename}, or hand it over with the annotation ${handOver}`,
  );
}

/** The old object may lack our label, and then no watch event would report its deletion. */
export function waitForPrevious(title: string): never {
  return wait(`Waiting until the previous ${title} is deleted`, { poll: true });
}

/** True outside a namespaced primary's own namespace, where Kubernetes allows no owner reference to it. */
export function cannotHaveReference({ pass }: Actor, { namespace }: Address): boolean {
  const home = pass.stored.metadata.namespace;
  return home !== undefined && home !== namespace;
}

export function assertMayHaveReference(actor: Actor, kind: Kind, address: Address): void {
  if (!cannotHaveReference(actor, address)) return;
  throw new Error(
    `${titleOf(kind, address)} is outside the primary's namespace, where Kubernetes allows no owner reference to it. ` +
      `Declare it with ownership: 'label'`,
  );
}

/** The compiler catches these in a literal, but not in metadata that is spread in from elsewhere. */
export function warnOfIgnoredMetadata(
  { pass }: Actor,
  kind: Kind,
  address: Address,
  { metadata }: Body<KubeObject>,
): void {
  if (!metadata) return;
  const { labels, annotations, ...others } = metadata;
  const ignored = Object.entries(others)
    .filter(([name, value]) => value !== undefined && value !== childOf(address, name))
    .map(([name]) => name);
  if (ignored.length === 0) return;
  const advice = '"desired" can set only labels and annotations there';
  pass.warn(
    'IgnoredMetadata',
    `${titleOf(kind, address)} does not get the metadata ${ignored.join(', ')}: ${advice}`,
  );
}
