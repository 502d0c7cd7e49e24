import { accessDemands } from '../dependents/access.ts';
import type { Behaviour } from '../dependents/dependent.ts';
import { external, type AnyExternalOptions } from '../dependents/external.ts';
import { dependentsIn, handleOf, type Handle, type Need, type Needs } from '../dependents/need.ts';
import type { OwnsEachOptions, OwnsOptions } from '../dependents/owns-options.ts';
import { owns, ownsEach } from '../dependents/owns.ts';
import { patchesStatus, type PatchesStatusOptions } from '../dependents/patches-status.ts';
import {
  patches,
  patchesPrimary,
  type PatchesOptions,
  type PatchesPrimaryOptions,
} from '../dependents/patches.ts';
import { reads, readsEach, type ReadsEachOptions, type ReadsOptions } from '../dependents/reads.ts';
import { runHandleOf, runs, type RunHandle, type RunsOptions } from '../dependents/runs.ts';
import { step, type StepOptions } from '../dependents/step.ts';
import type { Kind } from '../kinds/kind.ts';
import { checkedName } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { GaugeRule } from '../report/gauges.ts';
import type { Measure } from '../telemetry/author-metrics.ts';
import type { Alert } from './alert.ts';
import { areRepeatable, kindsReadBy, readAgain } from './cleanup-reads.ts';
import type { CommandOptions } from './command.ts';
import type { CommonOptions, Declared, StatusRule } from './declared.ts';
import type { Workflow } from './workflow.ts';

/** The `Workflow` that a controller's `build` is given. It checks and collects what `build` declares. */
export class Declarations implements Record<keyof Workflow<KubeObject>, unknown> {
  readonly declared: Declared = {
    dependents: [],
    statusRules: [],
    conditionRules: [],
    gauges: [],
    commands: [],
    alerts: [],
    conditions: [],
    formerIds: [],
    nonSecretKeys: [],
  };
  readonly #primary: Kind;
  readonly #writesStatus: boolean;
  readonly #plan: true | undefined;

  constructor(primary: Kind, { writesStatus, plan }: { writesStatus: boolean; plan: true | undefined }) {
    this.#primary = primary;
    this.#writesStatus = writesStatus;
    this.#plan = plan;
  }

  reads(id: string, kind: Kind, options: ReadsOptions): Handle<unknown> {
    return this.#add(id, `reads ${kind.kind}`, options, reads(kind, options));
  }

  readsEach(id: string, kind: Kind, options: ReadsEachOptions): Handle<unknown> {
    return this.#add(id, `readsEach ${kind.kind}`, options, readsEach(kind, options));
  }

  owns(id: string, kind: Kind, options: OwnsOptions): Handle<unknown> {
    return this.#add(id, `owns ${kind.kind}`, options, owns(kind, this.#primary, options));
  }

  ownsEach(id: string, kind: Kind, options: OwnsEachOptions): Handle<unknown> {
    return this.#add(id, `ownsEach ${kind.kind}`, options, ownsEach(kind, this.#primary, options));
  }

  patches(id: string, kind: Kind, options: PatchesOptions): Handle<unknown> {
    return this.#add(id, `patches ${kind.kind}`, options, patches(kind, options));
  }

  patchesPrimary(id: string, options: PatchesPrimaryOptions): Handle<unknown> {
    return this.#add(id, 'patchesPrimary', options, patchesPrimary(this.#primary, options));
  }

