import { AsyncLocalStorage } from 'node:async_hooks';
import { isSameVersion } from '../cache/versions.ts';
import { ApiError, isApiError, isNotFound } from '../client/api-error.ts';
import type { PatchRequest } from '../client/client.ts';
import { Namespace } from '../kinds/built-in.ts';
import { kindId, titleOf, type Kind } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import type { Log } from '../telemetry/log.ts';
import type { Redactor } from '../telemetry/redaction.ts';
import type { Deadline } from '../time/deadline.ts';
import type { Environment } from '../pass/environment.ts';
import { outdated, throwIfHalted, wait } from '../outcome/halt.ts';
import type { Inbox } from './inbox.ts';
import type { Reader } from './reader.ts';
import { isInvalidWrite, refuse } from './refusal.ts';
import { isRollout } from '../report/rollout.ts';
import { changedFields, type WriteRecord } from '../report/write-record.ts';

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

/** With `orphan`, the objects that it owns in turn stay. */
export interface Deletion {
  type: 'delete';
  orphan?: boolean;
}

/** A change to one object. There is no unconditional write: `Writer` adds the precondition. */
export type Write<O> = Deletion | FieldsWrite<O> | TestedWrite;

/** Decides what to write from an object's current state. It is asked again whenever that proves outdated. */
export type DecideWrite<O, Current = O | undefined> = (
  current: Current,
) => Write<O> | undefined | Promise<Write<O> | undefined>;

export interface WriterOptions {
  environment: Pick<Environment, 'effects' | 'cache'>;
  reader: Reader;
  inbox: Inbox;
  redactor: Redactor;
  deadline: Deadline;
  log: Log;
}

export interface ChangeOptions {
  /** Write even if the pass is overdue. Default `false`. */
  ignoreDeadline?: boolean;
}

/**
 * To create, we send a server-side apply with `resourceVersion: "1"`. No stored object has that version, so the
 * API server accepts it only if the object does not exist.
 */
export const createOnly = '1';
const maxAttempts = 5;
const insideEffect = new AsyncLocalStorage<true>();

/** One pass's writes. Each is conditional on the version that it was decided from, and shows in later reads. */
export class Writer {
  /** What has been changed so far, in order. */
  readonly records: WriteRecord[] = [];
  /** The kind of each workload whose pod template has been changed so far. */
  readonly rollouts: string[] = [];
  readonly #options: WriterOptions;
  #count = 0;

  constructor(options: WriterOptions) {
    this.#options = options;
  }

  /** How many writes were sent. */
  get count(): number {
    return this.#count;
  }

  /**
   * Sends the write that `decide` returns. If the object is no longer as `seen`, reads it live and asks again.
   * Returns the object as it then is, or `undefined` if there is none.
   */
  async change<O extends KubeObject>(
    kind: Kind<O>,
    address: Address,
    seen: O | undefined,
    decide: DecideWrite<O>,
    { ignoreDeadline }: ChangeOptions = {},
  ): Promise<O | undefined> {
    const deadline = ignoreDeadline ? undefined : this.#options.deadline;
    const title = titleOf(kind, address);
    let current = seen;
    let substitute: Write<O> | undefined;
    for (let attempt = 1; attempt <= maxAttempts; attempt++) {
      const write: Write<O> | undefined = substitute ?? (await decide(current));
      substitute = undefined;
      deadline?.assertActive();
      if (!write) return current;
      try {
        return await this.#send(kind, address, current, write, deadline?.signal);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.hasCause('NamespaceTerminating')) wait(`The namespace of ${title} is being deleted`);
        // A write to an object that was replaced gives 422, because its UID cannot change.
        if (error.code !== 409 && !isNotFound(error, address.name) && !isInvalidWrite(error)) throw error;
        const live = await this.#options.reader.live(kind, address, deadline?.signal);
        if (isSameVersion(live, current)) {
          if ('ifInvalid' in write && isInvalidWrite(error)) substitute = await write.ifInvalid?.(error);
          if (!substitute) refuse(title, error);
        } else current = live;
      }
    }
    return outdated(`${title} keeps changing`);
  }

  /** See `Pass.effect`. */
  async effect(description: string, change: () => Promise<unknown>): Promise<void> {
    const { environment, deadline } = this.#options;
    throwIfHalted();
    deadline.assertActive();
    const isPartOfAnother = insideEffect.getStore();
    if (!environment.effects.dryRun) await insideEffect.run(true, () => environment.effects.external(change));
    if (!isPartOfAnother) this.records.push({ verb: 'effect', description });
  }

