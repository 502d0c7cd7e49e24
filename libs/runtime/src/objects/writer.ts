/**
 * One pass's writes. A caller never says "write this". It says how to decide from an object's state, because the state
 * that it saw may be stale:
 *
 *     the cache has the Secret at version 5        decide(5) asks for a write
 *     we send it, conditional on version 5         409: somebody has made version 6
 *     we read the Secret live                      decide(6) asks for another write, or for none
 *     we send that, conditional on version 6       the server stores version 7
 *     the response goes into the cache             every later read sees 7, however far the watch lags
 */
import { covers } from '../cache/lookup.ts';
import { isSameVersion } from '../cache/versions.ts';
import { ApiError, isApiError, isNotFound } from '../client/api-error.ts';
import type { PatchRequest } from '../client/client.ts';
import { Namespace } from '../kinds/built-in.ts';
import { kindId, titleOf, type Kind } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { outdated, reject, throwIfHalted, wait } from '../outcome/halt.ts';
import type { PassContext } from './context.ts';
import { roundedIntegerIn } from './exact-numbers.ts';
import type { Reader } from './reader.ts';
import { isInvalidWrite, refuse } from './refusal.ts';
import { createOnly, type DecideWrite, type FieldsWrite, type TestedWrite, type Write } from './write.ts';

const maxAttempts = 5;

export class Writer {
  readonly #pass: PassContext & { reader: Reader };

  constructor(pass: PassContext & { reader: Reader }) {
    this.#pass = pass;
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
    { ignoreDeadline = false } = {},
  ): Promise<O | undefined> {
    const deadline = ignoreDeadline ? undefined : this.#pass.deadline;
    let current = seen;
    let substitute: Write<O> | undefined;
    for (let attempt = 1; attempt <= maxAttempts; attempt++) {
      const write: Write<O> | undefined = substitute ?? (await decide(current));
      substitute = undefined;
      if (!ignoreDeadline) this.#pass.assertActive();
      if (!write) return current;
      try {
        return await this.#send(kind, address, current, write, deadline?.signal);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const title = titleOf(kind, address);
        if (error.hasCause('NamespaceTerminating')) wait(`The namespace of ${title} is being deleted`);
        // A write to an object that was replaced gives 422, because its UID cannot change.
        if (error.code !== 409 && !isNotFound(error, address.name) && !isInvalidWrite(error)) throw error;
        const live = await this.#pass.reader.live(kind, address, { ignoreDeadline });
        if (isSameVersion(live, current)) {
          if ('ifInvalid' in write && isInvalidWrite(error)) substitute = await write.ifInvalid?.(error);
          if (!substitute) refuse(title, error);
        } else current = live;
      }
    }
    return outdated(`${titleOf(kind, address)} keeps changing`);
  }

  /** Returns what the server would store, with everybody's managedFields. A refusal is thrown as an `ApiError`. */
  async dryRun<O extends KubeObject>(kind: Kind<O>, current: O, write: FieldsWrite<O>): Promise<O> {
    const { environment, deadline, reader } = this.#pass;
    const { metadata } = current;
    const request = { ...this.#request(kind, metadata, current, write, deadline.signal), dryRun: true };
    return environment.effects.patch(kind, metadata, request).catch(async (error: unknown) => {
      if (!isApiError(error, 409) && !isNotFound(error, metadata.name)) throw error;
      await reader.live(kind, metadata);
      return outdated(`${titleOf(kind, metadata)} changed during the pass`);
    });
  }

  /** Throws an `ApiError` unless the server would create this object, once its name is free. */
  async dryRunCreate(kind: Kind, { name, namespace }: Address, fields: { metadata?: object }): Promise<void> {
    const { environment, deadline, log } = this.#pass;
    const metadata = { ...fields.metadata, name, namespace };
    const body = { ...fields, apiVersion: kind.apiVersion, kind: kind.kind, metadata };
    await environment.effects
      .create(kind, namespace, body, { dryRun: true, signal: deadline.signal, log })
      .catch((error: unknown) => {
        // The server looks at the name last, after validation and admission.
        if (!isApiError(error, 409) || error.objectName !== name) throw error;
      });
  }

  async #send<O extends KubeObject>(
    kind: Kind<O>,
    address: Address,
    before: O | undefined,
    write: Write<O>,
    signal: AbortSignal | undefined,
  ): Promise<O | undefined> {
    const { environment, memory, changes } = this.#pass;
    const { effects } = environment;
    const cache = environment.cache.of(kind);
    throwIfHalted();
    this.#pass.writesSent++;
    const record = cache.expectResponse(address);
    const answer =
      write.type === 'delete'
        ? before && (await effects.delete(kind, before, { signal, orphan: write.orphan }))
        : await effects.patch(kind, address, this.#request(kind, address, before, write, signal));

    const wasRead = this.#wasRead(kind, before, answer);
    let stored;
    if (answer && !isGone(answer)) {
      memory.inbox.wrote(answer, false, wasRead);
      stored = record(answer);
    } else if (before) {
      memory.inbox.wrote(before, true, wasRead);
      cache.recordDeletion(before);
    }
    const verb = write.type === 'delete' ? 'delete' : before ? 'update' : 'create';
    changes.push({ verb, kind, address, before, after: stored ?? answer, parts: partsIn(write) });
    if (write.type === 'delete') write.accepted?.(!stored);
    else if (stored && write.type !== 'json') write.stored?.(stored);
    return stored;
  }

  #wasRead(kind: Kind, ...versions: (KubeObject | undefined)[]): boolean {
    return this.#pass.reads.some(
      (read) =>
        kindId(read.kind) === kindId(kind) && versions.some((each) => each && covers(read.lookup, each)),
    );
  }

  #request<O extends KubeObject>(
    kind: Kind<O>,
    { name, namespace }: Address,
    current: O | undefined,
    write: FieldsWrite<O> | TestedWrite,
    signal: AbortSignal | undefined,
  ): PatchRequest {
    const { uid, resourceVersion = createOnly } = current?.metadata ?? {};
    const { type, manager, subresource } = write;
    const { log } = this.#pass;
    if (type === 'json') {
      const body = [{ op: 'test', path: '/metadata/uid', value: uid }, ...write.steps];
      return { type, manager, subresource, body, log, signal };
    }
    const metadata = { ...write.body.metadata, name, namespace, uid, resourceVersion };
    const body = { ...write.body, apiVersion: kind.apiVersion, kind: kind.kind, metadata };
    const rounded = roundedIntegerIn(write.body);
    if (rounded) reject('InvalidSpec', `Cannot write ${titleOf(kind, metadata)}: ${rounded}`);
    if (isSecret(body)) this.#pass.redactor.learn(body);
    return { type, manager, subresource, body, log, signal, force: write.force };
  }
}

function partsIn<O>(write: Write<O>): string[] | undefined {
  if (write.type === 'delete') return [];
  if (write.subresource) return [write.subresource];
  if (write.type === 'json') return ['metadata'];
  // An apply also removes what it leaves out, so it can change any part.
  return write.type === 'merge' ? Object.keys(write.body) : undefined;
}

/** The write that takes an object's last finalizer away is answered with the object that it deleted. */
export function isGone(object: KubeObject): boolean {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers } = object.metadata;
  if (!deletionTimestamp || deletionGracePeriodSeconds || finalizers?.length) return false;
  // A Namespace has a second list of finalizers, in its spec.
  return kindId(object) !== kindId(Namespace) || !(object as Namespace).spec?.finalizers?.length;
}
