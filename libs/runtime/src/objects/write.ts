/** The writes that a pass can ask for. There is no unconditional one: `Writer` adds the precondition. */
import type { ApiError } from '../client/api-error.ts';

/** Sets fields of an object, by server-side apply or by merge patch. */
export interface FieldsWrite<O> {
  type: 'apply' | 'merge';
  manager: string;
  body: { metadata?: object };
  force?: boolean;
  subresource?: 'status' | undefined;
  /** Is given what the server stored. */
  stored?: (object: O) => void;
  /** Is asked if the server finds the result invalid. It may return a write to send in place of this one. */
  ifInvalid?: ((refusal: ApiError) => Promise<Write<O> | undefined>) | undefined;
}

/** A JSON patch. It is conditional on the object's UID and on its own `test` steps, and not on the version. */
export interface TestedWrite {
  type: 'json';
  manager: string;
  steps: { op: 'test' | 'add'; path: string; value: unknown }[];
  subresource?: 'status' | undefined;
}

export interface Deletion {
  type: 'delete';
  /** Leave the objects that it owns in turn. */
  orphan?: boolean;
  /** Is called once the server has accepted it. A finalizer may still keep the object. */
  accepted?: (isGone: boolean) => void;
}

/** A change to one object. */
export type Write<O> = Deletion | FieldsWrite<O> | TestedWrite;

/** Decides what to write from an object's current state. It is asked again whenever that proves outdated. */
export type DecideWrite<O, Current = O | undefined> = (
  current: Current,
) => Write<O> | undefined | Promise<Write<O> | undefined>;

/**
 * To create, we send a server-side apply with `resourceVersion: "1"`. No stored object has that version, so the
 * API server accepts it only if the object does not exist.
 */
export const createOnly = '1';
