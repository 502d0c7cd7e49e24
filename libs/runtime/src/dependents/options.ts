/** The options that all kinds of dependent share. Each kind's own are in its file. */
import type { Pass } from '../pass/pass.ts';
import type { Needs, NeedValues } from './need.ts';

/** The needs of a dependent that has none. */
// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- no key may be asked of it
export type NoNeeds = Record<never, never>;

/** What `when` returned, given that the dependent is switched on. */
export interface SwitchedOn<W> {
  readonly when: Exclude<W, false | undefined>;
}

/** A dependent's callback. `Extra` is what its kind of dependent adds to the pass. */
export type Callback<P, N extends Needs, W, Result, Extra = unknown> = (
  pass: Pass<P> & SwitchedOn<W> & Extra,
  needs: NeedValues<N>,
) => Result | Promise<Result>;

/** What every dependent can have. For types to be inferred, write `when` first and `ready` last. */
export interface DependentOptions<P, N extends Needs, W, Output> {
  /** It runs only when all of these are ready, and gets what they yield. Default: none. */
  needs?: N;
  /** While this returns `false` or `undefined`, it and whatever needs it are removed. Default: always on. */
  when?: (pass: Pass<P>, needs: NeedValues<N>) => W | Promise<W>;
  /** Returns `true` or what it is waiting for, or calls `wait`. Default: ready as soon as it has an output. */
  ready?: (output: NoInfer<Output>) => true | string;
  /**
   * Its kinds may be missing from the cluster. It then waits, naming the CRD, but only while it is switched on.
   * Default `false`: the controller does not start without them.
   */
  optional?: boolean;
  /** `false` gives it no condition of its own. Ready still shows why it is not ready. Default `true`. */
  condition?: boolean;
  /**
   * A plan prints no value from a dependent that needs a Secret, directly or not. `true` says that neither its writes nor
   * its output give one away. A function allows only some of its writes, by their paths. Default: none is allowed.
   */
  showInPlan?: true | ((path: string) => boolean);
  /** Its id in an earlier version of the operator. It takes over that one's objects, fields and runs. Default: none. */
  formerly?: string;
}
