import type { Demand } from '../dependents/dependent.ts';
import { isCustom } from '../kinds/custom-resource.ts';
import { kindId, type Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { milliseconds } from '../time/duration.ts';
import { Declarations } from '../workflow/declarations.ts';
import type { Workflow } from '../workflow/workflow.ts';
import type { ControllerOptions, Definition } from './definition.ts';
import { usesFinalizer } from './lifecycle.ts';

/** A kind with its workflow. List it in an operator's `controllers`. */
export interface Controller {
  readonly name: string;
  readonly kind: Kind;
  /** @internal */
  readonly definition: Definition;
}

/** Declares a controller. `build` runs once, at once, and only declares: its callbacks run in passes. */
export function controller<P extends KubeObject>(
  kind: Kind<P>,
  build: (workflow: Workflow<P>) => void,
  options: ControllerOptions<NoInfer<P>> = {},
): Controller {
  const { name = kind.kind.toLowerCase(), writesStatus = isCustom(kind) } = options;
  if (writesStatus && !isCustom(kind))
    throw new Error(`Status is written only on a customResource, and ${kind.kind} is none`);
  if (options.select && options.workerGroup)
    throw new Error('"workerGroup" needs whole primaries, and with "select" only their metadata is watched');
  for (const interval of [options.minInterval, options.maxInterval])
    if (interval !== undefined) milliseconds(interval);

  const declarations = new Declarations(kind, { writesStatus, plan: options.plan });
  // From here on the runtime treats all kinds and callbacks alike. `Workflow` is what checks their types.
  build(declarations as unknown as Workflow<P>);
  const { dependents } = declarations.declared;

  const demands: Demand[] = [{ kind, use: options.select ? 'selected' : 'primary', verbs: [] }];
  const definition: Definition = {
    ...declarations.declared,
    name,
    kind,
    options: options as ControllerOptions,
    writesStatus,
    select: options.select,
    demands,
    statusFields: Object.fromEntries(dependents.flatMap((each) => Object.entries(each.statusFields ?? {}))),
  };
  if (writesStatus) demands.push({ kind, subresource: 'status', verbs: ['patch'] });
  if (usesFinalizer(definition)) demands.push({ kind, verbs: ['patch'] });
  demands.push(...dependents.flatMap((dependent) => dependent.demands));
  refuseContradictions(definition);
  return { name, kind, definition };
}

/** Throws for an option that could not take effect in this workflow. */
function refuseContradictions({
  kind: primary,
  options,
  dependents,
  demands,
  statusFields,
}: Definition): void {
  const ownsObjects = dependents.some(({ removal }) => removal?.kind && removal.of !== 'fields of others');
  if (options.orderedDeletion && !ownsObjects)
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
  const taken = Object.keys(statusFields).find((field) => field in declared);
  if (taken)
    throw new Error(`The runtime needs status.${taken} of a ${primary.kind} for itself. Rename that field`);
}
