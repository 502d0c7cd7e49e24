/**
 * The life of a primary. Only this file adds or removes its finalizer, which keeps it from going before we have
 * cleaned up.
 *
 * 1. It is created, and gets passes if the controller selects it. While it is paused, a pass says so and does no more,
 *    not even clean up.
 * 2. Each pass checks its spec and converges the workflow. It has no finalizer yet, and most primaries never get one,
 *    because Kubernetes collects the objects that have an owner reference.
 * 3. A dependent is about to make something that Kubernetes would not collect, such as a database. It first awaits
 *    `finalizer.store()`. If we crash before that, nothing was made. If we crash after it, cleanup is certain to run.
 *    So a primary without the finalizer can go at once, even while the database server is down. `kubectl replace`
 *    drops finalizers, so each pass first puts ours back if an earlier pass saw it, or if status or the cache shows
 *    that something was made.
 * 4. If `select` stops matching it, we give back the fields that we patched. The finalizer goes too, unless the
 *    workflow also makes lasting things, which only we can remove. Those stay until the primary is deleted.
 * 5. Somebody deletes it. With no finalizer it goes at once. With one, the API server only sets `deletionTimestamp`.
 * 6. Each pass now removes the dependents, last first. Ready says `Deleting`, or what is in the way. But if the primary
 *    goes only because its CRD is being deleted, all that it has is retained.
 * 7. When all are absent, we take the finalizer off, and the API server deletes the primary.
 */
import type { Finalizer, Removal } from '../dependents/dependent.ts';
import { hasManager } from '../fields/managed-fields.ts';
import { kindId } from '../kinds/kind.ts';
import { matchesLabels } from '../kinds/selector.ts';
import { finalizerName, isPaused, managerName, pausedAnnotation } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { withCheckedSpec, withSalvagedSpec } from '../objects/parsing.ts';
import { absent, isProblem, waiting, type Outcome } from '../outcome/outcome.ts';
import { reattachRestored } from '../ownership/reattach.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import type { Environment } from '../pass/environment.ts';
import type { Dependent } from '../workflow/declared.ts';
import { followEarlierVersions } from '../workflow/earlier-versions.ts';
import { Execution } from '../workflow/execution.ts';
import type { Definition } from './definition.ts';

type ControllerPass = ActivePass<Definition>;

/** Step 1. An object that drops out of `select` still gets passes for as long as it carries something of ours. */
export function getsPasses(definition: Definition, environment: Environment, object: KubeObject): boolean {
  const { name, select } = definition;
  const { operator, selector, use } = environment;
  const { metadata } = object;
  if (selector && !matchesLabels(selector, metadata.labels)) return false;
  if (!select || hasFinalizer(definition, environment, object)) return true;
  const patches = removing(definition, 'fields of the primary');
  if (patches.some(({ id }) => hasManager(object, managerName(operator, name, id)))) return true;
  try {
    return select(metadata, use);
  } catch {
    // The pass asks again, and there the error is reported on the object instead of breaking a watch.
    return true;
  }
}

/** Does what the primary's stage of life calls for, and returns the outcome of the pass. */
export async function actOnPrimary(pass: ControllerPass): Promise<Outcome> {
  if (!(await pass.load())) return absent;
  const { controller, environment } = pass;
  const finalizer = new PrimaryFinalizer(pass);
  if (finalizer.isStored || hasLostFinalizer(pass)) await finalizer.store();
  const { stored } = pass;
  if (isPaused(stored.metadata))
    return waiting(`Remove the annotation ${pausedAnnotation} to resume`, 'Paused');
  // Under `--selector`, the cache leaves out the objects of a primary until that matches.
  if (environment.selector) await environment.cache.fetchLeftOut(stored, pass.signal);
  await followEarlierVersions(pass, controller.dependents);

  if (stored.metadata.deletionTimestamp) return cleanUp(pass, finalizer);
  if (!pass.selects(stored.metadata)) return deselect(pass, finalizer);

  const outcome = await converge(pass, finalizer).catch((error: unknown) => pass.settle(error));
  if (pass.isOutdated || pass.standsAside) return outcome;
  if (isProblem(outcome)) await new Execution(pass, finalizer).protectAll(controller.dependents);
  // The next pass removes a restored object that its dependent no longer wants.
  if (await reattach(pass, { isHeldUp: isProblem(outcome) })) pass.wakeAt(pass.now);
  return outcome;
}

/** Steps 2 and 3. */
async function converge(pass: ControllerPass, finalizer: PrimaryFinalizer): Promise<Outcome> {
  const { controller } = pass;
  try {
    pass.primary = withCheckedSpec(controller.kind, pass.stored);
  } catch (error) {
    pass.primary = withSalvagedSpec(controller.kind, pass.stored);
    throw error;
  }
  if (controller.options.orderedDeletion) await finalizer.store();
  return new Execution(pass, finalizer).converge(controller);
}

