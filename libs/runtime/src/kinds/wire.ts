import type { V1LabelSelector, V1ObjectMeta } from '@kubernetes/client-node';

/** client-node puts an underscore before reserved words; the wire has none. */
type WireKey<Key> = Key extends `_${infer Name}` ? Name : Key;

/** One of client-node's types as it is on the wire: timestamps are strings and keys keep their names. */
export type Wire<T> = T extends Date
  ? string
  : T extends (infer Item)[]
    ? Wire<Item>[]
    : T extends object
      ? { [Key in keyof T as WireKey<Key>]: Wire<T[Key]> }
      : T;

/** The metadata of an object that the server has stored. */
export interface Metadata extends Wire<V1ObjectMeta> {
  name: string;
  uid: string;
  resourceVersion: string;
  creationTimestamp: string;
}

/** The metadata of a stored object of a namespaced kind. */
export interface NamespacedMetadata extends Metadata {
  namespace: string;
}

/** What every stored object has. */
export interface KubeObject<M extends Metadata = Metadata> {
  apiVersion: string;
  kind: string;
  metadata: M;
}

/** One of client-node's object types as the server stores it. Namespaced by default. */
export type Stored<T, M extends Metadata = NamespacedMetadata> = Omit<Wire<T>, keyof KubeObject> &
  KubeObject<M>;

/** Picks objects by `matchLabels` and `matchExpressions`. */
export type LabelSelector = Wire<V1LabelSelector>;

/** Where an object is. Cluster-scoped objects have no namespace. */
export interface Address {
  name: string;
  namespace?: string | undefined;
}

/** `namespace/name`, or the name alone for a cluster-scoped object. */
export function keyOf({ name, namespace }: Address): string {
  // Keys are kept, and a template would make each a tree of three strings.
  return namespace ? [namespace, name].join('/') : name;
}

export function addressOf(key: string): Address {
  const slash = key.indexOf('/');
  return slash < 0 ? { name: key } : { namespace: key.slice(0, slash), name: key.slice(slash + 1) };
}
