import type { Lookup } from '../cache/lookup.ts';
import { valueAt } from '../fields/path.ts';
import { statusOf, type Salvaged } from '../kinds/custom-resource.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { readFinalizerName } from '../kinds/stored-names.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { isEnding } from '../objects/ending-namespace.ts';
import { withCheckedSpec } from '../objects/parsing.ts';
import { NotWatchedError } from '../objects/reader.ts';
import { runCallback } from '../outcome/halt.ts';
import type { Actor } from '../ownership/actor.ts';
import type { Pass } from '../pass/pass.ts';
import { cannotPlan, invoke, skip, type Behaviour, type DependentContext } from './dependent.ts';
import { assertSameId, dropId, externalFields, recordedId, storeId } from './external-record.ts';
import type { Needs, NeedValues, Values } from './need.ts';
import type { Callback, DependentOptions, NoNeeds } from './options.ts';

/** An object outside Kubernetes. Cleanup cannot count on any sibling, so only `apply` gets needs. All get `reads`. */
export interface ExternalOptions<
  P,
  N extends Needs,
  W,
  Id,
  Current,
  Output,
  R extends Needs = NoNeeds,
> extends DependentOptions<P, N, W, Output> {
  /**
   * What cleanup needs too, such as credentials: `reads` and `readsEach` dependents, and `access`. If an object of a
   * `reads` is missing, deletion waits. They can need each other, and cannot have `when`. Default: none.
   */
  reads?: R;
  /** Names it for the other callbacks. It is recorded on the primary, and a change is a `Conflict`. Default: they name it themselves. */
  id?: (primary: Salvaged<P>) => Id;
  /** Finds it, or returns `undefined` if there is nothing to delete. Must not change anything. */
  observe: (
    pass: Pass<Salvaged<P>> & { id: Id },
    reads: NeedValues<R>,
  ) => Current | undefined | Promise<Current | undefined>;
  /** Runs in every pass, once the finalizer is stored. Must change nothing if `current` is right. */
  apply: Callback<P, N & R, W, Output, { id: Id; current: Current | undefined }>;
  /** Returns when it is gone or given up, and calls `wait` while it is still going. */
  delete: (pass: Pass<Salvaged<P>> & { id: Id; current: Current }, reads: NeedValues<R>) => unknown;
  /**
   * While this returns true, it is left as it is when the dependent is removed: no read, `observe` or `delete` runs.
   * At deletion a field that no longer parses is `undefined`, so write `policy !== 'Delete'`. Default: never.
   */
  retain?: (primary: Salvaged<P>) => boolean;
  /**
   * Lets a plan show what it would do. `true` says that `apply` and `delete` make every change through `pass.effect`,
   * so a plan can run them. A callback runs in place of `apply`, and changes nothing. Default: the controller's `plan`.
   */
  plan?: true | Callback<P, N & R, W, NoInfer<Output>, { id: Id; current: Current | undefined }>;
}

export type AnyExternalOptions = ExternalOptions<
  KubeObject,
  Needs,
  unknown,
  unknown,
  unknown,
  unknown,
  Needs
>;

/** What an external dependent needs to know of the workflow around it. */
export interface Surroundings {
  /** Runs the dependents in `reads` again, and returns what they yield. */
  readAgain: (context: DependentContext) => Promise<Values>;
  /** The kinds of those that can be in the primary's namespace. */
  readKinds: Kind[];
  writesStatus: boolean;
  /** Returns the author's status fields that are set only once it has an output. */
  fieldsShowingIt: () => string[];
}

