/** Deleting an owned object in order to make it anew, when the API server will not change it. */
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ApiError, isApiError, type Cause } from '../client/api-error.ts';
import { mergeFields } from '../fields/merge-fields.ts';
import { asJson } from '../json.ts';
import * as kinds from '../kinds/built-in.ts';
import { kindId, titleOf, type Body, type Kind } from '../kinds/kind.ts';
import { Secret } from '../kinds/secret.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { desiredAnnotation } from '../kinds/stored-names.ts';
import { isInvalidWrite, refuse } from '../objects/refusal.ts';
import type { Deletion } from '../objects/write.ts';
import { reject } from '../outcome/halt.ts';
import type { Actor } from './actor.ts';
import { waitForPrevious } from './marks.ts';
import { forgetWrites } from './repeated-writes.ts';

/** How an object that cannot be changed is deleted. */
export type OnImmutable = 'recreate' | 'recreateOrphaning';

interface Replacement {
  onImmutable: OnImmutable;
  /** The body of the apply that was refused. */
  update: Body<KubeObject>;
  /** Returns the body that a new object would have. */
  creation: () => Promise<Body<KubeObject>>;
}

const holdData = [
  kinds.PersistentVolume,
  kinds.PersistentVolumeClaim,
  kinds.Namespace,
  kinds.CustomResourceDefinition,
  Secret,
].map(kindId);

/** A dry run of the new object counts beside the old one, against quotas, node ports and fixed addresses. */
const takenByOldObject = /exceeded quota|is already allocated/;

export function assertMayRecreate(kind: Kind): void {
  if (holdData.includes(kindId(kind)))
    throw new Error(
      `A ${kind.kind} holds data, so "onImmutable" cannot delete it. Give the new one another name`,
    );
}

/** Notes on the object what it is written from. */
export function withDesiredHash(body: Body<KubeObject>): Body<KubeObject> {
  const digest = hash('sha256', JSON.stringify(body)).slice(0, 16);
  const annotations = { ...body.metadata?.annotations, [desiredAnnotation]: digest };
  return { ...body, metadata: { ...body.metadata, annotations } };
}

/** The same body in another order has another hash. That alone is no reason to write, which can raise the generation. */
export function withHashOf(current: KubeObject, body: Body<KubeObject>): Body<KubeObject> {
  const digest = current.metadata.annotations?.[desiredAnnotation];
  if (!digest || !body.metadata?.annotations?.[desiredAnnotation]) return body;
  const annotations = { ...body.metadata.annotations, [desiredAnnotation]: digest };
  return { ...body, metadata: { ...body.metadata, annotations } };
}

/**
 * Returns the deletion of the object if the API server refused `update` because a field is immutable, and would accept
 * a new object. The next pass then creates it.
 */
export async function deletionToRecreate(
  actor: Actor,
  kind: Kind,
  current: KubeObject,
  refusal: ApiError,
  { onImmutable, update, creation }: Replacement,
): Promise<Deletion | undefined> {
  const { pass } = actor;
  const { metadata } = current;
  const title = titleOf(kind, metadata);
  // We want what we wanted before, so it was admission that changed the object. It would change each new one too.
  if (update.metadata?.annotations?.[desiredAnnotation] === metadata.annotations?.[desiredAnnotation])
    return undefined;
  const orphan = onImmutable === 'recreateOrphaning';
  try {
    if (!(await isChangeAtFault(actor, kind, current, update, refusal))) return undefined;
    await pass.writer.dryRunCreate(kind, metadata, await creation());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!takenByOldObject.test(error.detail)) refuse(`a replacement for ${title}`, error);
    reject(
      'Conflict',
      `${title} has to be made anew, and the API server has no room for a second one beside it. Delete it, and the operator will create the new one. The server says: ${error.detail}`,
    );
  }
  if (orphan) assertPodsCanFollow(title, current, update);
  else assertLosesNoClaims(kind, current);

  const accepted = (isGone: boolean): never => {
    forgetWrites(actor, title);
    pass.note('Recreating', `${title} cannot be changed as needed, so it is made anew`);
    // A pass's own deletion does not wake the primary, so we ask for the pass that creates the object again.
    if (isGone) pass.wakeAt(pass.now);
    return waitForPrevious(title);
  };
  return { type: 'delete', orphan, accepted };
}

/**
 * The server words "immutable" in many ways, and a CRD's rule in any, so we do not read its message. We ask what it
 * would say of the updated object as a new one. A fault that it finds only in the update is one of the change itself.
 * Any other, such as somebody's sidecar that mounts a volume which we drop, is no reason to delete anything.
 */
async function isChangeAtFault(
  { pass, manager }: Actor,
  kind: Kind,
  { metadata }: KubeObject,
  update: object,
  refusal: ApiError,
): Promise<boolean> {
  const whole = refusal.code === 422 && (await pass.reader.live(kind, metadata));
  if (!whole) return false;
  const updated = mergeFields(whole, update, { manager }).next as KubeObject;
  const { labels, annotations } = updated.metadata;
  const asNew = await pass.writer
    .dryRunCreate(kind, metadata, { ...updated, metadata: { labels, annotations } })
    .then(
      () => [],
      (error: unknown) => {
        if (isApiError(error, 422) && isInvalidWrite(error)) return error.causes;
        throw error;
      },
    );
  // The server's merge may put the entries of a list in another order than ours.
  const idOf = ({ field = '', message = '' }: Cause): string =>
    `${field.replaceAll(/\[\d+]/g, '')} ${message}`;
  return refusal.causes.some((cause) => !asNew.map(idOf).includes(idOf(cause)));
}

/** The pods that stay keep their labels, their volumes and their host names, so the new object has to fit those. */
function assertPodsCanFollow(title: string, current: KubeObject, update: object): void {
  const fixedIn = (object: object): Record<string, unknown> => {
    const { selector, serviceName, volumeClaimTemplates } = (object as kinds.StatefulSet).spec ?? {};
    const claims = volumeClaimTemplates?.map(({ metadata }) => metadata?.name).sort() ?? [];
    return { selector, serviceName, volumeClaimTemplates: claims };
  };
  const [before, after] = [fixedIn(current), asJson(fixedIn(update))];
  const changed = Object.keys(after).find((field) => !isDeepStrictEqual(before[field], after[field]));
  if (changed)
    reject(
      'InvalidSpec',
      `${title} cannot be made anew with another spec.${changed}: its pods would stay as they are. Undo that change, or give the object another name`,
    );
}

/** Kubernetes would delete such a StatefulSet's claims with it. */
export function assertLosesNoClaims(kind: Kind, current: KubeObject): void {
  if (kindId(kind) !== kindId(kinds.StatefulSet)) return;
  if ((current as kinds.StatefulSet).spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted !== 'Delete')
    return;
  throw new Error(
    `Making ${titleOf(kind, current.metadata)} anew would delete its claims. Use onImmutable: 'recreateOrphaning'`,
  );
}
