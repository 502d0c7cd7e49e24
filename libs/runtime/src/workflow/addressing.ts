import { byQuery, type Lookup } from '../cache/lookup.ts';
import { isPathSegment } from '../client/client.ts';
import { reject } from '../controller/outcome.ts';
import type { Kind } from '../kinds/kind.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { allNamespaces, type Query, type Ref } from './workflow.ts';

/** Names often come from a spec, so one that could reach beyond its namespace is the spec's fault. */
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

/** How messages name an object. */
export function titleOf(kind: Kind, address: Address): string {
  return `${kind.kind} ${keyOf(address)}`;
}

function checked(namespace: string): string {
  return isPathSegment(namespace)
    ? namespace
    : reject('InvalidSpec', `${JSON.stringify(namespace)} cannot be the name of a namespace`);
}
