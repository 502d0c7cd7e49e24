import type { ActivePass } from '../controller/active-pass.ts';
import type { Demand } from '../controller/definition.ts';
import { call, outcomeOf } from '../controller/outcome.ts';
import type { Pass } from '../controller/pass.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { Values } from './graph.ts';

/** One dependent's turn in one pass. */
export interface Turn {
  pass: ActivePass;
  /** The pass as authors see it. */
  view: Pass<KubeObject>;
  /** The dependent's field manager. */
  manager: string;
  /** What its needs yielded, and what its `when` returned. Neither is there during removal. */
  needs?: Values;
  when?: unknown;
}

/** An author's callback, with the types that `Workflow` has checked taken off. */
export type AnyCallback<Result, Extra = unknown> = (
  pass: Pass<KubeObject> & Extra,
  needs: Values,
) => Result | Promise<Result>;

/** What one kind of dependent does. The graph decides when. */
export interface Behaviour {
  demands: Demand[];
  /** Makes the dependent so, and gives its output. */
  converge: (turn: Turn) => Promise<unknown>;
  /** Resolves when the dependent is really gone. Default: there is nothing to remove. */
  remove?: (turn: Turn) => Promise<void>;
  /** No watch tells of its changes. */
  polled?: boolean;
  /** Whose fields it gives back when it is removed. */
  releases?: 'primary' | 'others';
}

/** Calls one of the dependent's callbacks. */
export function ask<Result, Extra extends object>(
  { view, needs = {}, when }: Turn,
  callback: AnyCallback<Result, Extra>,
  extra: Extra,
): Promise<Result> {
  return call(() => callback({ ...view, when, ...extra }, needs));
}

/** Does the work for every item, whatever becomes of the others, and then throws the first problem. */
export async function forEach<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const problems: unknown[] = [];
  for (const item of items) {
    try {
      results.push(await call(() => work(item)));
    } catch (error) {
      problems.push(error);
    }
  }
  // A failure must not hide behind a wait, or it would never be retried.
  if (problems.length > 0)
    throw problems.find((problem) => outcomeOf(problem).state === 'failed') ?? problems[0];
  return results;
}
