import type { Fields, Kind, KubeObject } from '@windlass/runtime';
import { run } from '../system/command.ts';
import { findProgram } from '../programs/find.ts';
import { pathOf, ignoreNotFound } from './api.ts';
import { recordHistory, type History } from './history.ts';
import { KubeEvent } from './kinds.ts';
import type { Session } from './session.ts';

export const defaultManager = 'windlass-test';

/** Any part of an object, its metadata included. */
export type Draft<O> = Fields<Omit<O, 'apiVersion' | 'kind'>>;

/** A merge patch, in which `null` removes a field. */
export type MergePatch<T> = T extends unknown[]
  ? Fields<T>
  : T extends object
    ? { [Key in keyof T]?: MergePatch<T[Key]> | null }
    : T;

/** One step of a JSON patch. */
export interface PatchStep {
  op: 'add' | 'remove' | 'replace' | 'test';
  path: string;
  value?: unknown;
}

/** How to write. */
export interface WriteOptions {
  /** The field manager. Default `windlass-test`. */
  manager?: string;
  /** For `apply`: take over other managers' fields. Default `false`. */
  force?: boolean;
  subresource?: 'status' | 'scale';
  /** Only validate. Default `false`. */
  dryRun?: boolean;
}

/** Reads and writes objects as an administrator, in one namespace or across the cluster. */
export class Objects {
  protected readonly session: Session;
  protected readonly scope: string | undefined;

  /** @internal */
  constructor(session: Session, namespace?: string) {
    this.session = session;
    this.scope = namespace;
  }

  /** Creates an object. A misspelt field is refused. */
  async create<O extends KubeObject>(
    kind: Kind<O>,
    name: string,
    draft?: NoInfer<Draft<O>>,
    options: WriteOptions = {},
  ): Promise<O> {
    const request = { body: toManifest(kind, name, draft), query: queryOf(options) };
    const object = await this.session.api.json<O>('POST', pathOf(kind, this.scope), request);
    if (!options.dryRun) this.session.trackCreated(kind, object.metadata);
    return object;
  }

  /** Creates or changes an object by server-side apply. */
  async apply<O extends KubeObject>(
    kind: Kind<O>,
    name: string,
    draft?: NoInfer<Draft<O>>,
    options: WriteOptions = {},
  ): Promise<O> {
    // A cluster-scoped object is deleted when the spec file ends, but only if this call created it.
    const existed = !kind.namespaced && (await this.find(kind, name));
    const object = await this.#patch(kind, name, 'apply-patch+yaml', toManifest(kind, name, draft), options);
    if (!existed && !options.dryRun) this.session.trackCreated(kind, object.metadata);
    return object;
  }

  /** Changes an object by a merge patch, or by a JSON patch when given a list. */
  patch<O extends KubeObject>(
    kind: Kind<O>,
    name: string,
    patch: NoInfer<MergePatch<O>> | PatchStep[],
    options: WriteOptions = {},
  ): Promise<O> {
    return this.#patch(
      kind,
      name,
      Array.isArray(patch) ? 'json-patch+json' : 'merge-patch+json',
      patch,
      options,
    );
  }

  /** Sets annotations. `null` removes one. */
  annotate<O extends KubeObject>(
    kind: Kind<O>,
    name: string,
    annotations: Record<string, string | null>,
  ): Promise<O> {
    return this.#patch(kind, name, 'merge-patch+json', { metadata: { annotations } }, {});
  }

  /** Reads an object, and throws if there is none. */
  get<O extends KubeObject>(kind: Kind<O>, name: string): Promise<O> {
    return this.session.api.json('GET', pathOf(kind, this.scope, name));
  }

  /** Reads an object. Returns `undefined` if it does not exist. */
  find<O extends KubeObject>(kind: Kind<O>, name: string): Promise<O | undefined> {
    return this.get(kind, name).catch(ignoreNotFound);
  }

  /** Lists objects, by selectors as kubectl takes them: `{ labels: 'app=api' }`. */
  async list<O extends KubeObject>(
    kind: Kind<O>,
    by: { labels?: string; fields?: string } = {},
  ): Promise<O[]> {
    const query = { labelSelector: by.labels, fieldSelector: by.fields };
    const { items } = await this.session.api.json<{ items: O[] }>('GET', pathOf(kind, this.scope), { query });
    return items.map((item) => ({ ...item, apiVersion: kind.apiVersion, kind: kind.kind }));
  }

  /** Asks for an object's deletion, and does not wait for it. */
  async delete(
    kind: Kind,
    name: string,
    options: { propagationPolicy?: 'Background' | 'Foreground' | 'Orphan'; gracePeriodSeconds?: number } = {},
  ): Promise<void> {
    await this.session.api.json('DELETE', pathOf(kind, this.scope, name), { body: options });
  }

  /** The Events about an object. */
  events(kind: Kind, name: string): Promise<KubeEvent[]> {
    const scope = kind.namespaced ? this : new Objects(this.session);
    return scope.list(KubeEvent, { fields: `involvedObject.kind=${kind.kind},involvedObject.name=${name}` });
  }

  /** Records every change to objects of a kind from now on. Use it to check, say, that none ever left Ready. */
  record<O extends KubeObject>(kind: Kind<O>): Promise<History<O>> {
    return recordHistory(this.session.api, pathOf(kind, this.scope));
  }

  /** Runs kubectl here and returns its output. A failure throws, with all that it printed. */
  async kubectl(args: string[], options: { input?: string } = {}): Promise<string> {
    const { kubeconfig } = this.session.api.access;
    const { path } = await findProgram('kubectl');
    const env = { KUBECONFIG: kubeconfig, KUBECACHEDIR: `${kubeconfig}.cache`, KUBERC: 'off' };
    return run(path, [...(this.scope ? ['--namespace', this.scope] : []), ...args], { ...options, env });
  }

  #patch<O extends KubeObject>(
    kind: Kind<O>,
    name: string,
    format: string,
    body: unknown,
    options: WriteOptions,
  ): Promise<O> {
    const request = { body, contentType: `application/${format}`, query: queryOf(options) };
    return this.session.api.json('PATCH', pathOf(kind, this.scope, name, options.subresource), request);
  }
}

function toManifest({ apiVersion, kind }: Kind, name: string, draft: unknown = {}): object {
  const { metadata, ...body } = draft as { metadata?: object };
  return { apiVersion, kind, ...body, metadata: { ...metadata, name } };
}

function queryOf({
  manager = defaultManager,
  force,
  dryRun,
}: WriteOptions): Record<string, string | undefined> {
  return {
    fieldManager: manager,
    fieldValidation: 'Strict',
    force: force ? 'true' : undefined,
    dryRun: dryRun ? 'All' : undefined,
  };
}
