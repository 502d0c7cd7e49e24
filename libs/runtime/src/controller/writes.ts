import { versionOf } from '../cache/versions.ts';
import { isApiError, type ApiError } from '../client/api-error.ts';
import type { Kind } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import type { Redactor } from '../telemetry/redaction.ts';
import type { Environment } from './environment.ts';
import type { Inbox } from './inbox.ts';
import { Outdated, reject, throwIfHalted, wait } from './outcome.ts';
import type { Reads } from './reads.ts';

/** A change to one object. There is no unconditional write: `Writes` adds the precondition. */
export type Write<O> =
  | { type: 'delete' }
  | {
      type: 'apply' | 'merge';
      manager: string;
      body: { metadata?: object };
      force?: boolean;
      subresource?: 'status';
      /** Is given what the server stored. */
      stored?: (object: O) => void;
    };

/** Decides what to write from an object's current state. It is asked again whenever that proves outdated. */
export type Plan<O, Current = O | undefined> = (
  current: Current,
) => Write<O> | undefined | Promise<Write<O> | undefined>;

export interface WritesOptions {
  environment: Pick<Environment, 'client' | 'cache' | 'assertLeading'>;
  reads: Reads;
  inbox: Inbox;
  redactor: Redactor;
}

/** No stored object has this version, so an apply that requires it can only create. */
const createOnly = '1';
const mostAttempts = 5;

/** One pass's writes. Each is conditional on the version that it was planned from, and shows in later reads. */
export class Writes {
  count = 0;
  readonly #options: WritesOptions;

  constructor(options: WritesOptions) {
    this.#options = options;
  }

  /** Writes what the plan says. If the object is not as `seen`, reads it live and plans again. */
  async change<O extends KubeObject>(
    kind: Kind<O>,
    address: Address,
    seen: O | undefined,
    plan: Plan<O>,
    signal: AbortSignal | undefined,
  ): Promise<O | undefined> {
    let current = seen;
    for (let attempt = 1; attempt <= mostAttempts; attempt++) {
      const write = await plan(current);
      if (!write) return current;
      try {
        return await this.#send(kind, address, current, write, signal);
      } catch (error) {
        if (isApiError(error, 403) && error.causes.includes('NamespaceTerminating')) {
          wait(`The namespace of ${kind.kind} ${keyOf(address)} is being deleted`);
        }
        if (!isApiError(error, 404, 409, 413, 422)) throw error;
        const live = await this.#options.reads.live(kind, address, signal);
        if ((live && versionOf(live)) === (current && versionOf(current))) refused(kind, address, error);
        current = live;
      }
    }
    throw new Outdated(`${kind.kind} ${keyOf(address)} keeps changing`);
  }

  async #send<O extends KubeObject>(
    kind: Kind<O>,
    address: Address,
    current: O | undefined,
    write: Write<O>,
    signal: AbortSignal | undefined,
  ): Promise<O | undefined> {
    const { environment, inbox, redactor } = this.#options;
    const { client } = environment;
    const cache = environment.cache.of(kind);
    throwIfHalted();
    environment.assertLeading();
    this.count++;

    let stored: O | undefined;
    if (write.type === 'delete') {
      stored = current && (await client.delete(kind, current, { signal }));
    } else {
      const { name, namespace } = address;
      const { uid, resourceVersion = createOnly } = current?.metadata ?? {};
      const metadata = { ...write.body.metadata, name, namespace, uid, resourceVersion };
      const body = { ...write.body, apiVersion: kind.apiVersion, kind: kind.kind, metadata };
      if (isSecret(body)) redactor.learn(body);
      stored = await client.patch(kind, address, { ...write, body, signal });
    }

    if (!stored || isGone(stored)) {
      if (current) inbox.wrote(current, true);
      if (current) cache.recordDeletion(current);
      return undefined;
    }
    inbox.wrote(stored, false);
    stored = cache.record(stored);
    if (write.type !== 'delete') write.stored?.(stored);
    return stored;
  }
}

/** The write that takes an object's last finalizer away is answered with the object that it deleted. */
function isGone({ metadata }: KubeObject): boolean {
  return !!metadata.deletionTimestamp && !metadata.finalizers?.length && !metadata.deletionGracePeriodSeconds;
}

/** The object was as we had seen it, so it is the write itself that the server will not take. */
function refused(kind: Kind, address: Address, error: ApiError): never {
  const message = `The API server refused ${kind.kind} ${keyOf(address)}: ${error.detail}`;
  if (error.causes.includes('FieldManagerConflict')) reject('Conflict', message);
  if (error.code === 413 || error.code === 422) reject('InvalidSpec', message);
  throw error;
}