/** Something outside Kubernetes. The primary's finalizer is what makes sure that it is deleted. */
export function external(name: string, options: AnyExternalOptions, surroundings: Surroundings): Behaviour {
  const { plan } = options;
  const { readAgain, readKinds, fieldsShowingIt } = surroundings;
  const recordsId = options.id !== undefined;
  const idFor = ({ pass }: DependentContext): Promise<unknown> =>
    runCallback(() => options.id?.(pass.primary));

  async function converge(context: DependentContext): Promise<unknown> {
    const { pass } = context;
    const id = await idFor(context);
    if (recordsId) assertSameId(pass, name, id);
    if (pass.environment.skipsExternal) skip();
    const observed = { id, current: await invoke(context, options.observe, { id }) };
    // The finalizer is stored only now, so that a primary which has created nothing can be deleted during an outage.
    await context.finalizer.store();
    if (readKinds.length > 0) await holdReads(context);
    if (recordsId) await storeId(pass, name, id);
    if (pass.dryRun && plan !== true)
      return plan ? invoke(context, plan, observed) : cannotPlan(context, name);
    return change(context, () => invoke(context, options.apply, observed));
  }

  /** Puts a finalizer on what cleanup will read in the primary's namespace, so that it cannot go first. */
  async function holdReads(context: DependentContext): Promise<void> {
    const { reader, writer, memory, stored, environment, controller, warn } = context.pass;
    const finalizer = readFinalizerName(environment.operator, controller.name);
    const reads: [Kind, Lookup][] = [];
    await readAgain({ ...context, onRead: (...read) => reads.push(read) });
    const { namespace, uid } = stored.metadata;
    const nearby = reads
      .filter(([kind]) => readKinds.includes(kind))
      .flatMap(([kind, lookup]) => reader.find(kind, lookup).map((object) => ({ kind, object })))
      .filter(({ object: { metadata } }) => metadata.namespace === namespace && metadata.uid !== uid);
    memory.setHeldReads(
      name,
      nearby.map(({ object }) => object.metadata.uid),
    );
    for (const { kind, object } of nearby) {
      if (object.metadata.deletionTimestamp)
        warn(
          'NeedDeleted',
          `${titleOf(kind, object.metadata)} was deleted, and goes within 30 s. ${name} needs it`,
        );
      await writer.change(kind, object.metadata, object, (current) => {
        const { finalizers = [], deletionTimestamp } = current?.metadata ?? {};
        if (!current || deletionTimestamp || finalizers.includes(finalizer)) return undefined;
        const body = { metadata: { finalizers: [...finalizers, finalizer] } };
        return { type: 'merge', manager: environment.operator, body };
      });
    }
  }

  function isNeeded({ pass }: Actor): boolean {
    const { stored } = pass;
    const isReady = statusOf(stored).conditions?.some(
      ({ type, status }) => type === name && status === 'True',
    );
    const isShown = fieldsShowingIt().some((field) => valueAt(stored, ['status', field]) !== undefined);
    return recordedId(pass, name) !== undefined || !!isReady || isShown;
  }

  async function remove(withoutReads: DependentContext): Promise<void> {
    const { pass, finalizer, retainsAll } = withoutReads;
    if (!finalizer.isStored || retainsAll || (await runCallback(() => options.retain?.(pass.primary))))
      return;
    if (pass.environment.skipsExternal) skip();
    const needs = await readForRemoval(withoutReads);
    if (!needs) return;
    const context = { ...withoutReads, needs };
    const id = await idFor(context);
    const current = await invoke(context, options.observe, { id });
    if (current !== undefined) await deleteIt(context, { id, current });
    if (recordsId) await dropId(pass, name, id);
  }

  async function deleteIt(
    context: DependentContext,
    observed: { id: unknown; current: unknown },
  ): Promise<void> {
    const { pass } = context;
    if (!pass.dryRun || plan === true) await change(context, () => invoke(context, options.delete, observed));
    else if (plan) await pass.effect(`Delete ${name}`);
    else pass.unplanned.push(name);
  }

  /** Returns `undefined` if one of them is missing and can never come back, so that waiting would be for ever. */
  async function readForRemoval(context: DependentContext): Promise<Values | undefined> {
    const { pass } = context;
    const missing: Address[] = [];
    try {
      return await readAgain({ ...context, onMissing: (address) => missing.push(address) });
    } catch (error) {
      // A read's `name` may have failed on a spec field that is no longer valid. If so, this throws and names it.
      if (error instanceof TypeError) withCheckedSpec(pass.controller.kind, pass.stored);
      const [address] = missing;
      // A namespace that is deleted drops out of `--namespace-selector`.
      const namespace = error instanceof NotWatchedError ? error.namespace : address?.namespace;
      const isDeleting = pass.stored.metadata.deletionTimestamp;
      if (!isDeleting || !namespace || !(await isEnding(pass.environment.effects, namespace))) throw error;
      await reportLeak(context, address ? keyOf(address) : `a list in ${namespace}`);
      return undefined;
    }
  }

  async function reportLeak(context: DependentContext, missing: string): Promise<void> {
    const { memory, log, environment, controller } = context.pass;
    if (!memory.isFirstMention(`leak ${name}`)) return;
    const message = `${name} may be left behind: deleting it needs ${missing}, whose namespace is being deleted or is gone`;
    log.error(message, { id: await idFor(context) });
    environment.metrics.leaks.inc({ controller: controller.name, dependent: name });
  }

  return {
    demands: readKinds.map((kind) => ({ kind, verbs: ['patch'] })),
    holdsReads: readKinds,
    statusFields: recordsId && surroundings.writesStatus ? externalFields : {},
    polled: true,
    converge,
    removal: {
      of: 'lasting things',
      isNeeded,
      async run(context) {
        await remove(context);
        if (readKinds.length > 0) context.pass.memory.setHeldReads(name, []);
      },
    },
  };
}

/** Nothing outside Kubernetes can refuse a late write, so this is the last point at which to stop one. */
function change<T>({ pass }: DependentContext, callback: () => Promise<T>): Promise<T> {
  pass.assertActive();
  return pass.environment.effects.external(callback);
}
