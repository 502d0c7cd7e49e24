/** Repairs an owned object whose other fields make our server-side apply invalid. For example, somebody changes our
 * `httpGet` probe to `tcpSocket`. Applying `httpGet` again would leave both, so `tcpSocket` has to be removed. */
import { ApiError, type Cause } from '../client/api-error.ts';
import { suspectsFor } from '../fields/foreign-fields.ts';
import { hasManager, withUpdatesAsApplied } from '../fields/managed-fields.ts';
import { mergeFields } from '../fields/merge-fields.ts';
import { mergePatch } from '../fields/merge-patch.ts';
import { formatPath, parsePath, without, type Path } from '../fields/path.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { isInvalidWrite } from '../objects/refusal.ts';
import type { FieldsWrite } from '../objects/write.ts';
import type { Actor } from './actor.ts';

/**
 * The reasons that the server gives for two values that cannot stand together. The last is for the `null` that its
 * own merge leaves in a custom resource when it empties a map.
 */
const collisions = [
  'FieldValueForbidden',
  'FieldValueInvalid',
  'FieldValueDuplicate',
  'FieldValueRequired',
  'FieldValueTypeInvalid',
];
const immutability = /immutable|may not change|may not be changed|updates? to .* forbidden/i;
const maxDryRuns = 32;

/**
 * Returns a patch that sets our fields on an object that we own, and removes just the values that are in their way.
 * Returns `undefined` if the refusal has another cause. A value is removed only if a dry run shows that this helps.
 */
export async function removeCollisions<O extends KubeObject>(
  { pass, manager }: Actor,
  kind: Kind<O>,
  current: O,
  wanted: object,
  refusal: ApiError,
): Promise<FieldsWrite<O> | undefined> {
  if (!areCollisions(refusal.causes)) return undefined;
  const whole = await pass.reader.live(kind, current.metadata);
  if (!whole) return undefined;
  const { next } = mergeFields(whole, wanted, { manager });

  const writeWithout = (paths: Path[]): FieldsWrite<O> => {
    return { type: 'merge', manager, body: mergePatch(whole, without(next, paths) as object) ?? {} };
  };
  const faultsWithout = (paths: Path[]): Promise<Cause[] | undefined> =>
    pass.writer.dryRun(kind, current, writeWithout(paths)).then(
      () => [],
      (error: unknown) => {
        if (!(error instanceof ApiError) || !isInvalidWrite(error)) throw error;
        return areCollisions(error.causes) ? error.causes : undefined;
      },
    );

  // The indexes in the apply's refusal are those of the server's merge, so we ask again about our own.
  let faults = await faultsWithout([]);
  if (!faults) return undefined;
  const suspects = faults.flatMap(({ field = '' }) => suspectsFor(parsePath(field), next, wanted));
  const removed: Path[] = [];
  for (const suspect of new Map(suspects.map((path) => [path.join(), path])).values().take(maxDryRuns)) {
    if (faults.length === 0) break;
    const left = await faultsWithout([...removed, suspect]);
    if (!left || left.length >= faults.length) continue;
    removed.push(suspect);
    faults = left;
  }
  if (faults.length > 0) return undefined;
  const fields = removed.map((path) => formatPath(next, path)).join(', ');
  const warn = (): void =>
    pass.warn(
      'FieldRemoved',
      `Removed ${fields} from ${titleOf(kind, current.metadata)}, because the operator's own fields are invalid beside it`,
    );
  return { ...writeWithout(removed), ...(removed.length > 0 && { stored: warn }) };
}

/** Has managedFields list the fields that a repair wrote as applied. */
export function countRepairAsApplied(
  { pass, manager }: Actor,
  kind: Kind,
  repaired: KubeObject,
): Promise<KubeObject | undefined> {
  return pass.writer.change(kind, repaired.metadata, repaired, async (current) => {
    const whole = current && (await pass.reader.live(kind, current.metadata));
    if (!whole || !hasManager(whole, manager, 'Update')) return undefined;
    const managedFields = withUpdatesAsApplied(whole, manager);
    return { type: 'merge', manager, body: { metadata: { managedFields } } };
  });
}

function areCollisions(causes: Cause[]): boolean {
  // A refused value is quoted before the reason, and could hold any word.
  const isCollision = ({ reason = '', message = '' }: Cause): boolean =>
    collisions.includes(reason) && !immutability.test(message.replace(/^Invalid value: .*[}\]"]: /s, ''));
  return causes.length > 0 && causes.every(isCollision);
}