  patchesStatus(id: string, kind: Kind, options: PatchesStatusOptions): Handle<unknown> {
    if (this.#writesStatus && !options.names)
      throw new Error(`${id} would patch the status that this controller writes itself. Use workflow.status`);
    return this.#add(id, `patchesStatus ${kind.kind}`, options, patchesStatus(kind, this.#primary, options));
  }

  runs(id: string, kind: Kind, options: RunsOptions): RunHandle {
    this.#assertWritesStatus(`${id} stores its runs in status`);
    this.#add(id, `runs ${kind.kind}`, options, runs(id, kind, this.#primary, options));
    return runHandleOf(id);
  }

  external(id: string, options: AnyExternalOptions): Handle<unknown> {
    const { needs = {}, reads = {} } = options;
    const { dependents } = this.declared;
    if (!areRepeatable(reads, dependents))
      throw new Error(
        `The "reads" of ${id} run in cleanup too, so each must be an access, or a reads or readsEach with no "when" that needs only others like it`,
      );
    const twice = Object.keys(reads).find((name) => name in needs);
    if (twice) throw new Error(`${id} has "${twice}" in both its "needs" and its "reads"`);
    const behaviour = external(
      id,
      { ...options, plan: options.plan ?? this.#plan },
      {
        readAgain: (context) => readAgain(context, reads, dependents),
        readKinds: kindsReadBy(reads, dependents).filter(
          ({ namespaced }) => namespaced && this.#primary.namespaced,
        ),
        writesStatus: this.#writesStatus,
        fieldsShowingIt: () => this.#fieldsThatNeed(id),
      },
    );
    return this.#add(id, 'external', { ...options, needs: { ...needs, ...reads } }, behaviour);
  }

  step(id: string, options: StepOptions): Handle<unknown> {
    return this.#add(id, 'step', options, step(id, { ...options, plan: options.plan ?? this.#plan }));
  }

  status(needs: Needs, fields: StatusRule['fields']): void {
    this.#checkRule('Status fields', needs);
    const twice = Object.keys(fields).find((name) =>
      this.declared.statusRules.some((rule) => Object.hasOwn(rule.fields, name)),
    );
    if (twice)
      throw new Error(
        `The ${this.#primary.kind} workflow has two rules for status.${twice}, and one would undo the other. Write one, with optional() or outcome() in its needs`,
      );
    this.declared.statusRules.push({ needs, fields });
  }

  condition(type: string, needs: Needs, state: Declared['conditionRules'][number]['fields'][string]): void {
    this.#checkRule(`The condition ${type}`, needs);
    this.#claimCondition(type);
    const checked: typeof state = (...args) => {
      const found = state(...args);
      if (found) checkedName(found.reason, 'a reason');
      return found;
    };
    this.declared.conditionRules.push({ needs, fields: { [type]: checked } });
  }

  gauge(measure: Measure, valueOf: GaugeRule['valueOf']): void {
    if (this.declared.gauges.some((rule) => rule.measure.name === measure.name))
      throw new Error(`The ${this.#primary.kind} workflow has two gauges named ${measure.name}. Keep one`);
    this.declared.gauges.push({ measure, valueOf });
  }

  alert(alert: Alert): void {
    this.declared.alerts.push(alert);
  }

  command(name: string, options: CommandOptions): void {
    this.declared.commands.push({ ...options, name });
  }

  nonSecretKeys(...keys: string[]): void {
    this.declared.nonSecretKeys.push(...keys);
  }

  #add(id: string, role: string, options: CommonOptions, behaviour: Behaviour): Handle<unknown> {
    const { needs = {}, when, ready, optional, formerly, showInPlan, condition = true } = options;
    if (this.#has(id) || this.declared.formerIds.includes(id))
      throw new Error(`The ${this.#primary.kind} workflow has two dependents named ${id}`);
    if (condition) this.#claimCondition(id);
    else this.#assertWritesStatus(`${checkedName(id, "a dependent's id")} has "condition: false"`);
    this.#assertDeclared(id, needs);
    if (formerly !== undefined) this.#claimFormerId(formerly, id);
    const demands = [...behaviour.demands, ...accessDemands(needs, this.#primary)].map((demand) => ({
      ...demand,
      optional,
    }));
    // Renaming a field manager is a patch of the object itself, even if the dependent writes only its status.
    if (formerly)
      demands.push(
        ...demands
          .filter(({ use }) => use?.startsWith('patched'))
          .map(({ kind }) => ({ kind, verbs: ['patch'], optional })),
      );
    const after = dependentsIn(needs);
    this.declared.dependents.push({
      ...behaviour,
      id,
      role,
      needs,
      after,
      when,
      ready,
      optional,
      condition,
      formerly,
      ...(showInPlan && { showInPlan }),
      demands,
    });
    return handleOf(id);
  }

  #claimFormerId(formerly: string, id: string): void {
    const { formerIds } = this.declared;
    if (
      formerly === id ||
      this.#has(formerly) ||
      formerIds.includes(checkedName(formerly, "a dependent's id"))
    )
      throw new Error(`${id} cannot take over from ${formerly}, because that id is still in use`);
    formerIds.push(formerly);
  }

  #fieldsThatNeed(id: string): string[] {
    const needsIt = ({ source }: Need): boolean =>
      source.type === 'dependent' && source.dependent === id && !source.weaken;
    return this.declared.statusRules
      .filter(({ needs }) => Object.values(needs).some(needsIt))
      .flatMap(({ fields }) => Object.keys(fields));
  }

  #claimCondition(type: string): void {
    checkedName(type, "a dependent's id or a condition's type");
    if (type === 'Ready')
      throw new Error('The runtime writes the condition Ready. Choose a name other than Ready');
    if (this.declared.conditions.includes(type))
      throw new Error(`The ${this.#primary.kind} workflow has two conditions named ${type}`);
    this.declared.conditions.push(type);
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

  #assertDeclared(user: string, needs: Needs): void {
    const undeclared = dependentsIn(needs).find((id) => !this.#has(id));
    if (undeclared) throw new Error(`${user} needs ${undeclared}, which belongs to another workflow`);
  }

  #has(id: string): boolean {
    return this.declared.dependents.some((dependent) => dependent.id === id);
  }
}
