import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';

/** Deployment tools keep a copy of the whole object in these annotations, a Secret's data included. */
const copies = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'kapp.k14s.io/original',
  'objectset.rio.cattle.io/applied',
];

/**
 * Makes an object that has just been parsed fit to keep and share: named by its kind (lists leave that
 * out), rid of what no pass needs, and frozen, so that one pass cannot change what another reads.
 */
export function trim<O extends KubeObject>(object: O, kind: Kind, operator: string): O {
  if (Object.isFrozen(object)) return object;
  const { metadata } = object;
  object.apiVersion = kind.apiVersion;
  object.kind = kind.kind;
  const ours = metadata.managedFields?.filter(({ manager }) => manager?.startsWith(`${operator}/`));
  metadata.managedFields = ours?.length ? ours : undefined;
  if (metadata.annotations && copies.some((key) => metadata.annotations?.[key] !== undefined)) {
    metadata.annotations = Object.fromEntries(
      Object.entries(metadata.annotations).filter(([key]) => !copies.includes(key)),
    );
  }
  return freeze(object);
}

export function withoutBody({ apiVersion, kind, metadata }: KubeObject): KubeObject {
  return Object.freeze({ apiVersion, kind, metadata });
}

function freeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  for (const inner of Array.isArray(value) ? (value as unknown[]) : Object.values(value)) freeze(inner);
  return Object.freeze(value);
}
