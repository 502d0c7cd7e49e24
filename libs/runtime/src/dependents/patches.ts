import { byManager } from '../cache/lookup.ts';
import type { Demand } from '../controller/definition.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { wait } from '../outcome/halt.ts';
import { managerNameFor } from '../kinds/stored-names.ts';
import { parsedOrWait, parsedOrSalvaged } from '../objects/parsing.ts';
import type { DecideWrite } from '../objects/writer.ts';
import { addressFor } from '../objects/addressing.ts';
import { invoke, forEach, type Behaviour, type DependentContext } from './dependent.ts';
import { ourFields, writeForPatch } from '../ownership/patched-fields.ts';
import type { OptionsOf } from '../workflow/workflow.ts';

/** The watch and the right that patching a kind takes. */
export function patching(kind: Kind): Demand {
  return { kind, use: 'patched', verbs: ['patch'] };
}

/** Returns the context with a field manager that is this primary's alone. */
export function asThisPrimary(context: DependentContext): DependentContext {
  return { ...context, manager: managerNameFor(context.pass.primary.stored, context.manager) };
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

export function patches(kind: Kind, primary: Kind, options: OptionsOf<'patches'>): Behaviour {
  const releases = options.release !== 'never';

  /** Our manager's name on an object is the only record that is needed, so this works after downtime too. */
  async function release(context: DependentContext, carrying: KubeObject[]): Promise<void> {
    const { pass } = context;
    await forEach(carrying, async ({ metadata }) =>
      pass.writer.change(
        kind,
        metadata,
        await pass.reader.get(kind, metadata),
        (current) => current && writeForPatch(context, kind, current, undefined),
      ),
    );
  }

  return {
    demands: [patching(kind), ...(releases ? [{ kind: primary, verbs: ['patch'] }] : [])],
    async converge(shared) {
      const context = asThisPrimary(shared);
      const addresses = (await invoke(context, options.names, {})).map((ref) =>
        addressFor(kind, ref, context.pass.primary.stored),
      );
      if (releases) {
        // We need not wait for every namespace to be listed: a later list causes another pass.
        const wanted = new Set(addresses.map(keyOf));
        const carrying = context.pass.reader.findWithoutWaiting(kind, byManager(context.manager));
        await release(
          context,
          carrying.filter(({ metadata }) => !wanted.has(keyOf(metadata))),
        );
      }
      // The garbage collector does not remove fields, so a finalizer must make sure that they are released.
      if (releases && addresses.length > 0) await context.pass.primary.setFinalizer(true);
      return forEach(addresses, (address) =>
        patchExisting(context, kind, address, patchOf(context, kind, options)),
      );
    },
    ...(releases && {
      releases: 'others',
      removes: kind,
      async remove(shared) {
        const context = asThisPrimary(shared);
        const { reader, primary } = context.pass;
        const { metadata } = primary.stored;
        const isLastChance = !!metadata.deletionTimestamp || !context.pass.selects(metadata);
        const lookup = byManager(context.manager);
        // The finalizer may go only once every list has shown what carries our fields.
        await release(
          context,
          isLastChance && primary.hasFinalizer
            ? reader.find(kind, lookup)
            : reader.findWithoutWaiting(kind, lookup),
        );
      },
    }),
  };
}

export function patchesPrimary(kind: Kind, options: OptionsOf<'patchesPrimary'>): Behaviour {
  return {
    demands: [{ kind, use: 'patchedPrimary', verbs: ['patch'] }],
    converge(context) {
      // Writes to the primary take turns, so this one and a checkpoint inside it would wait for each other.
      const checkpoint = (): never => {
        throw new Error(
          'The "desired" of patchesPrimary cannot store a checkpoint. Store it in a step before',
        );
      };
      const callbackPass = { ...context.callbackPass, checkpoint };
      return context.pass.primary.change(patchOf({ ...context, callbackPass }, kind, options));
    },
    ...(options.release !== 'never' && {
      releases: 'primary',
      async remove(context) {
        await context.pass.primary.change((current) => writeForPatch(context, kind, current, undefined));
      },
    }),
  };
}

function patchOf(
  context: DependentContext,
  kind: Kind,
  options: Pick<OptionsOf<'patches'>, 'desired' | 'release'>,
): DecideWrite<KubeObject, KubeObject> {
  return async (current) => {
    const patch = await invoke(context, options.desired, {
      current: parsedOrSalvaged(kind, current),
      ours: ourFields(current, context.manager),
    });
    return writeForPatch(context, kind, current, patch, options);
  };
}
