import { keyOf, type Address, type KubeObject } from './wire.ts';

/** What an author may say about an object. The runtime supplies its identity and owner. */
export type Body<O> = {
  // `Omit` would forget the known fields of a kind that also keeps unknown ones.
  [Key in keyof O as Key extends keyof KubeObject | 'status' ? never : Key]: O[Key];
} & {
  metadata?: { labels?: Record<string, string>; annotations?: Record<string, string> };
};

/** Any part of `T`. An entry of a list is picked by the list's keys, or else by its `name`. */
export type Fields<T> = T extends (infer Item)[]
  ? (Fields<Item> & (Item extends { name: string } ? { name: string } : unknown))[]
  : T extends object
    ? { [Key in keyof T]?: Fields<T[Key]> }
    : T;

/** A whole object as its owner wants it. Made by `Kind.of`. */
export interface Desired<Name extends string = string> {
  readonly kind: Name;
  readonly body: object;
  /** Never set. Its name is what the compiler tells an author who gives anything else. */
  readonly 'Build it with Kind.of, such as ConfigMap.of({ … })': true;
}

/** Some fields of an object that somebody else owns. Made by `Kind.patch`. */
export interface Patch<Name extends string = string> {
  readonly kind: Name;
  readonly fields: object;
  readonly takeOver: boolean;
}

/** Some status fields of an object whose kind somebody else defines. Made by `Kind.patchStatus`. */
export interface StatusPatch<Name extends string = string> {
  readonly kind: Name;
  readonly status: object;
  readonly takeOver: boolean;
}

/** The status of an object, or `never` for a kind that has none. */
export type StatusOf<O> = O extends { status?: infer Status } ? NonNullable<Status> & object : never;

/** How a patch treats other people's fields. */
export interface PatchOptions {
  /** Overwrite values that somebody else wrote. Default `false`: they give `Conflict`. */
  takeOver?: boolean;
}

/** How the API server names a kind. */
export interface KindNames<Name extends string = string> {
  /** Empty for the core group. */
  group: string;
  version: string;
  kind: Name;
  /** Default: the kind in lower case, in its regular English plural. */
  plural?: string;
  /** Default `Namespaced`. */
  scope?: 'Namespaced' | 'Cluster';
}

/** A Kubernetes resource type whose objects have the type `O`. */
export interface Kind<O extends KubeObject = KubeObject, Name extends string = string> {
  readonly group: string;
  readonly version: string;
  readonly apiVersion: string;
  readonly kind: Name;
  readonly plural: string;
  readonly namespaced: boolean;
  /** Carries the object type for the compiler. Never set. */
  readonly objectType?: O;
  /** Describes a whole object. Unlike a bare return value, the argument is checked for misspelt keys. */
  of(body: Body<O>): Desired<Name>;
  /** Describes some fields of an object that somebody else owns. */
  patch(fields: Fields<Body<O>>, options?: PatchOptions): Patch<Name>;
  /** Describes some fields of its status, for `patchesStatus`. */
  patchStatus(status: Fields<StatusOf<O>>, options?: PatchOptions): StatusPatch<Name>;
}

/** The object type of a kind: `ObjectOf<typeof Secret>`. */
export type ObjectOf<K> = K extends { readonly objectType?: infer O } ? NonNullable<O> : never;

/** Describes a kind that somebody else defines, such as another operator's custom resource. */
export function defineKind<O extends KubeObject, Name extends string = string>(
  names: KindNames<Name>,
): Kind<O, Name> {
  const { group, version, kind, plural = pluralOf(kind), scope = 'Namespaced' } = names;
  return {
    group,
    version,
    apiVersion: group ? `${group}/${version}` : version,
    kind,
    plural,
    namespaced: scope === 'Namespaced',
    of: (body) => ({ kind, body }) as unknown as Desired<Name>,
    patch: (fields, { takeOver = false } = {}) => ({ kind, fields, takeOver }),
    patchStatus: (status, { takeOver = false } = {}) => ({ kind, status, takeOver }),
  };
}

/** Returns the body that an author's callback has described. Code that no compiler has checked can return anything. */
export function bodyOf({ kind }: Kind, desired: unknown): Body<KubeObject> {
  const { kind: given, body, fields } = (desired ?? {}) as Partial<Desired & Patch>;
  if (body && given === kind) return body;
  const mistake = body ? `${given}.of` : fields ? `${given}.patch` : 'something else';
  throw new Error(`An owned ${kind} must be built with ${kind}.of({ … }), and the callback gave ${mistake}`);
}

/** Equal for two descriptors of one kind, and for the kind's objects. */
export function kindId({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  return `${apiVersion}/${kind}`;
}

/** The name that kubectl and RBAC messages use: `secrets`, `deployments.apps`. */
export function resourceName({ group, plural }: Kind): string {
  return group ? `${plural}.${group}` : plural;
}

/** How messages name an object: `Secret team-a/shop`. */
export function titleOf({ kind }: { kind: string }, address: Address): string {
  return `${kind} ${keyOf(address)}`;
}

function pluralOf(kind: string): string {
  const singular = kind.toLowerCase();
  if (/(s|x|z|ch|sh)$/.test(singular)) return `${singular}es`;
  return /[^aeiou]y$/.test(singular) ? `${singular.slice(0, -1)}ies` : `${singular}s`;
}
