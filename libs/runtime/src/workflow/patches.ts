import { byManager } from '../cache/lookup.ts';
import type { Demand } from '../controller/definition.ts';
import { managerNameFor } from '../controller/names.ts';
import { wait } from '../controller/outcome.ts';
import type { Plan } from '../controller/writes.ts';
import type { Kind, Patch } from '../kinds/kind.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { addressFor, titleOf } from './addressing.ts';
import { ask, forEach, type AnyCallback, type Behaviour, type Turn } from './dependent.ts';
import { ourFields, planPatch } from './patched-fields.ts';
import type { Ref, ReleaseOption } from './workflow.ts';

interface PatchOptions extends ReleaseOption {
  desired: AnyCallback<Patch | undefined, { current: KubeObject; ours: object }>;
}

export function patching(kind: Kind): Demand {
  return { kind, use: 'patched', verbs: ['patch'] };
}

/** The turn under the manager that is this primary's alone. */
export function asThisPrimary(turn: Turn): Turn {
  return { ...turn, manager: managerNameFor(turn.pass.stored, turn.manager) };
}

/** Changes an object that somebody else owns, and waits if it does not exist. */
export async function patchExisting<O extends KubeObject>(
  { pass }: Turn,
  kind: Kind<O>,
  address: Address,
  plan: Plan<O, O>,
): Promise<O> {
  const stored = await pass.change(
    kind,
    address,
    await pass.reads.get(kind, address),
    (current) => current && plan(current),
  );
  return stored ?? wait(`${titleOf(kind, address)} does not exist. Create it`);
}

export function patches(
  kind: Kind,
  primary: Kind,
  options: PatchOptions & { names: AnyCallback<Ref[]> },
): Behaviour {
  const releases = options.release !== 'never';

  /** Our manager's name on an object is the only record that is needed, so this works after downtime too. */
  async function releaseAllBut(turn: Turn, wanted: Address[]): Promise<void> {
    const { pass, manager } = turn;
    const keys = new Set(wanted.map(keyOf));
    const carrying = pass.reads
      .known(kind, byManager(manager))
      .filter(({ metadata }) => !keys.has(keyOf(metadata)));
    await forEach(carrying, async ({ metadata }) =>
      pass.change(
        kind,
        metadata,
        await pass.reads.get(kind, metadata),
        (current) => current && planPatch(turn, kind, current, undefined),
      ),
    );
  }

  return {
    demands: [patching(kind), ...(releases ? [{ kind: primary, verbs: ['patch'] }] : [])],
    async converge(shared) {
      const turn = asThisPrimary(shared);
      const addresses = (await ask(turn, options.names, {})).map((ref) =>
        addressFor(kind, ref, turn.pass.stored),
      );
      if (releases) await releaseAllBut(turn, addresses);
      // No owner reference leads to these fields, so only a finalizer can see to their release.
      if (releases && addresses.length > 0) await turn.pass.setFinalizer(true);
      return forEach(addresses, (address) => patchExisting(turn, kind, address, planOf(turn, kind, options)));
    },
    ...(releases && { releases: 'others', remove: (turn) => releaseAllBut(asThisPrimary(turn), []) }),
  };
}

export function patchesPrimary(kind: Kind, options: PatchOptions): Behaviour {
  return {
    demands: [{ kind, verbs: ['patch'] }],
    converge: (turn) => turn.pass.changePrimary(planOf(turn, kind, options)),
    ...(options.release !== 'never' && {
      releases: 'primary',
      async remove(turn) {
        await turn.pass.changePrimary((current) => planPatch(turn, kind, current, undefined));
      },
    }),
  };
}

function planOf(turn: Turn, kind: Kind, options: PatchOptions): Plan<KubeObject, KubeObject> {
  return async (current) => {
    const patch = await ask(turn, options.desired, { current, ours: ourFields(current, turn.manager) });
    return planPatch(turn, kind, current, patch, options);
  };
}
