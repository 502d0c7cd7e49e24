/** What a story has left in its namespace, in a form in which two runs can be compared. */
import { secretText, type KubeObject, type Secret } from '@windlass/runtime';
import { ownerAnnotation } from './stored.ts';

/** The values of one object, as JSON, by path. */
export type Fields = Map<string, string>;

/** By title, such as `Secret shop`. */
export type State = Map<string, Fields>;

interface Observed {
  observedGeneration?: number;
}

/** The title of what an author's `externalState` returns. */
export const externalTitle = 'The external system';

export function kindIn(title: string): string {
  return title.slice(0, title.indexOf(' '));
}

export function isOwned(fields: Fields): boolean {
  return fields.has(`metadata.annotations.${ownerAnnotation}`);
}

/** `primaryKinds` are the kinds of the operator's CRDs. If it has no CRDs, every object counts as a primary. */
export function isPrimary(title: string, primaryKinds: string[]): boolean {
  return primaryKinds.length > 0 ? primaryKinds.includes(kindIn(title)) : title !== externalTitle;
}

const time = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;
const uid = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

/** Replaces what always differs between runs, the namespace's name and timestamps, with placeholders. */
export function normalise(text: string, namespace: string): string {
  return text.replaceAll(namespace, '<namespace>').replaceAll(time, '<time>');
}

/** Flattens a value. For example, `{ spec: { ports: [80] } }` gives one field, `spec.ports[0]`, with the value `80`. */
export function fieldsOf(value: unknown, namespace: string): Fields {
  const flatten = (part: unknown, path: string): [string, string][] => {
    if (typeof part !== 'object' || part === null)
      return [[path.replace(/^\./, '').replaceAll(uid, '<uid>'), JSON.stringify(part)]];
    return Object.entries(part).flatMap(([key, inner]) =>
      flatten(inner, Array.isArray(part) ? `${path}[${key}]` : `${path}.${key}`),
    );
  };
  return new Map(flatten(JSON.parse(normalise(JSON.stringify(value ?? {}), namespace)), ''));
}

/**
 * Returns the parts of an object that runs must agree on. It drops the API server's bookkeeping, such as
 * `resourceVersion` and the numbers of generations, and ignores the order of conditions and finalizers. It decodes a Secret's values, so that a
 * password can be matched with the same password in the external system.
 */
export function comparable(object: KubeObject, isSecret: boolean, withStatus: boolean): object {
  const { apiVersion, kind, metadata, status, ...body } = object as KubeObject & {
    status?: Observed & { conditions?: (Observed & { type: string })[] };
  };
  const { resourceVersion, generation, managedFields, creationTimestamp, namespace, finalizers, ...kept } =
    metadata;
  const withAge = ({ observedGeneration, ...rest }: Observed): object => ({
    ...rest,
    isCurrent: observedGeneration && observedGeneration === generation,
  });
  const conditions = Object.fromEntries(
    status?.conditions?.map(({ type, ...condition }) => [type, withAge(condition)]) ?? [],
  );
  return {
    ...body,
    ...(isSecret && { data: secretText(object as Secret) }),
    metadata: { ...kept, finalizers: finalizers?.toSorted() },
    ...(withStatus && { status: { ...withAge(status ?? {}), conditions } }),
  };
}