  /** Returns what the server would store, with everybody's managedFields. A refusal is thrown as an `ApiError`. */
  async dryRun<O extends KubeObject>(kind: Kind<O>, current: O, write: FieldsWrite<O>): Promise<O> {
    const { environment, deadline } = this.#options;
    const { metadata } = current;
    const request = {
      ...this.#request(kind, metadata, current, write),
      dryRun: true,
      signal: deadline.signal,
    };
    return environment.effects.patch(kind, metadata, request).catch(async (error: unknown) => {
      if (!isApiError(error, 409) && !isNotFound(error, metadata.name)) throw error;
      await this.#options.reader.live(kind, metadata, deadline.signal);
      return outdated(`${titleOf(kind, metadata)} changed during the pass`);
    });
  }

  /** Throws an `ApiError` unless the server would create this object, once its name is free. */
  async dryRunCreate(kind: Kind, { name, namespace }: Address, fields: { metadata?: object }): Promise<void> {
    const { environment, deadline, log } = this.#options;
    const { apiVersion } = kind;
    const body = {
      ...fields,
      apiVersion,
      kind: kind.kind,
      metadata: { ...fields.metadata, name, namespace },
    };
    await environment.effects
      .create(kind, namespace, body, { dryRun: true, signal: deadline.signal, log })
      .catch((error: unknown) => {
        // The server looks at the name last, after validation and admission.
        if (!isApiError(error, 409) || error.objectName !== name) throw error;
      });
  }

  #request<O extends KubeObject>(
    kind: Kind<O>,
    { name, namespace }: Address,
    current: O | undefined,
    write: FieldsWrite<O> | TestedWrite,
  ): PatchRequest {
    const { uid, resourceVersion = createOnly } = current?.metadata ?? {};
    const { log } = this.#options;
    if (write.type === 'json')
      return { ...write, log, body: [{ op: 'test', path: '/metadata/uid', value: uid }, ...write.steps] };
    const metadata = { ...write.body.metadata, name, namespace, uid, resourceVersion };
    const body = { ...write.body, apiVersion: kind.apiVersion, kind: kind.kind, metadata };
    if (isSecret(body)) this.#options.redactor.learn(body);
    return { ...write, log, body };
  }

  async #send<O extends KubeObject>(
    kind: Kind<O>,
    address: Address,
    current: O | undefined,
    write: Write<O>,
    signal: AbortSignal | undefined,
  ): Promise<O | undefined> {
    const { environment, inbox } = this.#options;
    const { effects } = environment;
    const cache = environment.cache.of(kind);
    throwIfHalted();
    this.#count++;
    const record = cache.expectResponse(address);
    let stored =
      write.type === 'delete'
        ? current && (await effects.delete(kind, current, { signal, orphan: write.orphan }))
        : await effects.patch(kind, address, { ...this.#request(kind, address, current, write), signal });

    this.records.push({
      verb: write.type === 'delete' ? 'delete' : current ? 'update' : 'create',
      object: titleOf(kind, address),
      fields:
        stored && write.type !== 'delete'
          ? changedFields(current, stored, partsIn(write, { ...current, ...stored }))
          : [],
    });
    if (!stored || isGone(stored)) {
      if (current) inbox.wrote(current, true);
      if (current) cache.recordDeletion(current);
      return undefined;
    }
    if (current && isRollout(kind, current, stored)) this.rollouts.push(kind.kind);
    inbox.wrote(stored, false);
    stored = record(stored);
    if ('stored' in write) write.stored?.(stored);
    return stored;
  }
}

function partsIn<O>(write: FieldsWrite<O> | TestedWrite, object: object): string[] {
  if (write.subresource) return [write.subresource];
  if (write.type === 'json') return ['metadata'];
  // An apply also removes what it leaves out.
  return Object.keys(write.type === 'apply' ? object : write.body).filter((part) => part !== 'status');
}

/** The write that takes an object's last finalizer away is answered with the object that it deleted. */
export function isGone(object: KubeObject): boolean {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers = [] } = object.metadata;
  // A Namespace has a second list of finalizers, in its spec.
  const inSpec = kindId(object) === kindId(Namespace) && (object as Namespace).spec?.finalizers?.length;
  return !!deletionTimestamp && finalizers.length === 0 && !inSpec && !deletionGracePeriodSeconds;
}
