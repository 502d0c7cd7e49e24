import { kindId, type Kind } from '../kinds/kind.ts';
import type { Behaviour, DependentContext } from './dependent.ts';
import { patches, patchesPrimary } from './patches.ts';
import type { OptionsOf } from '../workflow/workflow.ts';

/** `patches` or `patchesPrimary`, with every write sent to the status subresource. */
export function patchesStatus(kind: Kind, primary: Kind, options: OptionsOf<'patchesStatus'>): Behaviour {
  const { names, release } = options;
  if (!names && kindId(kind) !== kindId(primary))
    throw new Error(
      `To patch the status of a ${kind.kind}, give its "names". Without them it is the primary's`,
    );

  const desired: OptionsOf<'patches'>['desired'] = async (pass, needs) => {
    const patch = await options.desired(pass, needs);
    return patch && { kind: patch.kind, fields: { status: patch.status }, takeOver: patch.takeOver };
  };
  const { demands, converge, remove, removes, releases } = names
    ? patches(kind, primary, { names, desired, release })
    : patchesPrimary(kind, { desired, release });
  const onStatus = (context: DependentContext): DependentContext => ({ ...context, subresource: 'status' });
  return {
    // It watches the objects, and may change only their status.
    demands: [
      ...demands.map((demand) => (demand.use ? { ...demand, verbs: [] } : demand)),
      { kind, subresource: 'status', verbs: ['patch'] },
    ],
    releases,
    removes,
    converge: async (context) => [await converge(onStatus(context))].flat(),
    remove: remove && ((context) => remove(onStatus(context))),
  };
}
