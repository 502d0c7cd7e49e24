/** The write for a patch: which fields of somebody else's object to set and to give back. */
import { Claims } from '../fields/claims.ts';
import { mergeFields, type Merged } from '../fields/merge-fields.ts';
import { mergePatch } from '../fields/merge-patch.ts';
import { withClaimsMoved, withoutClaims } from '../fields/move-claims.ts';
import { partsAround, requestFor } from '../fields/patch-request.ts';
import { formatPath, valueAt } from '../fields/path.ts';
import { titleOf, type Kind, type Patch } from '../kinds/kind.ts';
import { isDependentsManager } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { reject } from '../outcome/halt.ts';
import type { Write } from '../objects/write.ts';
import type { Actor } from './actor.ts';
import { checkForRepeat, forgetWrites } from './repeated-writes.ts';

/** What becomes of patched fields that are no longer wanted. */
export interface ReleaseOption {
  /** `never` leaves them, for fields whose removal would itself have an effect. Default: they are removed. */
  release?: 'never';
}

/** Returns the fields of somebody else's object that a manager wrote and still holds. */
export function ourFields(current: KubeObject, manager: string): object {
  return mergeFields(current, undefined, { manager, keepUnwanted: true }).held;
}

/**
 * Returns the write that leaves us holding just the patch's fields, or `undefined` if we already do.
 * Without a patch, it releases all our fields.
 */
export async function writeForPatch(
  actor: Actor,
  kind: Kind,
  current: KubeObject,
  patch: Patch | undefined,
  { release }: ReleaseOption = {},
): Promise<Write<KubeObject> | undefined> {
  const { manager, subresource } = actor;
  const title = titleOf(kind, current.metadata);
  if (patch && patch.kind !== kind.kind) throw new Error(`${title} was given a patch for a ${patch.kind}`);
  const merge = (object: KubeObject, shape?: Claims): Merged =>
    mergeFields(object, patch?.fields, {
      manager,
      keepUnwanted: release === 'never',
      takeOver: patch?.takeOver,
      shape,
    });

  let merged = merge(current);
  if (merged.guessed) merged = merge(current, await askForShape(actor, kind, current, patch));
  const [theirs] = merged.conflicts;
  if (theirs && !patch?.takeOver) {
    const field = formatPath(current, theirs);
    const isContainer = typeof valueAt(current, theirs) === 'object';
    const advice = isContainer
      ? 'The API server treats it as one value, so the operator cannot add to it'
      : 'Remove it to let the operator write there';
    reject('Conflict', `${title} has a value in ${field} that somebody else wrote. ${advice}`);
  }

  // A value that was restored with kubectl is right already. Unless we claim it, we could never release it.
  const mayClaim = patch?.takeOver && release !== 'never' && !subresource;
  const request =
    (mayClaim ? requestToClaim(current, manager, merged) : undefined) ?? requestFor(current, manager, merged);
  // `force` is safe: conflicts were checked above, and the write fails if the object has changed since.
  const write = request && { ...request, manager, subresource, force: request.type === 'apply' };
  if (!patch) forgetWrites(actor, title);
  if (!write || !patch) return write;
  // All of the object that bears on this write: what we hold, and what is there now where we would write.
  const standing = (object: KubeObject): object => [
    ourFields(object, manager),
    merge(object).changes.map((path) => [path, valueAt(object, path)]),
  ];
  const remember = checkForRepeat(actor, title, patch.fields, standing(current));
  return remember && { ...write, stored: (object) => remember(standing(object)) };
}

function requestToClaim(
  current: KubeObject,
  manager: string,
  { next, unclaimed }: Merged,
): { type: 'merge'; body: object } | undefined {
  // Another dependent that wants the same value would claim it back.
  const ofDependents = Claims.of(current, (entry) => isDependentsManager(entry.manager)).toFieldSet();
  const fields = unclaimed.any && withoutClaims(unclaimed.toFieldSet(), ofDependents);
  if (!fields) return undefined;
  const managedFields = withClaimsMoved(current, fields, manager, 'Update');
  const metadata = { ...(next as KubeObject).metadata, managedFields };
  return { type: 'merge', body: mergePatch(current, { ...next, metadata }) ?? {} };
}

/** Asks by a dry run which lists and maps the server treats as one value. The object's managedFields do not show
 * that for values which no manager wrote, such as defaults and what admission has added. */
async function askForShape(
  { pass, manager, subresource }: Actor,
  kind: Kind,
  current: KubeObject,
  patch: Patch | undefined,
): Promise<Claims> {
  const body = partsAround(current, patch?.fields ?? {}, ourFields(current, manager));
  const probe = 'windlass-probe';
  const answer = await pass.writer.dryRun(kind, current, {
    type: 'apply',
    manager: probe,
    force: true,
    subresource,
    body,
  });
  return Claims.of(answer, (entry) => entry.manager === probe);
}
