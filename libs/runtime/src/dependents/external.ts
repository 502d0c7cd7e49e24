import { ApiError, isNotFound } from '../client/api-error.ts';
import { Event } from '../kinds/built-in.ts';
import type { Salvaged } from '../kinds/custom-resource.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { withCheckedSpec } from '../objects/parsing.ts';
import { NotWatchedError } from '../objects/reader.ts';
import { runCallback } from '../outcome/halt.ts';
import type { Pass } from '../pass/pass.ts';
import { cannotPlan, invoke, type Behaviour, type DependentContext } from './dependent.ts';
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
  /** Names it for the other callbacks. Use only what never changes. Default: they name it themselves. */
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

/** Runs the dependents in `reads` again, and returns what they yield. */
export type ReadAgain = (context: DependentContext) => Promise<Values>;

/** Something outside Kubernetes. The primary's finalizer is what makes sure that it is deleted. */
export function external(name: string, options: AnyExternalOptions, readAgain: ReadAgain): Behaviour {
  const { plan } = options;
  const idFor = ({ pass }: DependentContext): Promise<unknown> =>
    runCallback(() => options.id?.(pass.primary));

  async function observe(context: DependentContext): Promise<{ id: unknown; current: unknown }> {
    const id = await idFor(context);
    return { id, current: await invoke(context, options.observe, { id }) };
  }

  async function converge(context: DependentContext): Promise<unknown> {
    const observed = await observe(context);
    // The finalizer is stored only now, so that a primary which has created nothing can be deleted during an outage.
    await context.finalizer.store();
    if (context.pass.dryRun && plan !== true)
      return plan ? invoke(context, plan, observed) : cannotPlan(context, name);
    return change(context, () => invoke(context, options.apply, observed));
  }

  async function remove(withoutReads: DependentContext): Promise<void> {
    const { pass, finalizer } = withoutReads;
    if (!finalizer.isStored || (await runCallback(() => options.retain?.(pass.primary)))) return;
    const needs = await readForRemoval(withoutReads);
    if (!needs) return;
    const context = { ...withoutReads, needs };
    const observed = await observe(context);
    if (observed.current === undefined) return;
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
      if (!isDeleting || !namespace || !(await isEnding(context, namespace))) throw error;
      await reportLeak(context, address ? keyOf(address) : `a list in ${namespace}`);
      return undefined;
    }
  }

  async function reportLeak(context: DependentContext, missing: string): Promise<void> {
    const { memory, log, environment, controller } = context.pass;
    if (!memory.isFirstMention(`leak ${name}`)) return;
    const message = `${name} may be left behind: deleting it needs ${missing}, which went with its namespace`;
    log.error(message, { id: await idFor(context) });
    environment.metrics.leaks.inc({ controller: controller.name, dependent: name });
  }

  return { demands: [], polled: true, converge, removal: { of: 'lasting things', run: remove } };
}

/** Nothing outside Kubernetes can refuse a late write, so this is the last point at which to stop one. */
function change<T>({ pass }: DependentContext, callback: () => Promise<T>): Promise<T> {
  pass.deadline.assertActive();
  return pass.environment.effects.external(callback);
}

/**
 * True if a namespace is being deleted, or is gone. Reading the Namespace would take a cluster-wide right. A dry run
 * of an Event takes none that the operator lacks, and the server's refusal tells the same.
 */
async function isEnding({ pass }: DependentContext, namespace: string): Promise<boolean> {
  const probe = { metadata: {}, involvedObject: { namespace } };
  return pass.writer.dryRunCreate(Event, { name: 'windlass-probe', namespace }, probe).then(
    () => false,
    (error: unknown) =>
      isNotFound(error, namespace) || (error instanceof ApiError && error.hasCause('NamespaceTerminating')),
  );
}
