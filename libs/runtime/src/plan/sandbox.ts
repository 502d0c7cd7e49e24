import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { ApiError, isNotFound } from '../client/api-error.ts';
import type { Client, PatchRequest } from '../client/client.ts';
import { mergeFields } from '../fields/merge-fields.ts';
import { withMergePatch } from '../fields/merge-patch.ts';
import { valueAt } from '../fields/path.ts';
import { asJson } from '../json.ts';
import { Namespace } from '../kinds/built-in.ts';
import { kindId, type Kind } from '../kinds/kind.ts';
import { isSecret, Secret } from '../kinds/secret.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import type { Effects } from '../objects/effects.ts';
import { createOnly } from '../objects/write.ts';
import { isGone } from '../objects/writer.ts';
import type { Redactor } from '../telemetry/redaction.ts';
import { timestamp } from '../time/timestamp.ts';

/** An object that the plan has changed. `undefined` stands for one that does not exist. */
export interface ChangedObject {
  kind: Kind;
  address: Address;
  /** What the API server has. */
  stored: KubeObject | undefined;
  /** What the operator would find: the same, unless the user's file or `--delete` changes it. */
  before: KubeObject | undefined;
  after: KubeObject | undefined;
  /** The operator's writes to it. */
  requests: PatchRequest[];
  /** True if it was deleted without the objects that it owns. */
  orphans?: boolean | undefined;
}

/**
 * Stands between the runtime and the API server, and lets no change through. It remembers what each write would
 * have stored, and later reads get that:
 *
 *     the first write to an object    is sent as a dry run, so the server checks it and adds its defaults
 *     a further write to it           is worked out here, because the server knows nothing of the first
 *
 * Its watches bring nothing, so a plan is made from the cluster as it was listed.
 */
export class Sandbox implements Effects {
  readonly dryRun = true;
  readonly #client: Client;
  readonly #redactor: Redactor;
  readonly #altered = new Map<string, ChangedObject>();
  /** What the API server has shown of each object, so that a write needs no further read. */
  readonly #seen = new Map<string, KubeObject | undefined>();
  /** Higher than any real resourceVersion, so that the caches take our objects for the newest. */
  #version = 10n ** 20n;

  /** The redactor learns every Secret that is read or would be stored, even where a pass keeps only a part of it. */
  constructor(client: Client, redactor: Redactor) {
    this.#redactor = redactor;
    this.#client = client;
  }

