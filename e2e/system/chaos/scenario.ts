import type { Kind } from '@windlass/runtime';
import {
  RequestError,
  type BackupOptions,
  type Cluster,
  type Environment,
  type TcpProxy,
  type TestNamespace,
} from '@windlass/testing';
import type { Dice } from './dice.ts';

/** What each file in `operators/` exports as `prepare`. It starts any server that its operator needs. */
export type Prepare = (namespace: TestNamespace, dice: Dice, cluster: Cluster) => Promise<Scenario>;

/** Things that users do, by name. Each returns the name of its object, and throws if it sees a guarantee broken. */
export type Acts = Record<string, () => Promise<string>>;

/** Call it after etcd is restored. It resets the users' expectations to what they were at the snapshot. */
export type RollBack = () => void | Promise<void>;

/** What one operator's users do in a chaos run, and how to check the result. */
export interface Scenario {
  env?: Environment;
  /** The proxy through which the operator reaches its external server. */
  server?: TcpProxy;
  acts: Acts;
  /** Faults that only this operator's server can have. Each lasts until it is disposed of. */
  faults?: Record<string, () => Promise<AsyncDisposable>>;
  /** Saves what users expect now, just before a snapshot of etcd. No user acts meanwhile. */
  saveExpectations(): RollBack | Promise<RollBack>;
  /** Resets the expectations that a restore of the namespace from a backup upsets. Default: there are none. */
  restored?(options: BackupOptions): Promise<void> | void;
  /** Creates a resource `guest` that leaves nothing when it goes, and returns its kind. See `guests.ts`. */
  createGuest?: (namespace: TestNamespace) => Promise<Kind>;
  /** Throws unless everything is as users have asked. It is tried again while the operator catches up. */
  assertConverged(): Promise<void>;
  /** Asks for the removal of everything. */
  removeAll(): Promise<void>;
  /** Like `assertConverged`, after `removeAll`. */
  assertNothingLeft(): Promise<void>;
  /** Values that no log may hold. */
  secrets(): string[];
}

/** For `catch`. An act picks its object at random, so the object may be missing (404) or exist already (409). */
export function ignoreNotFoundOrConflict(error: unknown): undefined {
  if (error instanceof RequestError && [404, 409].includes(error.status)) return undefined;
  throw error;
}

/** Returns an act that calls `act` with one of `names`, picked at random. */
export function toOneOf(
  dice: Dice,
  names: string[],
  act: (name: string) => Promise<unknown>,
): () => Promise<string> {
  return async () => {
    const name = dice.pick(names);
    await act(name);
    return name;
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
