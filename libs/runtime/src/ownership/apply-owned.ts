/**
 * Keeps one owned object as its dependent wants it. Say that `desired` gives a Deployment with `replicas: 3`:
 *
 *     there is no such object                   we create it, by a server-side apply under our field manager
 *     our manager holds just `replicas: 3`      nothing to do, and no request. Other people's fields do not count
 *     somebody has set `replicas: 5`            we apply again, conditional on the version that we saw
 *     `desired` no longer gives `replicas`      the same: an apply removes what our manager held and now leaves out
 *     it was restored or handed over            `adopt.ts` makes its fields ours, and then we apply
 *     the object is somebody else's             `Conflict`, and nothing is written
 *
 * If the server finds the apply invalid, `repair.ts` and then `recreate.ts` may know another write.
 */
import type { ApiError } from '../client/api-error.ts';
import { appliedFields, hasManager, hasNullForEmptyMap, isApplied } from '../fields/managed-fields.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import { bodyOf, titleOf, type Desired, type Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { parsedOrSalvaged, parsedOrWait } from '../objects/parsing.ts';
import type { FieldsWrite, Write } from '../objects/write.ts';
import { outdated, wait } from '../outcome/halt.ts';
import type { Actor } from './actor.ts';
import { writeToAdopt } from './adopt.ts';
import { assertMayOwn, warnOfIgnoredMetadata, whoseIs, withOwner } from './marks.ts';
import { deletionToRecreate, withDesiredHash, withHashOf, type OnImmutable } from './recreate.ts';
import { countRepairAsApplied, removeCollisions } from './repair.ts';
import { checkForRepeat } from './repeated-writes.ts';

/** One object that a dependent wants to own. */
export interface Wanted {
  kind: Kind;
  address: Address;
  desired: (current: KubeObject | undefined) => Promise<Desired>;
  /** Give it the owner label, and no owner reference. */
  byLabel?: boolean;
  nameField?: string | undefined;
  mayAdopt?: ((current: KubeObject) => Promise<boolean>) | undefined;
  onImmutable?: OnImmutable | undefined;
  /** The value of the item annotation, if it is to have one. */
  item?: string | undefined;
}

/** Creates or repairs an object that the primary owns, and returns it as the server stores it. */
export async function applyOwned(actor: Actor, wanted: Wanted): Promise<KubeObject> {
  const { pass, manager } = actor;
  const { kind, address } = wanted;
  const title = titleOf(kind, address);
  let remember: ((stored: object) => void) | undefined;
  let sent: object | undefined;
  let adoption: Write<KubeObject> | undefined;

  const seen = await findExisting(actor, kind, address);
  let stored = await pass.writer.change(kind, address, seen, async (current) => {
    const write = await applyFor(actor, wanted, current);
    remember = undefined;
    const isNewToUs = current && !hasManager(current, manager) && !pass.dryRun;
    adoption = isNewToUs ? await writeToAdopt(actor, kind, current, write) : undefined;
    if (adoption) return adoption;
    if (current && isApplied(withHashOf(current, write.body), current, manager)) return undefined;
    // If we sent just this before and the server stored it in other words, such as `1` for `1000m`, there is nothing to
    // write and no `remember`. Otherwise `remember` notes what the server stores this time.
    remember = checkForRepeat(actor, title, write.body, current ? appliedFields(current, manager) : {});
    if (current) write.ifInvalid = (refusal) => otherWrite(actor, wanted, current, write.body, refusal);
    sent = remember && current && write.body;
    return remember && write;
  });

  if (adoption) return applyOwned(actor, wanted);
  if (stored && hasManager(stored, manager, 'Update')) stored = await finishRepair(actor, wanted, stored);
  // In free-form values, the server turns a map that loses its last key into `null`. A second apply sets `{}`.
  if (stored && hasNullForEmptyMap(sent, stored)) stored = await applyAgain(actor, wanted, stored);
  if (!stored) wait(`${title} is being deleted`);
  remember?.(appliedFields(stored, manager));
  return parsedOrWait(kind, stored);
}

/** Returns the object of this name, even if it has lost our label and so dropped out of the watch. */
export async function findExisting(
  { pass }: Actor,
  kind: Kind,
  address: Address,
  { mayAssumeNew = true } = {},
): Promise<KubeObject | undefined> {
  const watched = await pass.reader.get(kind, address);
  if (watched || !pass.environment.cache.of(kind).isFiltered) return watched;
  // For a new primary we save the request. If the name is taken after all, the creation fails and is decided again.
  const isNew = pass.memory.isFirstPass && (statusOf(pass.stored).observedGeneration ?? -1) < 0;
  return isNew && mayAssumeNew ? undefined : pass.reader.live(kind, address);
}

/** Asks the author what the object should be, once it is clear that the primary may have it. */
async function applyFor(
  actor: Actor,
  { kind, address, desired, byLabel, nameField, mayAdopt, onImmutable, item }: Wanted,
  stored: KubeObject | undefined,
): Promise<FieldsWrite<KubeObject>> {
  const current = stored && parsedOrSalvaged(kind, stored);
  const isAdopted =
    current && mayAdopt && whoseIs(current, actor) === "nobody's" && (await mayAdopt(current));
  if (current && !isAdopted) assertMayOwn(actor, current, nameField);
  if (current && whoseIs(current, actor) !== 'ours') await assertStillWanted(actor);
  const body = bodyOf(kind, await desired(current));
  warnOfIgnoredMetadata(actor, kind, address, body);
  const marked = withOwner(actor, onImmutable ? withDesiredHash(body) : body, byLabel, item);
  return { type: 'apply', manager: actor.manager, force: true, body: marked };
}

/**
 * `kubectl delete --cascade=orphan` takes the owner references off, and that can reach us before the deletion does. To
 * put one back then would have the object deleted after all.
 */
async function assertStillWanted({ pass }: Actor): Promise<void> {
  const { uid } = pass.stored.metadata;
  const live = await pass.reader.live(pass.controller.kind, pass.stored.metadata);
  if (live?.metadata.uid !== uid || live.metadata.deletionTimestamp) outdated('It is being deleted');
}

/** Returns what to send in place of an apply that the server found invalid, or `undefined` if nothing would help. */
async function otherWrite(
  actor: Actor,
  wanted: Wanted,
  current: KubeObject,
  update: object,
  refusal: ApiError,
): Promise<Write<KubeObject> | undefined> {
  const { kind, onImmutable } = wanted;
  const repair = await removeCollisions(actor, kind, current, update, refusal);
  if (repair || !onImmutable) return repair;
  const creation = async (): Promise<object> => (await applyFor(actor, wanted, undefined)).body;
  return deletionToRecreate(actor, kind, current, refusal, { onImmutable, update, creation });
}

/**
 * A repair is a merge patch, and a later apply can remove its fields only if managedFields list them as applied. The
 * patch may also be from an earlier pass, which crashed before it got here.
 */
async function finishRepair(
  actor: Actor,
  wanted: Wanted,
  repaired: KubeObject,
): Promise<KubeObject | undefined> {
  return applyAgain(actor, wanted, await countRepairAsApplied(actor, wanted.kind, repaired));
}

function applyAgain(
  actor: Actor,
  wanted: Wanted,
  stored: KubeObject | undefined,
): Promise<KubeObject | undefined> {
  return actor.pass.writer.change(wanted.kind, wanted.address, stored, (current) =>
    applyFor(actor, wanted, current),
  );
}
