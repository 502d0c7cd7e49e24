import type { z } from 'zod';
import type { Demand } from '../controller/definition.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { resultOfThrown, runCallback, wait } from '../outcome/halt.ts';
import type { Pass } from '../pass/pass.ts';
import type { Needs, Values } from './need.ts';

/** What one dependent works with in one pass. */
export interface DependentContext {
  pass: ActivePass;
  /** The pass as the author's callbacks get it. */
  callbackPass: Pass<KubeObject>;
  /** The dependent's field manager. */
  manager: string;
  /** What its needs yielded, and what its `when` returned. Neither is there during removal. */
  needs?: Values;
  when?: unknown;
  /** Runs some `reads` dependents and returns their outputs, for a removal, which has no needs. */
  readAgain: (reads: Needs, onMissing: (address: Address) => void) => Promise<Values>;
  /** Is told of an object that a `reads` dependent cannot find. */
  onMissing?: (address: Address) => void;
  /** Set if its patches go to an object's status. */
  subresource?: 'status';
}

/** What one kind of dependent does. The workflow's graph decides when. */
export interface Behaviour {
  demands: Demand[];
  /** Brings the dependent to its desired state, and returns its output. */
  converge: (context: DependentContext) => Promise<unknown>;
  /** Resolves when the dependent is really gone. Default: there is nothing to remove. */
  remove?: (context: DependentContext) => Promise<void>;
  /** The kind from which `remove` removes things. */
  removes?: Kind | undefined;
  /** Runs in each pass in which it is switched off, before the dependents that need it. Default: nothing. */
  switchOff?: (context: DependentContext) => Promise<void>;
  /** True if no watch reports its changes, so that it is checked every `--poll-interval`. */
  polled?: boolean;
  /** Set if removing it releases patched fields: those on the primary, or those on other objects. */
  releases?: 'primary' | 'others';
  /** True if Kubernetes' garbage collector cannot remove it, so that the primary needs a finalizer. */
  needsFinalizer?: boolean;
  /** Fields that it keeps in the primary's status. */
  statusFields?: z.ZodRawShape;
}

/** Calls one of the dependent's callbacks, with `extra` added to the pass. */
export function invoke<Result, Extra extends object>(
  { callbackPass, needs = {}, when }: DependentContext,
  callback: (pass: Pass<KubeObject> & { when: unknown } & Extra, needs: Values) => Result | Promise<Result>,
  extra: Extra,
): Promise<Result> {
  return runCallback(() => callback({ ...callbackPass, when, ...extra }, needs));
}

/** Ends a dependent that cannot be run in a plan. Its output is unknown too, so whatever needs it does not run. */
export function cannotPlan({ pass }: DependentContext, name: string): never {
  pass.unplanned.push(name);
  return wait(`What ${name} would do is unknown, because it has no "plan"`);
}

/** Does the work for every item, even after one has thrown. Then throws the most urgent of the problems. */
export async function forEach<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const problems: unknown[] = [];
  for (const item of items) {
    try {
      results.push(await runCallback(() => work(item)));
    } catch (error) {
      problems.push(error);
    }
  }
  if (problems.length === 0) return results;
  throw problems.reduce((first, other) => (urgencyOf(other) > urgencyOf(first) ? other : first));
}

/** A problem that needs another pass must not hide behind one that only waits for a change. */
function urgencyOf(problem: unknown): number {
  const { outcome, recheck } = resultOfThrown(problem);
  return outcome.state === 'failed' ? 3 : [undefined, 'soon', 'outdated'].indexOf(recheck);
}
