import type { ApiError } from '../client/api-error.ts';
import { hasManager, appliedFields, withUpdatesAsApplied, isApplied } from '../fields/managed-fields.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import { titleOf, type Desired, type Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { wait } from '../outcome/halt.ts';
import { parsedOrWait, parsedOrSalvaged } from '../objects/parsing.ts';
import type { DecideWrite, Write } from '../objects/writer.ts';
import type { DependentContext } from '../dependents/dependent.ts';
import { removeCollisions } from './repair.ts';
import { assertMayOwn, isUnclaimed, waitForPrevious, warnOfIgnoredMetadata, withOwner } from './marks.ts';
import { assertLosesNoClaims, mustRecreate, withDesiredHash } from './recreate.ts';
import { checkForRepeat, forgetWrites } from './repeated-writes.ts';
import type { OwningOptions } from '../workflow/workflow.ts';

interface ApplyOptions extends Pick<OwningOptions<never>, 'onImmutable'> {
  /** Give the object the owner label, and no owner reference. */
  byLabel?: boolean;
  nameField?: string | undefined;
  mayAdopt?: ((current: KubeObject) => Promise<boolean>) | undefined;
}

/** Creates or repairs an object that the primary owns, and returns it as the server stores it. */
export async function applyOwned(
  context: DependentContext,
  kind: Kind,
  address: Address,
  computeDesired: (current: KubeObject | undefined) => Promise<Desired>,
  { byLabel, nameField, onImmutable, mayAdopt }: ApplyOptions = {},
): Promise<KubeObject> {
  const { pass, manager } = context;
  const title = titleOf(kind, address);
  // For a new primary, an object that is not in the cache is simply created. For an older one it may have lost our
  // label and dropped out of the watch, so we ask the API server first.
  const { observedGeneration = -1 } = statusOf(pass.primary.stored);
  const isNew = pass.memory.isFirstPass && observedGeneration < 0;
  const seen = await (isNew ? pass.reader.get(kind, address) : pass.reader.getEvenIfUnwatched(kind, address));

  const bodyFor = async (current: KubeObject | undefined): Promise<{ metadata: object }> => {
    const isAdopted =
      current &&
      isUnclaimed(current) &&
      !hasManager(current, manager) &&
      (await mayAdopt?.(parsedOrSalvaged(kind, current)));
    if (current && !isAdopted) assertMayOwn(context, current, nameField);
    const { body } = await computeDesired(current && parsedOrSalvaged(kind, current));
    warnOfIgnoredMetadata(context, kind, address, body);
    return withOwner(context, onImmutable ? withDesiredHash(body) : body, byLabel);
  };
  const apply = { type: 'apply', manager, force: true } as const;

  const progress: { remember?: (held: object) => void; isRecreating?: boolean } = {};
  const recoverFromRefusal = async (
    refusal: ApiError,
    current: KubeObject,
    update: object,
  ): Promise<Write<KubeObject> | undefined> => {
    const repair = await removeCollisions(context, kind, current, update, refusal);
    if (repair || !onImmutable) return repair;
    const creation = (): Promise<object> => bodyFor(undefined);
    if (!(await mustRecreate(context, kind, current, refusal, { update, creation }))) return undefined;
    const orphan = onImmutable === 'recreateOrphaning';
    if (!orphan) assertLosesNoClaims(kind, current);
    progress.isRecreating = true;
    return { type: 'delete', orphan };
  };
  let stored = await pass.writer.change(kind, address, seen, async (current) => {
    const body = await bodyFor(current);
    const isRight = current && isApplied(body, current, manager);
    progress.isRecreating = false;
    progress.remember = isRight
      ? undefined
      : checkForRepeat(context, title, body, current ? appliedFields(current, manager) : {});
    const ifInvalid = current && ((refusal: ApiError) => recoverFromRefusal(refusal, current, body));
    return progress.remember && { ...apply, body, ifInvalid };
  });

  if (progress.isRecreating) {
    forgetWrites(context, title);
    context.callbackPass.note('Recreating', `${title} cannot be changed as needed, so it is made anew`);
    // A pass's own deletion does not wake the primary, so we ask for the pass that creates the object again.
    if (!stored) context.callbackPass.wakeAt(pass.now);
    waitForPrevious(title);
  }

  // `removeCollisions` writes by merge patch. A later apply can remove those fields only if managedFields list them
  // as applied, so we move them there. The patch may also be from an earlier pass that crashed before this step.
  if (stored && hasManager(stored, manager, 'Update')) {
    const takeOver: DecideWrite<KubeObject> = (current) => current && countAsApplied(context, kind, current);
    stored = await pass.writer.change(kind, address, stored, takeOver);
    stored = await pass.writer.change(kind, address, stored, async (current) => ({
      ...apply,
      body: await bodyFor(current),
    }));
  }
  if (!stored) wait(`${title} is being deleted`);
  progress.remember?.(appliedFields(stored, manager));
  return parsedOrWait(kind, stored);
}

async function countAsApplied<O extends KubeObject>(
  { pass, manager }: DependentContext,
  kind: Kind<O>,
  current: O,
): Promise<Write<O> | undefined> {
  const whole = await pass.reader.liveWithAllManagers(kind, current.metadata);
  if (!whole || !hasManager(whole, manager, 'Update')) return undefined;
  return {
    type: 'merge',
    manager,
    body: { metadata: { managedFields: withUpdatesAsApplied(whole, manager) } },
  };
}
