import { ApiError, isNotFound } from '../client/api-error.ts';
import { Event } from '../kinds/built-in.ts';
import type { Kind } from '../kinds/kind.ts';
import { keyOf, type Address } from '../kinds/wire.ts';
import { runCallback } from '../outcome/halt.ts';
import { withCheckedSpec } from '../objects/parsing.ts';
import { cannotPlan, invoke, type Behaviour, type DependentContext } from './dependent.ts';
import type { Values } from './need.ts';
import type { OptionsOf } from '../workflow/workflow.ts';

/** Something outside Kubernetes. The primary's finalizer is what makes sure that it is deleted. */
export function external(name: string, primary: Kind, options: OptionsOf<'external'>): Behaviour {
  const { reads = {}, plan } = options;

  async function observe(context: DependentContext): Promise<{ id: unknown; current: unknown }> {
    const id = await runCallback(() => options.id?.(context.callbackPass.primary));
    return { id, current: await invoke(context, options.observe, { id }) };
  }

  /** Nothing outside Kubernetes can refuse a late write, so this is the last point at which to stop one. */
  function change<T>({ pass }: DependentContext, callback: () => Promise<T>): Promise<T> {
    pass.deadline.assertActive();
    return pass.environment.effects.external(callback);
  }

  /** Returns `undefined` if one of them is missing and can never come back, so that waiting would be for ever. */
  async function readForRemoval(context: DependentContext): Promise<Values | undefined> {
    const { pass } = context;
    const missing: Address[] = [];
    try {
      return await context.readAgain(reads, (address) => missing.push(address));
    } catch (error) {
      // A read's `name` may have failed on a spec field that is no longer valid. If so, this throws and names it.
      if (error instanceof TypeError) withCheckedSpec(primary, pass.primary.stored);
      const [address] = missing;
      const isDeleting = pass.primary.stored.metadata.deletionTimestamp;
      if (!isDeleting || !address?.namespace || !(await isEnding(context, address.namespace))) throw error;
      await reportLeak(context, address);
      return undefined;
    }
  }

  async function reportLeak({ pass, callbackPass }: DependentContext, missing: Address): Promise<void> {
    if (!pass.memory.isFirstMention(`leak ${name}`)) return;
    const id = await runCallback(() => options.id?.(callbackPass.primary));
    pass.log.error(
      `${name} may be left behind: deleting it needs ${keyOf(missing)}, which went with its namespace`,
      { id },
    );
    pass.environment.metrics.leaks.inc({ controller: pass.controller.name, dependent: name });
  }

  return {
    demands: [{ kind: primary, verbs: ['patch'] }],
    polled: true,
    needsFinalizer: true,
    async converge(context) {
      const observed = await observe(context);
      // The finalizer is added only now, so that a primary which has created nothing can be deleted during an outage.
      await context.pass.primary.setFinalizer(true);
      if (context.callbackPass.dryRun && plan !== true)
        return plan ? invoke(context, plan, observed) : cannotPlan(context, name);
      return change(context, () => invoke(context, options.apply, observed));
    },
    async remove(withoutReads) {
      const needs = withoutReads.pass.primary.hasFinalizer && (await readForRemoval(withoutReads));
      if (!needs) return;
      const context = { ...withoutReads, needs };
      const observed = await observe(context);
      if (observed.current === undefined) return;
      if (!context.callbackPass.dryRun || plan === true)
        await change(context, () => invoke(context, options.delete, observed));
      else if (plan) await context.callbackPass.effect(`Delete ${name}`);
      else context.pass.unplanned.push(name);
    },
  };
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
