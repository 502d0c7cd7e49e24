import type { Demand } from '../controller/definition.ts';
import { titleOf, type Desired, type Kind } from '../kinds/kind.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { halt, reject, runCallback } from '../outcome/halt.ts';
import { addressFor } from '../objects/addressing.ts';
import { invoke, forEach, type Behaviour, type DependentContext } from './dependent.ts';
import { applyOwned } from '../ownership/apply-owned.ts';
import { assertMayHaveReference, isOwned } from '../ownership/marks.ts';
import { assertMayRecreate } from '../ownership/recreate.ts';
import { deleteIfOurs, findByLabel, findByReference, retainObject } from '../ownership/surplus.ts';
import type { OptionsOf, OwningOptions } from '../workflow/workflow.ts';

/** One object that a dependent wants. */
interface Wanted {
  address: Address;
  computeDesired: (current: KubeObject | undefined) => Promise<Desired>;
  mayAdopt: ((current: KubeObject) => Promise<boolean>) | undefined;
}

/** The watch and the rights that owning a kind takes. */
export function owning(kind: Kind, primary: Kind, { ownership }: OwningOptions<never> = {}): Demand[] {
  const objects: Demand = { kind, use: 'owned', verbs: ['create', 'patch', 'delete'] };
  if (ownership === 'label') return [objects];
  if (primary.namespaced && !kind.namespaced) {
    throw new Error(
      `A ${primary.kind} is namespaced, so Kubernetes does not let it own a ${kind.kind}. Declare it with ownership: 'label'`,
    );
  }
  // Some clusters ask this of whoever sets blockOwnerDeletion.
  return [objects, { kind: primary, subresource: 'finalizers', verbs: ['update'] }];
}

export function owns(kind: Kind, primary: Kind, options: OptionsOf<'owns'>): Behaviour {
  const { name = ({ metadata }: KubeObject) => metadata.name, desired, mayAdopt } = options;
  const { applyOnly, ...behaviour } = ownedObjects(kind, primary, options);
  return {
    ...behaviour,
    async converge(context) {
      const address = addressFor(kind, name(context.callbackPass.primary), context.pass.primary.stored);
      const [stored] = await applyOnly(context, [
        {
          address,
          computeDesired: (current) => invoke(context, desired, { current }),
          mayAdopt: mayAdopt && ((current) => invoke(context, mayAdopt, { current })),
        },
      ]);
      return stored;
    },
  };
}

export function ownsEach(kind: Kind, primary: Kind, options: OptionsOf<'ownsEach'>): Behaviour {
  const { items, name, desired, mayAdopt } = options;
  const { applyOnly, ...behaviour } = ownedObjects(kind, primary, options);
  return {
    ...behaviour,
    async converge(context) {
      const wanted = (await invoke(context, items, {})).map((item): Wanted => ({
        address: addressFor(kind, name(item, context.callbackPass.primary), context.pass.primary.stored),
        computeDesired: (current) => invoke(context, desired, { item, current }),
        mayAdopt: mayAdopt && ((current) => invoke(context, mayAdopt, { item, current })),
      }));
      for (const [key, same] of Map.groupBy(wanted, ({ address }) => keyOf(address))) {
        if (same.length > 1)
          reject('InvalidSpec', `${same.length} items are named ${kind.kind} ${key}. Give each its own name`);
      }
      return applyOnly(context, wanted);
    },
  };
}

/** What `owns` and `ownsEach` have in common. `applyOnly` applies the wanted objects, and deletes or retains all others. */
function ownedObjects(
  kind: Kind,
  primary: Kind,
  options: OwningOptions<KubeObject> & { nameField?: string },
): Omit<Behaviour, 'converge'> & {
  applyOnly: (context: DependentContext, wanted: Wanted[]) => Promise<KubeObject[]>;
} {
  const { ownership, retain, onImmutable } = options;
  if (onImmutable) assertMayRecreate(kind);
  if (onImmutable && retain)
    throw new Error('"retain" keeps an object that "onImmutable" would delete. Choose one');
  const alwaysByLabel = ownership === 'label';
  // `retain` needs a finalizer, because the spec can change just before deletion, when no pass has yet seen it.
  const needsFinalizer = alwaysByLabel || retain !== undefined;
  const isRetained = async ({ callbackPass }: DependentContext): Promise<boolean> =>
    retain !== undefined && runCallback(() => retain(callbackPass.primary));

  /**
   * Stores the finalizer before an object that depends on it is written. With only `retain`, a new object gets it
   * afterwards: the name may prove to be taken, and a primary that is refused its object has nothing to clean up.
   */
  function withFinalizer(
    context: DependentContext,
    computeDesired: Wanted['computeDesired'],
  ): Wanted['computeDesired'] {
    if (!needsFinalizer) return computeDesired;
    const { primary } = context.pass;
    return async (current) => {
      if (current && isOwned(context, current)) await primary.setFinalizer(true);
      const desired = await computeDesired(current);
      if (current || alwaysByLabel) await primary.setFinalizer(true);
      return desired;
    };
  }

  /** Deletes or retains the objects that are not wanted. Returns those whose deletion has not finished. */
  async function removeSurplus(context: DependentContext, wanted: Wanted[]): Promise<KubeObject[]> {
    const home = context.pass.primary.stored.metadata.namespace;
    const byLabel = needsFinalizer ? await findByLabel(context, kind, alwaysByLabel ? undefined : home) : [];
    const surplus = new Map(
      [...findByReference(context, kind), ...byLabel].map((object) => [keyOf(object.metadata), object]),
    );
    for (const { address } of wanted) surplus.delete(keyOf(address));
    const dispose = (await isRetained(context)) ? retainObject : deleteIfOurs;
    const going = await forEach([...surplus.values()], (object) => dispose(context, kind, object));
    return going.filter((object) => object !== undefined);
  }

  return {
    demands: [
      ...owning(kind, primary, options),
      ...(needsFinalizer ? [{ kind: primary, verbs: ['patch'] }] : []),
    ],
    removes: kind,
    needsFinalizer,
    async applyOnly(context, wanted) {
      const byLabel = alwaysByLabel || (await isRetained(context));
      const stored = await forEach(wanted, ({ address, computeDesired, mayAdopt }) => {
        if (!alwaysByLabel) assertMayHaveReference(context, kind, address);
        return applyOwned(context, kind, address, withFinalizer(context, computeDesired), {
          ...options,
          byLabel,
          mayAdopt,
        });
      });
      if (needsFinalizer && stored.length > 0) await context.pass.primary.setFinalizer(true);
      await removeSurplus(context, wanted);
      return stored;
    },
    async remove(context) {
      // `kubectl delete --cascade=orphan`: the garbage collector is about to take our owner references off.
      if (!alwaysByLabel && context.pass.primary.stored.metadata.finalizers?.includes('orphan')) return;
      const [going] = await removeSurplus(context, []);
      if (!going) return;
      const message = `Waiting until ${titleOf(kind, going.metadata)} is gone`;
      // The owner label also finds an object that has dropped out of the watch.
      halt({ outcome: { state: 'waiting', message }, recheck: alwaysByLabel ? 'soon' : undefined });
    },
  };
}
