import type { Kind } from '../kinds/kind.ts';
import type { Outcome } from '../outcome/outcome.ts';

/** Something that a dependent must have before it runs, and gets as an argument. */
export interface Need<out O = unknown> {
  readonly source:
    | { type: 'output' | 'optional' | 'outcome' | 'lastSucceeded'; dependent: string }
    | { type: 'access'; kind: Kind; verbs: Verb[] };
  /** Carries the value's type for the compiler. Never set. */
  readonly yields?: { value: O };
}

/** What a step can do with a kind: see `Access`. */
export type Verb = 'get' | 'list' | 'apply' | 'patch' | 'delete' | 'deleteUnowned';

/** A dependent, as later ones name it. As a need it yields the dependent's output, once that is ready. */
export interface Handle<out O> extends Need<O> {
  /** Yields `undefined` while the dependent is switched off, instead of switching off what needs it. */
  optional(): Need<O | undefined>;
  /** Yields however the dependent ended. It never blocks. */
  outcome(): Need<Outcome<O>>;
}

/** A `runs` dependent. As a need it yields its key, once the Job for that key has succeeded. */
export interface RunHandle extends Handle<string> {
  /**
   * Yields the key of the last run that succeeded, even while a newer one is running or has failed. It blocks only
   * before the first success, and yields `undefined` while the dependent is switched off.
   */
  lastSucceeded(): Need<string | undefined>;
}

/** Needs by the names that a callback knows them under. */
export type Needs = Record<string, Need>;

/** What some needs yield, without their types. */
export type Values = Record<string, unknown>;

/** What some needs yield. */
export type NeedValues<N extends Needs> = { [Name in keyof N]: NonNullable<N[Name]['yields']>['value'] } & {};

export function handleOf<O>(dependent: string): Handle<O> {
  return {
    source: { type: 'output', dependent },
    optional: () => ({ source: { type: 'optional', dependent } }),
    outcome: () => ({ source: { type: 'outcome', dependent } }),
  };
}

/** The dependents that some needs name. */
export function dependentsIn(needs: Needs): string[] {
  return Object.values(needs).flatMap(({ source }) => (source.type === 'access' ? [] : [source.dependent]));
}
