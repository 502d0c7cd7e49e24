/** How an author declares an admission webhook. */
import type { Ref } from '../objects/addressing.ts';
import type { Salvaged } from '../kinds/custom-resource.ts';
import { kindId, type Kind, type ObjectOf } from '../kinds/kind.ts';
import { checkSelector } from '../kinds/selector.ts';
import type { KubeObject, LabelSelector } from '../kinds/wire.ts';
import type { UseService } from '../settings/service.ts';
import type { Log } from '../telemetry/log.ts';
import { milliseconds } from '../time/duration.ts';
import type { WithKnownPaths } from './field-paths.ts';
import type { HookQuery } from './reads.ts';

/** What a request does to an object. */
export type Operation = 'create' | 'update' | 'delete';

/** A request that waits to be admitted: the first argument of a hook. */
export interface Admission<O> {
  readonly operation: Operation;
  /**
   * The object as it would be stored, or the one to be deleted. A custom resource is in the stored version, with its
   * defaults. A new object's `uid`, `resourceVersion` and `creationTimestamp` can be empty, and with
   * `generateName` its `name` too.
   */
  readonly object: O;
  /** What is stored now, for an update. */
  readonly old: Salvaged<O> | undefined;
  /** Who sent the request. */
  readonly user: { username: string; groups: string[] };
  /** True if nothing will be stored. Answer just as you would otherwise. */
  readonly dryRun: boolean;
  /** When the request arrived, in milliseconds since the epoch. */
  readonly now: number;
  /** Aborts at the hook's deadline. */
  readonly signal: AbortSignal;
  readonly log: Log;
  /** Shows a warning to whoever sent the request. */
  readonly warn: (message: string) => void;
  /** Returns one of the operator's services. Change nothing through it: the request may yet be refused. */
  readonly use: UseService;
}

/** Reads one kind from the API server. A name or a query stands for the object's namespace, unless it gives another. */
export interface HookReader<O> {
  /** Returns `undefined` if there is no such object. */
  get: (name: Ref) => Promise<O | undefined>;
  list: (query?: HookQuery) => Promise<O[]>;
}

/** What a validating hook finds wrong, by field: `{ 'spec.host': 'is taken' }`. Entries without a text do not count. */
export type Problems = Record<string, string | false | undefined>;

/** Which requests a hook gets, and what it may read. */
export interface HookOptions<Reads extends Record<string, Kind> = Record<string, Kind>> {
  /** Needed to tell two hooks on one kind apart. Default: the kind in lower case. */
  name?: string;
  /** Only objects with these labels. Default: all. */
  selector?: LabelSelector;
  /** Only objects in namespaces with these labels. Default: all. */
  namespaceSelector?: LabelSelector;
  /** Default: `create` and `update`. A mutation of pods gets only `create`, because a pod's spec is then fixed. */
  operations?: Operation[];
  /** The kinds that it reads. It gets a reader for each, under the same key, and the RBAC follows. Default: none. */
  reads?: Reads;
  /** Its deadline, up to `29s`. Default `5s`. */
  timeout?: string;
  /** `Ignore` admits a request while the hook is down, throws or is late. Default `Fail`. */
  failurePolicy?: 'Fail' | 'Ignore';
}

/** The function that answers a request. */
export type Hook<O, Reads, Answer> = (
  admission: Admission<O>,
  reads: { [Key in keyof Reads]: HookReader<Salvaged<ObjectOf<Reads[Key]>>> },
) => Answer | undefined | Promise<Answer | undefined>;

/** An admission webhook, with all its options filled in. List it in an operator's `webhooks`. */
export interface Webhook extends Required<Omit<HookOptions, 'timeout'>> {
  /** In milliseconds. */
  readonly timeout: number;
  readonly type: 'validating' | 'mutating';
  readonly kind: Kind;
  /** Where it is served, such as `/validate-pod`. */
  readonly path: string;
  /** A CEL expression that picks its requests. Default: all but updates of only metadata or status. */
  readonly condition?: string;
  /** Those that it gets too. Only the runtime's own guard of a kind's versions has any. */
  readonly subresources?: string[];
  /** @internal */
  readonly hook: Hook<KubeObject, Record<string, Kind>, object>;
}

/** Declares a hook that can refuse a request. It returns the problems that it finds, by the path of a field. */
export function validates<
  O extends KubeObject,
  Reads extends Record<string, Kind> = never,
  Found extends object & WithKnownPaths<O, Found> = Problems,
>(
  kind: Kind<O>,
  ...rest: [hook: Hook<O, Reads, Found>] | [options: HookOptions<Reads>, hook: Hook<O, Reads, Found>]
): Webhook {
  return declare('validating', kind, rest);
}

/** The function of a mutating hook. It edits `object`, which is its own copy. */
export type Mutation<O, Reads> = (...args: Parameters<Hook<O, Reads, never>>) => void | Promise<void>;

/** Declares a hook that changes an object before it is stored. The API server gets the difference that it has made. */
export function mutates<O extends KubeObject, Reads extends Record<string, Kind> = never>(
  kind: Kind<O>,
  ...rest: [hook: Mutation<O, Reads>] | [options: HookOptions<Reads>, hook: Mutation<O, Reads>]
): Webhook {
  return declare('mutating', kind, rest);
}

function declare(type: Webhook['type'], kind: Kind, rest: [unknown] | [HookOptions, unknown]): Webhook {
  const options = rest.length === 2 ? rest[0] : {};
  const onlyNew = type === 'mutating' && kindId(kind) === 'v1/Pod';
  const {
    name = kind.kind.toLowerCase(),
    selector = {},
    namespaceSelector = {},
    operations = onlyNew ? ['create'] : ['create', 'update'],
    reads = {},
    failurePolicy = 'Fail',
  } = options;
  const timeout = milliseconds(options.timeout ?? '5s');
  const refuse = (problem: string): never => {
    throw new Error(`The ${type} webhook "${name}" ${problem}`);
  };
  [selector, namespaceSelector].forEach(checkSelector);
  if (!/^[a-z]([a-z0-9-]{0,48}[a-z0-9])?$/.test(name))
    refuse('needs a "name" of up to 50 lower-case letters, digits and dashes');
  if (operations.length === 0) refuse('has no "operations", so it would never run');
  if (type === 'mutating' && operations.includes('delete'))
    refuse('cannot change a deletion: use "validates"');
  if (timeout === 0 || timeout > 29_000)
    refuse('needs a "timeout" above zero and up to 29s, because the API server waits for 30 s at most');
  if (!kind.namespaced && kindId(kind) !== 'v1/Namespace' && options.namespaceSelector)
    refuse(`has a "namespaceSelector", which has no effect on the cluster-scoped ${kind.kind}`);
  if (kind.group === 'admissionregistration.k8s.io')
    refuse(`would never run: the API server calls no webhook for a ${kind.kind}`);

  const path = `/${type === 'validating' ? 'validate' : 'mutate'}-${name}`;
  // From here on the runtime treats all kinds alike. The two functions above are what checks their types.
  const hook = rest.at(-1) as Webhook['hook'];
  return {
    type,
    kind,
    name,
    path,
    hook,
    selector,
    namespaceSelector,
    operations,
    reads,
    timeout,
    failurePolicy,
  };
}