/** Gives restored objects their owner reference back. Returns true if there were any. */
async function reattach(pass: ControllerPass, { isHeldUp }: { isHeldUp: boolean }): Promise<boolean> {
  const { dependents } = pass.controller;
  let hasFoundAny = false;
  for (const { removal } of dependents) {
    if (!removal?.kind || removal.of === 'fields of others') continue;
    const { kind } = removal;
    // A dependent that is held up cannot say whether it would retain its object.
    const mayBeRetained = (other: Dependent): boolean =>
      other.removal?.of === 'lasting things' &&
      !!other.removal.kind &&
      kindId(other.removal.kind) === kindId(kind);
    if (isHeldUp && dependents.some(mayBeRetained)) continue;
    const found = await reattachRestored(pass, kind, isHeldUp).catch(
      (error: unknown) => void pass.settle(error),
    );
    hasFoundAny ||= !!found;
  }
  return hasFoundAny;
}

function hasLostFinalizer(pass: ControllerPass): boolean {
  const { controller, environment, stored, memory } = pass;
  // The API server lets nobody add one to an object that is being deleted.
  if (stored.metadata.deletionTimestamp) return false;
  if (memory.needsFinalizer) return true;
  return controller.dependents.some(({ id, removal }) =>
    removal?.isNeeded?.({ pass, manager: managerName(environment.operator, controller.name, id) }),
  );
}

/** Step 4. */
async function deselect(pass: ControllerPass, finalizer: PrimaryFinalizer): Promise<Outcome> {
  const { controller } = pass;
  pass.primary = withSalvagedSpec(controller.kind, pass.stored);
  const patches = removing(controller, 'fields of others', 'fields of the primary');
  const outcome = await new Execution(pass, finalizer).removeAll(patches);
  if (!isProblem(outcome) && !cleansUpAtDeletion(controller)) await finalizer.remove();
  return outcome;
}

/** Steps 6 and 7. */
async function cleanUp(pass: ControllerPass, finalizer: PrimaryFinalizer): Promise<Outcome> {
  const { controller, environment } = pass;
  if (finalizer.isStored) {
    // The spec may have become invalid, and that must not block a deletion.
    pass.primary = withSalvagedSpec(controller.kind, pass.stored);
    // A group without a dot cannot be a CRD's.
    const retainsAll =
      controller.kind.group.includes('.') &&
      (await environment.client.isBeingUninstalled(controller.kind, pass.signal));
    if (retainsAll && pass.memory.isFirstMention('uninstalled'))
      pass.log.warn('Its CRD is being deleted, so all that it made is retained, whatever its spec says');
    await reattach(pass, { isHeldUp: false });
    const outcome = await new Execution(pass, finalizer, { retainsAll }).removeAll(controller.dependents);
    if (outcome.state === 'waiting') return waiting(outcome.message, 'Deleting');
    if (isProblem(outcome)) return { ...outcome, message: `Cannot finish deleting: ${outcome.message}` };
    await finalizer.remove();
  }
  const remains = environment.cache.of(controller.kind).known(pass.stored.metadata);
  return remains ? waiting('Waiting for other finalizers', 'Deleting') : absent;
}

/** True if the primary has this controller's finalizer now. */
export function hasFinalizer({ name }: Definition, { operator }: Environment, primary: KubeObject): boolean {
  return primary.metadata.finalizers?.includes(finalizerName(operator, name)) ?? false;
}

/** True if a primary can get the finalizer at all. The operator then needs the right to patch it. */
export function usesFinalizer(definition: Pick<Definition, 'dependents' | 'options'>): boolean {
  return cleansUpAtDeletion(definition) || removing(definition, 'fields of others').length > 0;
}

function cleansUpAtDeletion(definition: Pick<Definition, 'dependents' | 'options'>): boolean {
  return !!definition.options.orderedDeletion || removing(definition, 'lasting things').length > 0;
}

function removing({ dependents }: Pick<Definition, 'dependents'>, ...things: Removal['of'][]): Dependent[] {
  return dependents.filter(({ removal }) => removal && things.includes(removal.of));
}

class PrimaryFinalizer implements Finalizer {
  readonly #pass: ControllerPass;

  constructor(pass: ControllerPass) {
    this.#pass = pass;
  }

  get isStored(): boolean {
    const { controller, environment, stored } = this.#pass;
    return hasFinalizer(controller, environment, stored);
  }

  async store(): Promise<void> {
    // Another dependent may store it while this write waits for its turn.
    if (!this.isStored)
      await this.#pass.primaryWriter.editFinalizers((all) =>
        all.includes(this.#name) ? undefined : [...all, this.#name],
      );
    this.#pass.memory.needsFinalizer = true;
  }

  async remove(): Promise<void> {
    this.#pass.memory.needsFinalizer = false;
    if (!this.isStored) return;
    await this.#pass.primaryWriter.editFinalizers((all) => all.filter((name) => name !== this.#name));
  }

  get #name(): string {
    return finalizerName(this.#pass.environment.operator, this.#pass.controller.name);
  }
}
