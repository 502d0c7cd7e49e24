import type { ControllerOptions, Definition, Demand } from './definition.ts';
import type { Workflow } from '../workflow/workflow.ts';
import { isCustom } from '../kinds/custom-resource.ts';
import { kindId, type Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { milliseconds } from '../time/duration.ts';
import { Declarations, type DependentOutline } from '../workflow/declarations.ts';
import { Execution, type Dependent } from '../workflow/execution.ts';

/** A kind with its workflow. List it in an operator's `controllers`. */
export interface Controller {
  readonly name: string;
  readonly kind: Kind;
  readonly dependents: readonly DependentOutline[];
  /** @internal */
  readonly definition: Definition;
}

/** Declares a controller. `build` runs once, at once, and only declares: its callbacks run in passes. */
export function controller<P extends KubeObject>(
  kind: Kind<P>,
  build: (workflow: Workflow<P>) => void,
  options: ControllerOptions<NoInfer<P>> = {},
): Controller {
  const { name = kind.kind.toLowerCase(), writesStatus = isCustom(kind), orderedDeletion = false } = options;
  if (writesStatus && !isCustom(kind))
    throw new Error(`Status is written only on a customResource, and ${kind.kind} is none`);
  if (options.select && options.workerGroup)
    throw new Error('"workerGroup" needs whole primaries, and with "select" only their metadata is watched');
  for (const interval of [options.minInterval, options.maxInterval])
    if (interval !== undefined) milliseconds(interval);

  const declarations = new Declarations(kind, writesStatus);
  // From here on the runtime treats all kinds and callbacks alike. `Workflow` is what checks their types.
  build(declarations as unknown as Workflow<P>);
  const { dependents, outlines } = declarations;

  const demands: Demand[] = [{ kind, use: options.select ? 'selected' : 'primary', verbs: [] }];
  if (writesStatus) demands.push({ kind, subresource: 'status', verbs: ['patch'] });
  if (orderedDeletion) demands.push({ kind, verbs: ['patch'] });
  demands.push(...dependents.flatMap((dependent) => dependent.demands));
  const statusFields = Object.fromEntries(
    dependents.flatMap((each) => Object.entries(each.statusFields ?? {})),
  );
  refuseContradictions(kind, dependents, demands, orderedDeletion);
  const needsFinalizer = orderedDeletion || dependents.some((dependent) => dependent.needsFinalizer);

  const definition: Definition = {
    name,
    kind,
    options: options as ControllerOptions,
    writesStatus,
    statusFields,
    select: options.select,
    conditions: declarations.conditions,
    nonSecretKeys: declarations.readableKeys,
    demands,
    patchesOnPrimary: dependents.filter(({ releases }) => releases === 'primary').map(({ id }) => id),
    async reconcile(pass, primary) {
      // Cleanup always removes dependents in reverse order. The finalizer makes sure that it runs.
      if (orderedDeletion) await pass.primary.setFinalizer(true);
      return new Execution(declarations, pass, primary).reconcile();
    },
    cleanUp: (pass, primary) => new Execution(declarations, pass, primary).removeAll(),
    release: (pass, primary) => new Execution(declarations, pass, primary).release(needsFinalizer),
  };
  return { name, kind, dependents: outlines, definition };
}

/** Throws for an option that could not take effect in this workflow. */
function refuseContradictions(
  primary: Kind,
  dependents: Dependent[],
  demands: Demand[],
  orderedDeletion: boolean,
): void {
  if (orderedDeletion && !dependents.some(({ removes, releases }) => removes && !releases))
    throw new Error(
      `The ${primary.kind} workflow has no owns, ownsEach or runs, so "orderedDeletion" has no effect`,
    );

  const required = demands.filter(({ optional }) => !optional).map(({ kind }) => kindId(kind));
  const isRequired = ({ kind }: Demand): boolean => required.includes(kindId(kind));
  const needlesslyOptional = dependents.find(
    (dependent) => dependent.optional && dependent.demands.every(isRequired),
  );
  if (needlesslyOptional) {
    throw new Error(
      `The controller needs every kind that ${needlesslyOptional.id} uses anyway, so "optional" has no effect. To switch it off, use "when"`,
    );
  }

  const declared = isCustom(primary) ? (primary.schema.status?.shape ?? {}) : {};
  const taken = dependents
    .flatMap(({ statusFields = {} }) => Object.keys(statusFields))
    .find((field) => field in declared);
  if (taken)
    throw new Error(`The runtime needs status.${taken} of a ${primary.kind} for itself. Rename that field`);
}
