import { accessDemands } from '../dependents/access.ts';
import type { Behaviour } from '../dependents/dependent.ts';
import { external } from '../dependents/external.ts';
import { dependentsIn, handleOf, type Handle, type Needs, type RunHandle } from '../dependents/need.ts';
import { owns, ownsEach } from '../dependents/owns.ts';
import { patchesStatus } from '../dependents/patches-status.ts';
import { patches, patchesPrimary } from '../dependents/patches.ts';
import { reads, readsEach } from '../dependents/reads.ts';
import { runs } from '../dependents/runs.ts';
import { step } from '../dependents/step.ts';
import type { OptionsOf, Workflow } from './workflow.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { checkedName } from '../kinds/stored-names.ts';
import type { CommonOptions, Declared, Dependent, StatusRule } from './execution.ts';

/** A dependent in outline, for drawing a workflow. */
export interface DependentOutline {
  id: string;
  /** The method that declared it, and its kind if it has one: `owns Secret`. */
  role: string;
  needs: Needs;
  conditional: boolean;
}

/** `Workflow` without its type parameters, so that the compiler can check the class below against it. */
type Methods = {
  [Name in keyof Workflow<KubeObject>]: (...parameters: Parameters<Workflow<KubeObject>[Name]>) => unknown;
};

/** The `Workflow` that a controller's `build` is given. It checks and collects what `build` declares. */
export class Declarations implements Methods, Declared {
  readonly dependents: Dependent[] = [];
  readonly outlines: DependentOutline[] = [];
  readonly statusRules: Declared['statusRules'] = [];
  readonly conditionRules: Declared['conditionRules'] = [];
  /** The types of the dependents' conditions and of the author's own. */
  readonly conditions: string[] = [];
  readonly readableKeys: string[] = [];
  /** The reads that an external dependent's cleanup can run again. */
  readonly #repeatable = new Set<string>();
  readonly #primary: Kind;
  readonly #writesStatus: boolean;

  constructor(primary: Kind, writesStatus: boolean) {
    this.#primary = primary;
    this.#writesStatus = writesStatus;
  }