  get altered(): ChangedObject[] {
    return [...this.#altered.values()];
  }

  /** Counts the changes so far as the user's, and not the operator's. */
  takeAsBaseline(): void {
    for (const altered of this.#altered.values()) altered.before = altered.after;
  }

  /** Stores the object in the sandbox, and returns a copy. */
  async put<O extends KubeObject>(kind: Kind<O>, address: Address, object: O): Promise<O> {
    const altered = await this.#alter(kind, address);
    const metadata = { ...object.metadata, resourceVersion: String(++this.#version) };
    const next = asJson({ ...object, metadata });
    if (isSecret(next)) this.#redactor.learn(next);
    altered.after = isGone(next) ? undefined : next;
    return asJson(next);
  }

  readonly get: Client['get'] = async (kind, address, limits) => {
    const altered = this.#find(kind, address);
    if (altered) return altered.after && (asJson(altered.after) as never);
    const stored = await this.#client.get(kind, address, limits);
    this.#seen.set(idOf(kind, address), stored);
    if (stored && isSecret(stored)) this.#redactor.learn(stored);
    return stored;
  };

  async *pages(...request: Parameters<Client['pages']>): ReturnType<Client['pages']> {
    const [{ kind, metadataOnly }] = request;
    for await (const page of this.#client.pages(...request)) {
      if (kindId(kind) === kindId(Secret))
        for (const item of page.items ?? []) this.#redactor.learn(item as Secret);
      for (const item of metadataOnly ? [] : (page.items ?? []))
        this.#seen.set(idOf(kind, item.metadata), item);
      yield page;
    }
  }

  readonly isBeingUninstalled: Client['isBeingUninstalled'] = (...request) =>
    this.#client.isBeingUninstalled(...request);

  readonly kindsServedIn: Client['kindsServedIn'] = (apiVersion) => this.#client.kindsServedIn(apiVersion);

  readonly hasReached: Client['hasReached'] = () => Promise.resolve(true);

  readonly watch: Client['watch'] = async (_, { signal }) => {
    await once(signal, 'abort');
    signal.throwIfAborted();
  };

  /** The runtime creates only Events like this, and asks whether an object would be valid. */
  readonly create: Client['create'] = (kind, namespace, body, options) =>
    this.#client.create(kind, namespace, body, { ...options, dryRun: true });

  async patch<O extends KubeObject>(kind: Kind<O>, address: Address, request: PatchRequest): Promise<O> {
    const result = (await this.tryPatch(kind, address, request)) as O;
    if (request.dryRun) return result;
    const isCreation = valueAt(request.body, ['metadata', 'resourceVersion']) === createOnly;
    if (isCreation && !this.#find(kind, address)) this.#seen.set(idOf(kind, address), undefined);
    (await this.#alter(kind, address)).requests.push(request);
    return this.put(kind, address, result);
  }

  /** Returns what a patch would store. */
  async tryPatch(kind: Kind, address: Address, request: PatchRequest): Promise<KubeObject> {
    const altered = this.#find(kind, address);
    if (altered && !request.dryRun) return patched(altered.after, request);
    const body = altered ? againstStored(altered, request) : request.body;
    return this.#client
      .patch(kind, address, { ...request, body, dryRun: true })
      .catch(async (error: unknown) => {
        // Teams may not write the status of their resources.
        if (request.subresource === 'status' && error instanceof ApiError && error.code === 403)
          return patched(await this.get(kind, address), request);
        const { namespace = '' } = address;
        const isInNewNamespace =
          isNotFound(error, namespace) && this.#find(Namespace, { name: namespace })?.after;
        if (!isInNewNamespace) throw error;
        return patched(undefined, request);
      });
  }

  readonly delete: Client['delete'] = async (kind, object, options) => {
    if (!this.#find(kind, object.metadata))
      await this.#client.delete(kind, object, { ...options, dryRun: true });
    const left = await this.markDeleted(kind, object.metadata);
    (await this.#alter(kind, object.metadata)).orphans = options?.orphan;
    return left as never;
  };

  /** Returns the object if a finalizer holds it back. */
  async markDeleted(kind: Kind, address: Address): Promise<KubeObject | undefined> {
    // Its later patches need the managedFields, which the cache has taken off what was listed.
    this.#seen.delete(idOf(kind, address));
    const altered = await this.#alter(kind, address);
    const { after } = altered;
    if (!after?.metadata.finalizers?.length) return (altered.after = undefined);
    const metadata = { deletionTimestamp: timestamp(Date.now()), ...after.metadata };
    return this.put(kind, address, { ...after, metadata });
  }

  /** In a plan, only callbacks that have promised to change nothing get this far. */
  readonly external: Effects['external'] = (change) => change();

  #find(kind: Kind, address: Address): ChangedObject | undefined {
    return this.#altered.get(idOf(kind, address));
  }

  async #alter(kind: Kind, { name, namespace }: Address): Promise<ChangedObject> {
    const address = { name, namespace };
    const id = idOf(kind, address);
    if (!this.#altered.has(id) && !this.#seen.has(id)) await this.get(kind, address);
    const stored = this.#seen.get(id);
    const altered = this.#find(kind, address) ?? {
      kind,
      address,
      stored,
      before: stored,
      after: stored,
      requests: [],
    };
    this.#altered.set(id, altered);
    return altered;
  }
}

function idOf(kind: Kind, address: Address): string {
  return `${kindId(kind)} ${keyOf(address)}`;
}

/** What the server would make of a patch, but for validation and defaults. */
function patched(current: KubeObject | undefined, { type, body, manager }: PatchRequest): KubeObject {
  if (!current) {
    const metadata = { uid: randomUUID(), creationTimestamp: timestamp(Date.now()) };
    return withMergePatch(body, { metadata }) as KubeObject;
  }
  if (type === 'merge') return withMergePatch(current, body) as KubeObject;
  if (type === 'apply') return mergeFields(current, body, { manager }).next as KubeObject;
  // The runtime's JSON patches set the status or the finalizers.
  const { path, value } = (body as { path: string; value: unknown }[]).at(-1) ?? {};
  const changed =
    path === '/status' ? { status: value } : { metadata: { ...current.metadata, finalizers: value } };
  return { ...current, ...changed } as KubeObject;
}

/** A dry run that the runtime itself asks for must name the server's version, and be whole if there is none. */
function againstStored({ stored, after }: ChangedObject, request: PatchRequest): object {
  const { uid = null, resourceVersion = createOnly } = stored?.metadata ?? {};
  const body = stored ? request.body : patched(after, request);
  const { metadata } = withMergePatch(body, {
    metadata: { uid, resourceVersion, managedFields: null },
  }) as KubeObject;
  return { ...body, metadata };
}
