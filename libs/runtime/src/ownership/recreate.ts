/** Deleting an owned object in order to make it anew, when the API server will not change it. */
import { hash } from 'node:crypto';
import { ApiError, isApiError, type Cause } from '../client/api-error.ts';
import { mergeFields } from '../fields/merge-fields.ts';
import * as kinds from '../kinds/built-in.ts';
import { kindId, titleOf, type Body, type Kind } from '../kinds/kind.ts';
import { Secret } from '../kinds/secret.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { desiredAnnotation } from '../kinds/stored-names.ts';
import { isInvalidWrite, refuse } from '../objects/refusal.ts';
import type { DependentContext } from '../dependents/dependent.ts';

const holdData = [
  kinds.PersistentVolume,
  kinds.PersistentVolumeClaim,
  kinds.Namespace,
  kinds.CustomResourceDefinition,
  Secret,
].map(kindId);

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

/** True if the API server refused `update` because a field is immutable, and would accept a new object. */
export async function mustRecreate(
  context: DependentContext,
  kind: Kind,
  current: KubeObject,
  refusal: ApiError,
  bodies: { update: Body<KubeObject>; creation: () => Promise<Body<KubeObject>> },
): Promise<boolean> {
  const { pass } = context;
  const { metadata } = current;
  // We want what we wanted before, so it was admission that changed the object. It would change each new one too.
  if (bodies.update.metadata?.annotations?.[desiredAnnotation] === metadata.annotations?.[desiredAnnotation])
    return false;
  if (!(await isChangeAtFault(context, kind, current, bodies.update, refusal))) return false;
  await pass.writer.dryRunCreate(kind, metadata, await bodies.creation()).catch((error: unknown) => {
    if (error instanceof ApiError) refuse(`a replacement for ${titleOf(kind, metadata)}`, error);
    throw error;
  });
  return true;
}

/**
 * The server words "immutable" in many ways, and a CRD's rule in any, so we do not read its message. We ask what it
 * would say of the updated object as a new one. A fault that it finds only in the update is one of the change itself.
 * Any other, such as somebody's sidecar that mounts a volume which we drop, is no reason to delete anything.
 */
async function isChangeAtFault(
  { pass, manager }: DependentContext,
  kind: Kind,
  { metadata }: KubeObject,
  update: object,
  refusal: ApiError,
): Promise<boolean> {
  const whole = refusal.code === 422 && (await pass.reader.liveWithAllManagers(kind, metadata));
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

/** Kubernetes would delete such a StatefulSet's claims with it. */
export function assertLosesNoClaims(kind: Kind, current: KubeObject): void {
  if (kindId(kind) !== kindId(kinds.StatefulSet)) return;
  if ((current as kinds.StatefulSet).spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted !== 'Delete')
    return;
  throw new Error(
    `Making ${titleOf(kind, current.metadata)} anew would delete its claims. Use onImmutable: 'recreateOrphaning'`,
  );
}
