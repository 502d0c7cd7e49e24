import { byQuery, type Lookup } from '../cache/lookup.ts';
import { isPathSegment } from '../client/client.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Address, KubeObject, LabelSelector } from '../kinds/wire.ts';
import { reject } from '../outcome/halt.ts';

/** An object's name, which stands for the primary's namespace, or its name and namespace. */
export type Ref = string | Address;

/** Picks objects of a kind. With no condition it picks all in the namespace. */
export interface Query {
  selector?: LabelSelector | undefined;
  /** Only those with an owner reference to the primary. Default `false`. */
  owned?: boolean;
  /** Default: the primary's, or all watched ones for a cluster-scoped primary. */
  namespace?: string | typeof allNamespaces;
}

/** As a query's namespace: all that the operator watches. No text that a user writes can mean this. */
export const allNamespaces: unique symbol = Symbol('all namespaces');

/** Names often come from a spec, so one such as `../other` is rejected as `InvalidSpec`. */
export function addressFor(kind: Kind, ref: Ref, primary: KubeObject): Address {
  const { name, namespace = primary.metadata.namespace } = typeof ref === 'string' ? { name: ref } : ref;
  if (!isPathSegment(name))
    reject('InvalidSpec', `${JSON.stringify(name)} cannot be the name of a ${kind.kind}`);
  if (!kind.namespaced) return { name };
  if (namespace === undefined)
    throw new Error(`The primary has no namespace, so give one with the ${kind.kind} "${name}"`);
  return { name, namespace: checked(namespace) };
}

export function lookupFor(kind: Kind, query: Query, primary: KubeObject): Lookup {
  const { namespace = primary.metadata.namespace, owned, selector } = query;
  const scope =
    !kind.namespaced || namespace === allNamespaces || namespace === undefined
      ? undefined
      : checked(namespace);
  return byQuery(scope, owned ? primary.metadata.uid : undefined, selector);
}

function checked(namespace: string): string {
  return isPathSegment(namespace)
    ? namespace
    : reject('InvalidSpec', `${JSON.stringify(namespace)} cannot be the name of a namespace`);
}
