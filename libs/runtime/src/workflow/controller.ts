import type { ControllerOptions, Definition, Demand } from '../controller/definition.ts';
import { isCustom } from '../kinds/custom-resource.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { milliseconds } from '../time/duration.ts';
import { accessDemands } from './access.ts';
import { ask, type AnyCallback, type Behaviour } from './dependent.ts';
import { Execution, type Dependent, type StatusRule } from './execution.ts';
import { external } from './external.ts';
import { dependentsIn, handleOf, type Handle, type Needs } from './need.ts';
import { owns, ownsEach } from './owns.ts';
import { patches, patchesPrimary } from './patches.ts';
import { reads, readsEach } from './reads.ts';
import type { Workflow } from './workflow.ts';

/** A dependent in outline, for drawing a workflow. */
export interface DependentOutline {
  id: string;
  /** The method that declared it, and its kind if it has one: `owns Secret`. */
  role: string;
  needs: Needs;
  conditional: boolean;
}

/** A kind with its workflow. List it in an operator's `controllers`. */
export interface Controller {
  readonly name: string;
  readonly kind: Kind;
  readonly dependents: readonly DependentOutline[];
  /** @internal */
  readonly definition: Definition;
}

type CommonOptions = Partial<Pick<Dependent, 'needs' | 'when' | 'ready'>>;

/** Declares a controller. `build` runs once, at once, and only declares: its callbacks run in passes. */
export function controller<P extends KubeObject>(
  kind: Kind<P>,
  build: (workflow: Workflow<P>) => void,
  options: ControllerOptions = {},
): Controller {
  const { name = kind.kind.toLowerCase(), writesStatus = isCustom(kind), minInterval, maxInterval } = options;
  if (writesStatus && !isCustom(kind))
    throw new Error(`Status is written only on a customResource, and ${kind.kind} is none`);
  for (const interval of [minInterval, maxInterval]) if (interval !== undefined) milliseconds(interval);

  const declarations = new Declarations(kind, writesStatus);
  // From here on the runtime treats all kinds and callbacks alike. `Workflow` is what checks their types.
  build(declarations as unknown as Workflow<P>);
  const { dependents, outlines, rules } = declarations;

  const demands: Demand[] = [{ kind, use: options.select ? 'selected' : 'primary', verbs: [] }];
  if (writesStatus) demands.push({ kind, subresource: 'status', verbs: ['patch'] });
  const definition: Definition = {
    name,
    kind,
    options,
    writesStatus,
    demands: [...demands, ...dependents.flatMap((dependent) => dependent.demands)],
    patchesOnPrimary: dependents.filter(({ releases }) => releases === 'primary').map(({ id }) => id),
    reconcile: (pass, primary) => new Execution(pass, primary).reconcile(dependents, rules),
    cleanUp: (pass, primary) => new Execution(pass, primary).removeAll(dependents),
    release: (pass, primary) => new Execution(pass, primary).release(dependents),
  };
  return { name, kind, dependents: outlines, definition };
}

/** The `Workflow` that `build` is given. */
class Declarations implements Record<keyof Workflow<never>, unknown> {
  readonly dependents: Dependent[] = [];
  readonly outlines: DependentOutline[] = [];
  readonly rules: StatusRule[] = [];
  readonly #primary: Kind;
  readonly #writesStatus: boolean;

  constructor(primary: Kind, writesStatus: boolean) {
    this.#primary = primary;
    this.#writesStatus = writesStatus;
  }

  reads(id: string, kind: Kind, options: CommonOptions & Parameters<typeof reads>[1]): Handle<unknown> {
    return this.#add(id, `reads ${kind.kind}`, options, reads(kind, options));
  }

  readsEach(
    id: string,
    kind: Kind,
    options: CommonOptions & Parameters<typeof readsEach>[1],
  ): Handle<unknown> {
    return this.#add(id, `readsEach ${kind.kind}`, options, readsEach(kind, options));
  }

  owns(id: string, kind: Kind, options: CommonOptions & Parameters<typeof owns>[2]): Handle<unknown> {
    return this.#add(id, `owns ${kind.kind}`, options, owns(kind, this.#primary, options));
  }

  ownsEach(id: string, kind: Kind, options: CommonOptions & Parameters<typeof ownsEach>[2]): Handle<unknown> {
    return this.#add(id, `ownsEach ${kind.kind}`, options, ownsEach(kind, this.#primary, options));
  }

  patches(id: string, kind: Kind, options: CommonOptions & Parameters<typeof patches>[2]): Handle<unknown> {
    return this.#add(id, `patches ${kind.kind}`, options, patches(kind, this.#primary, options));
  }

  patchesPrimary(id: string, options: CommonOptions & Parameters<typeof patchesPrimary>[1]): Handle<unknown> {
    return this.#add(id, 'patchesPrimary', options, patchesPrimary(this.#primary, options));
  }

  external(id: string, options: CommonOptions & Parameters<typeof external>[1]): Handle<unknown> {
    return this.#add(id, 'external', options, external(this.#primary, options));
  }

  step(id: string, options: CommonOptions & { run: AnyCallback<unknown> }): Handle<unknown> {
    return this.#add(id, 'step', options, { demands: [], converge: (turn) => ask(turn, options.run, {}) });
  }

  status(needs: Needs, fields: StatusRule['fields']): void {
    if (!this.#writesStatus) throw new Error(`This controller writes no status on a ${this.#primary.kind}`);
    if (dependentsIn(needs).length < Object.keys(needs).length)
      throw new Error('Status fields cannot use "access": read in a dependent');
    this.#assertDeclared('status', needs);
    this.rules.push({ needs, fields });
  }

  #add(
    id: string,
    role: string,
    { needs = {}, when, ready }: CommonOptions,
    behaviour: Behaviour,
  ): Handle<unknown> {
    if (!/^[A-Z][A-Za-z0-9]{0,39}$/.test(id) || id === 'Ready') {
      throw new Error(
        `"${id}" cannot name a dependent's condition: use up to 40 letters and digits in PascalCase, other than Ready`,
      );
    }
    if (this.#has(id)) throw new Error(`The ${this.#primary.kind} workflow has two dependents named ${id}`);
    this.#assertDeclared(id, needs);
    const demands = [...behaviour.demands, ...accessDemands(needs, this.#primary)];
    this.dependents.push({ ...behaviour, id, needs, when, ready, demands });
    this.outlines.push({ id, role, needs, conditional: when !== undefined });
    return handleOf(id);
  }

  #assertDeclared(user: string, needs: Needs): void {
    const stranger = dependentsIn(needs).find((id) => !this.#has(id));
    if (stranger) throw new Error(`${user} needs ${stranger}, which belongs to another workflow`);
  }

  #has(id: string): boolean {
    return this.dependents.some((dependent) => dependent.id === id);
  }
}