  reads(id: string, kind: Kind, options: OptionsOf<'reads'>): Handle<unknown> {
    if (!options.when && this.#areRepeatable(options.needs)) this.#repeatable.add(id);
    return this.#add(id, `reads ${kind.kind}`, options, reads(kind, options));
  }

  readsEach(id: string, kind: Kind, options: OptionsOf<'readsEach'>): Handle<unknown> {
    return this.#add(id, `readsEach ${kind.kind}`, options, readsEach(kind, options));
  }

  owns(id: string, kind: Kind, options: OptionsOf<'owns'>): Handle<unknown> {
    return this.#add(id, `owns ${kind.kind}`, options, owns(kind, this.#primary, options));
  }

  ownsEach(id: string, kind: Kind, options: OptionsOf<'ownsEach'>): Handle<unknown> {
    return this.#add(id, `ownsEach ${kind.kind}`, options, ownsEach(kind, this.#primary, options));
  }

  patches(id: string, kind: Kind, options: OptionsOf<'patches'>): Handle<unknown> {
    return this.#add(id, `patches ${kind.kind}`, options, patches(kind, this.#primary, options));
  }

  patchesPrimary(id: string, options: OptionsOf<'patchesPrimary'>): Handle<unknown> {
    return this.#add(id, 'patchesPrimary', options, patchesPrimary(this.#primary, options));
  }

  patchesStatus(id: string, kind: Kind, options: OptionsOf<'patchesStatus'>): Handle<unknown> {
    if (this.#writesStatus && !options.names)
      throw new Error(`${id} would patch the status that this controller writes itself. Use workflow.status`);
    return this.#add(id, `patchesStatus ${kind.kind}`, options, patchesStatus(kind, this.#primary, options));
  }

  runs(id: string, kind: Kind, options: OptionsOf<'runs'>): Omit<RunHandle, keyof Handle<unknown>> {
    this.#assertWritesStatus(`${id} stores its runs in status`);
    const handle = this.#add(id, `runs ${kind.kind}`, options, runs(id, kind, this.#primary, options));
    return { ...handle, lastSucceeded: () => ({ source: { type: 'lastSucceeded', dependent: id } }) };
  }

  external(id: string, options: OptionsOf<'external'>): Handle<unknown> {
    const { needs = {}, reads = {} } = options;
    if (!this.#areRepeatable(reads))
      throw new Error(
        `The "reads" of ${id} run in cleanup too, so each must be a workflow.reads with no "when", that needs only others like it`,
      );
    const twice = Object.keys(reads).find((name) => name in needs);
    if (twice) throw new Error(`${id} has "${twice}" in both its "needs" and its "reads"`);
    return this.#add(
      id,
      'external',
      { ...options, needs: { ...needs, ...reads } },
      external(id, this.#primary, options),
    );
  }

  step(id: string, options: OptionsOf<'step'>): Handle<unknown> {
    return this.#add(id, 'step', options, step(id, options));
  }

  status(needs: Needs, fields: StatusRule['fields']): void {
    this.#checkRule('Status fields', needs);
    this.statusRules.push({ needs, fields });
  }

  condition(type: string, needs: Needs, state: OptionsOf<'condition'>): void {
    this.#checkRule(`The condition ${type}`, needs);
    this.#claimCondition(type);
    const checked: typeof state = (...args) => {
      const found = state(...args);
      if (found) checkedName(found.reason, 'a reason');
      return found;
    };
    this.conditionRules.push({ needs, fields: { [type]: checked } });
  }

  nonSecretKeys(...keys: string[]): void {
    this.readableKeys.push(...keys);
  }

  #add(id: string, role: string, options: CommonOptions, behaviour: Behaviour): Handle<unknown> {
    const { needs = {}, when, ready, optional, condition = true } = options;
    if (this.#has(id)) throw new Error(`The ${this.#primary.kind} workflow has two dependents named ${id}`);
    if (condition) this.#claimCondition(id);
    else this.#assertWritesStatus(`${checkedName(id, "a dependent's id")} has "condition: false"`);
    this.#assertDeclared(id, needs);
    const demands = [...behaviour.demands, ...accessDemands(needs, this.#primary)].map((demand) => ({
      ...demand,
      optional,
    }));
    this.dependents.push({ ...behaviour, id, needs, when, ready, optional, condition, demands });
    this.outlines.push({ id, role, needs, conditional: when !== undefined });
    return handleOf(id);
  }

  #claimCondition(type: string): void {
    checkedName(type, "a dependent's id or a condition's type");
    if (type === 'Ready')
      throw new Error('The runtime writes the condition Ready. Choose a name other than Ready');
    if (this.conditions.includes(type))
      throw new Error(`The ${this.#primary.kind} workflow has two conditions named ${type}`);
    this.conditions.push(type);
  }

  #checkRule(subject: string, needs: Needs): void {
    this.#assertWritesStatus(`${subject} cannot be stored`);
    if (dependentsIn(needs).length < Object.keys(needs).length)
      throw new Error(`${subject} cannot use "access": read in a dependent`);
    this.#assertDeclared(subject, needs);
  }

  #assertWritesStatus(problem: string): void {
    if (!this.#writesStatus)
      throw new Error(`${problem}: this controller writes no status on a ${this.#primary.kind}`);
  }

  #areRepeatable(needs: Needs = {}): boolean {
    return Object.values(needs).every(
      ({ source }) => source.type === 'output' && this.#repeatable.has(source.dependent),
    );
  }

  #assertDeclared(user: string, needs: Needs): void {
    const undeclared = dependentsIn(needs).find((id) => !this.#has(id));
    if (undeclared) throw new Error(`${user} needs ${undeclared}, which belongs to another workflow`);
  }

  #has(id: string): boolean {
    return this.dependents.some((dependent) => dependent.id === id);
  }
}
