/** What every kind of dependent gives to the workflow, and what it gets in each pass. */
import type { z } from 'zod';
import type { Lookup } from '../cache/lookup.ts';
import type { Use } from '../cache/watch-mode.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { runCallback, wait } from '../outcome/halt.ts';
import type { Actor } from '../ownership/actor.ts';
import type { Pass } from '../pass/pass.ts';
import type { Values } from './need.ts';

/** A kind that a controller needs, and what for. Both its watches and its RBAC come from these. */
export interface Demand {
  kind: Kind;
  /** Left out for a further right on a kind that is watched because of another demand. */
  use?: Use;
  verbs: string[];
  subresource?: 'status' | 'finalizers';
  /** If every demand on a kind is optional, the controller starts even when the cluster lacks that kind. */
  optional?: boolean | undefined;
}

/** What one kind of dependent does. The workflow's graph decides when. */
export interface Behaviour {
  demands: Demand[];
  /** Brings the dependent to its desired state, and returns its output. */
  converge: (context: DependentContext) => Promise<unknown>;
  /** Default: there is nothing to remove. */
  removal?: Removal | undefined;
  /** Runs in each pass in which it is switched off, before the dependents that need it. Default: nothing. */
  switchOff?: (context: DependentContext) => Promise<void>;
  /** The kind that it reads, if it does nothing else. Cleanup can then run it again. */
  onlyReads?: Kind;
  /** True if it puts a finalizer on Jobs. `controller/held/` takes that off if no pass does. */
  holdsJobs?: boolean;
  /** The kinds that its cleanup reads, and on which it puts a finalizer. `controller/held/` takes that off. */
  holdsReads?: Kind[];
  /** True if no watch reports its changes, so that it is checked every `--poll-interval`. */
  polled?: boolean;
  /** Fields that it keeps in the primary's status. */
  statusFields?: z.ZodRawShape;
}

/** How a dependent is taken away. */
export interface Removal {
  /**
   * What it removes. Kubernetes would delete `collectable objects` by itself, so they need no finalizer. It would leave
   * `lasting things`, such as a database, and the fields that we patched into other objects or the primary.
   */
  of: 'collectable objects' | 'lasting things' | 'fields of others' | 'fields of the primary';
  /** The kind in which it looks for those, if there is one. */
  kind?: Kind;
  /** True if the primary's status or the cache shows something that only the operator can remove. Default: never. */
  isNeeded?: (actor: Actor) => boolean;
  /** Runs in a pass that ends in a problem, which may have held the dependent up. It keeps what is to be retained safe. */
  protect?: ((context: DependentContext) => Promise<void>) | undefined;
  /** Resolves when the dependent is really gone. */
  run: (context: DependentContext) => Promise<void>;
}

/** The primary's finalizer, as a dependent sees it. */
export interface Finalizer {
  /** False shows that no dependent has ever made anything that needs it. */
  readonly isStored: boolean;
  /** Await this before making something that only the operator can remove. */
  store(): Promise<void>;
}

/** What one dependent works with in one pass. */
export interface DependentContext extends Actor {
  finalizer: Finalizer;
  /** True if the primary goes because its CRD is being deleted. Nobody has asked for its things to go, so all stay. */
  retainsAll: boolean;
  /** What its needs yielded, and what its `when` returned. Neither is there during removal. */
  needs?: Values | undefined;
  when?: unknown;
  /** Is told of each read for the author's callbacks. */
  onRead?: (kind: Kind, lookup: Lookup) => void;
  /** Is told of an object that a `reads` dependent cannot find. */
  onMissing?: (address: Address) => void;
}

/** Calls one of the dependent's callbacks, with `extra` added to the pass. */
export function invoke<Result, Extra extends object>(
  { pass, needs = {}, when }: DependentContext,
  callback: (pass: Pass<KubeObject> & { when: unknown } & Extra, needs: Values) => Result | Promise<Result>,
  extra: Extra,
): Promise<Result> {
  return runCallback(() => callback(pass.plus({ when, ...extra }), needs));
}

/** Ends a dependent that cannot be run in a plan. Its output is unknown too, so whatever needs it does not run. */
export function cannotPlan({ pass }: DependentContext, name: string): never {
  pass.unplanned.push(name);
  return wait(`What ${name} would do is unknown, because it has no "plan"`);
}

export const skippedMessage =
  "It needs an external system or the operator's key, which this plan does without";

/** Ends a dependent that `plan --skip-external` leaves out, or that needs a key which the plan's user may not read. */
export function skip(): never {
  return wait(skippedMessage);
}
