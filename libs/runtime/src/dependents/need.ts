import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { absent, waiting, type Outcome } from '../outcome/outcome.ts';

/** Something that a dependent must have before it runs, and gets as an argument. */
export interface Need<out O = unknown> {
  readonly source: DependentSource | AccessSource | FactSource;
  /** Carries the value's type for the compiler. Never set. */
  readonly yields?: { value: O };
}

/** A need for some verbs on a kind. The runtime meets it at any time. */
export interface AccessSource {
  type: 'access';
  kind: Kind;
  verbs: Verb[];
}

/** A need for a function that fetches one fact. The runtime meets it at any time. */
export interface FactSource {
  type: 'namespaceUid' | 'digestKey';
}

/** A need that names another dependent. */
export interface DependentSource {
  type: 'dependent';
  dependent: string;
  /** For a weaker need: turns the dependent's outcome into the one that counts for whoever needs it. */
  weaken?: (outcome: Outcome, primary: KubeObject) => Outcome;
}

/** What a step can do with a kind: see `Access`. */
export type Verb = 'get' | 'getOwned' | 'list' | 'create' | 'apply' | 'patch' | 'delete' | 'deleteUnowned';

/** A dependent, as later ones name it. As a need it yields the dependent's output, once that is ready. */
export interface Handle<out O> extends Need<O> {
  /** Yields `undefined` while the dependent is switched off, instead of switching off what needs it. */
  optional(): Need<O | undefined>;
  /** Yields its output even while its `ready` check is unmet. */
  output(): Need<O>;
  /** Yields however the dependent ended. It never blocks. */
  outcome(): Need<Outcome<O>>;
}

/** Needs by the names that a callback knows them under. */
export type Needs = Record<string, Need>;

/** What some needs yield, without their types. */
export type Values = Record<string, unknown>;

/** What some needs yield. */
export type NeedValues<N extends Needs> = { [Name in keyof N]: NonNullable<N[Name]['yields']>['value'] } & {};

export function handleOf<O>(dependent: string): Handle<O> {
  return {
    source: { type: 'dependent', dependent },
    optional: () =>
      weakNeed(dependent, (outcome) => (outcome.state === 'absent' ? yielding(undefined) : outcome)),
    output: () => weakNeed(dependent, (outcome) => ('value' in outcome ? yielding(outcome.value) : outcome)),
    outcome: () => weakNeed(dependent, yielding),
  };
}

export function weakNeed<O>(dependent: string, weaken: DependentSource['weaken']): Need<O> {
  return { source: { type: 'dependent', dependent, weaken } };
}

export function yielding(value: unknown): Outcome {
  return { state: 'ready', value };
}

/** The dependents that some needs name. */
export function dependentsIn(needs: Needs): string[] {
  return Object.values(needs).flatMap(({ source }) =>
    source.type === 'dependent' ? [source.dependent] : [],
  );
}

/**
 * The values of the needs that name dependents, or why there are none. Absence outranks waiting. With `anyOutput`, a
 * dependent also yields its output while its `ready` check is unmet.
 */
export function resolve(
  needs: Needs,
  outcomes: ReadonlyMap<string, Outcome>,
  primary: KubeObject,
  { anyOutput = false } = {},
): Outcome<Values> {
  const values: Values = {};
  let blockedBy: string | undefined;
  for (const [name, { source }] of Object.entries(needs)) {
    if (source.type !== 'dependent') continue;
    const ended = outcomes.get(source.dependent) ?? absent;
    const outcome = source.weaken?.(ended, primary) ?? ended;
    if (outcome.state === 'absent') return absent;
    if (outcome.state === 'ready' || (anyOutput && 'value' in outcome)) values[name] = outcome.value;
    else blockedBy ??= source.dependent;
  }
  return blockedBy
    ? { ...waiting(`Waiting for ${blockedBy}`), blockedBy }
    : { state: 'ready', value: values };
}
