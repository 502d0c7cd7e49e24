import { byManager } from '../cache/lookup.ts';
import { titleOf, type Fields, type Kind, type Patch } from '../kinds/kind.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { wait } from '../outcome/halt.ts';
import { managerNameFor } from '../kinds/stored-names.ts';
import { parsedOrWait, parsedOrSalvaged } from '../objects/parsing.ts';
import type { DecideWrite } from '../objects/write.ts';
import { addressFor, type Ref } from '../objects/addressing.ts';
import { invoke, type Behaviour, type Demand, type DependentContext } from './dependent.ts';
import { forEach } from './each.ts';
import type { Actor } from '../ownership/actor.ts';
import { ourFields, writeForPatch, type ReleaseOption } from '../ownership/patched-fields.ts';
import type { Needs } from './need.ts';
import type { Callback, DependentOptions } from './options.ts';

/** What a patch is computed from. */
export interface PatchTarget<O> {
  current: O;
  /** The fields of `current` that this dependent wrote and nobody has overwritten. */
  ours: Fields<O>;
}

/** The options of `workflow.patches`. */
export interface PatchesOptions<
  P = KubeObject,
  N extends Needs = Needs,
  W = unknown,
  O = KubeObject,
  K extends string = string,
>
  extends DependentOptions<P, N, W, O[]>, ReleaseOption {
  names: Callback<P, N, W, Ref[]>;
  /** Is asked for each object. `undefined` wants no field of it. */
  desired: Callback<P, N, W, Patch<NoInfer<K>> | undefined, PatchTarget<O>>;
}

/** The options of `workflow.patchesPrimary`. */
export interface PatchesPrimaryOptions<P = KubeObject, N extends Needs = Needs, W = unknown>
  extends DependentOptions<P, N, W, P>, ReleaseOption {
  /** `undefined` wants no field. */
  desired: Callback<P, N, W, Patch | undefined, PatchTarget<P>>;
}

/** The watch and the right that patching a kind takes. */
export function patching(kind: Kind): Demand {
  return { kind, use: 'patched', verbs: ['patch'] };
}

/** Returns the context with a field manager that is this primary's alone. */
export function asThisPrimary(context: DependentContext): DependentContext {
  return { ...context, manager: managerNameFor(context.pass.stored, context.manager) };
}

/** Changes an object that somebody else owns, and waits if it does not exist. */
export async function patchExisting(
  { pass }: DependentContext,
  kind: Kind,
  address: Address,
  decide: DecideWrite<KubeObject, KubeObject>,
): Promise<KubeObject> {
  const stored = await pass.writer.change(
    kind,
    address,
    await pass.reader.get(kind, address),
    (current) => current && decide(current),
  );
  return stored ? parsedOrWait(kind, stored) : wait(`${titleOf(kind, address)} does not exist. Create it`);
}

export function patches(kind: Kind, options: PatchesOptions): Behaviour {
  const releases = options.release !== 'never';

  /** Our manager's name on an object is the only record that is needed, so this works after downtime too. */
  async function release(context: DependentContext, carrying: KubeObject[]): Promise<void> {
    const { pass } = context;
    await forEach(context, carrying, async ({ metadata }) =>
      pass.writer.change(
        kind,
        metadata,
        await pass.reader.get(kind, metadata),
        (current) => current && writeForPatch(context, kind, current, undefined),
      ),
    );
  }

  async function converge(context: DependentContext): Promise<KubeObject[]> {
    const { pass, manager, finalizer } = context;
    const refs = await invoke(context, options.names, {});
    const addresses = refs.map((ref) => addressFor(kind, ref, pass.stored));
    if (releases) {
      // We need not wait for every namespace to be listed: a later list causes another pass.
      const carrying = pass.reader.find(kind, byManager(manager), { complete: false });
      const wanted = new Set(addresses.map(keyOf));
      await release(
        context,
        carrying.filter(({ metadata }) => !wanted.has(keyOf(metadata))),
      );
      if (addresses.length > 0) await finalizer.store();
    }
    return forEach(context, addresses, (address) =>
      patchExisting(context, kind, address, patchOf(context, kind, options)),
    );
  }

  function isNeeded({ pass, manager }: Actor): boolean {
    const lookup = byManager(managerNameFor(pass.stored, manager));
    return pass.reader.find(kind, lookup, { complete: false }).length > 0;
  }

  async function remove(context: DependentContext): Promise<void> {
    const { pass, manager, finalizer, retainsAll } = context;
    if (retainsAll) return;
    const { metadata } = pass.stored;
    // The finalizer may go only once every list has shown what carries our fields.
    const complete = finalizer.isStored && (!!metadata.deletionTimestamp || !pass.selects(metadata));
    return release(context, pass.reader.find(kind, byManager(manager), { complete }));
  }

  return {
    demands: [patching(kind)],
    converge: (context) => converge(asThisPrimary(context)),
    removal: releases
      ? { of: 'fields of others', kind, isNeeded, run: (context) => remove(asThisPrimary(context)) }
      : undefined,
  };
}

export function patchesPrimary(kind: Kind, options: PatchesPrimaryOptions): Behaviour {
  // Writes to the primary take turns, so this one and a checkpoint inside it would wait for each other.
  const checkpoint = (): never => {
    throw new Error('The "desired" of patchesPrimary cannot store a checkpoint. Store it in a step before');
  };
  const desired: typeof options.desired = (pass, needs) => options.desired({ ...pass, checkpoint }, needs);

  async function remove(context: DependentContext): Promise<void> {
    await context.pass.primaryWriter.change((current) => writeForPatch(context, kind, current, undefined));
  }

  return {
    demands: [{ kind, use: 'patchedPrimary', verbs: ['patch'] }],
    converge: (context) => context.pass.primaryWriter.change(patchOf(context, kind, { ...options, desired })),
    removal: options.release === 'never' ? undefined : { of: 'fields of the primary', run: remove },
  };
}

function patchOf(
  context: DependentContext,
  kind: Kind,
  options: Pick<PatchesOptions, 'desired' | 'release'>,
): DecideWrite<KubeObject, KubeObject> {
  return async (current) => {
    const patch = await invoke(context, options.desired, {
      current: parsedOrSalvaged(kind, current),
      ours: ourFields(current, context.manager),
    });
    return writeForPatch(context, kind, current, patch, options);
  };
}
