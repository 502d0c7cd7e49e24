import { kindId, type Kind, type StatusPatch } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { Ref } from '../objects/addressing.ts';
import type { ReleaseOption } from '../ownership/patched-fields.ts';
import type { Behaviour, DependentContext } from './dependent.ts';
import { patches, patchesPrimary, type PatchesOptions, type PatchTarget } from './patches.ts';
import type { Needs } from './need.ts';
import type { Callback, DependentOptions } from './options.ts';

/** The options of `workflow.patchesStatus`. */
export interface PatchesStatusOptions<
  P = KubeObject,
  N extends Needs = Needs,
  W = unknown,
  O = KubeObject,
  K extends string = string,
>
  extends DependentOptions<P, N, W, O[]>, ReleaseOption {
  /** Default: the primary, which must then be of this kind. */
  names?: Callback<P, N, W, Ref[]>;
  desired: Callback<P, N, W, StatusPatch<NoInfer<K>> | undefined, PatchTarget<O>>;
}

/** `patches` or `patchesPrimary`, with every write sent to the status subresource. */
export function patchesStatus(kind: Kind, primary: Kind, options: PatchesStatusOptions): Behaviour {
  const { names, release } = options;
  if (!names && kindId(kind) !== kindId(primary))
    throw new Error(
      `To patch the status of a ${kind.kind}, give its "names". Without them it is the primary's`,
    );

  const desired: PatchesOptions['desired'] = async (pass, needs) => {
    const patch = await options.desired(pass, needs);
    return patch && { kind: patch.kind, fields: { status: patch.status }, takeOver: patch.takeOver };
  };
  const { demands, converge, removal } = names
    ? patches(kind, { names, desired, release })
    : patchesPrimary(kind, { desired, release });
  const onStatus = (context: DependentContext): DependentContext => ({ ...context, subresource: 'status' });
  return {
    // It watches the objects, and may change only their status.
    demands: [
      ...demands.map((demand) => (demand.use ? { ...demand, verbs: [] } : demand)),
      { kind, subresource: 'status', verbs: ['patch'] },
    ],
    converge: async (context) => [await converge(onStatus(context))].flat(),
    removal: removal && { ...removal, run: (context) => removal.run(onStatus(context)) },
  };
}
