import type { KubeObject } from '../kinds/wire.ts';
import { Claims, type FieldSet, type ManagerEntry } from './claims.ts';

/** Returns the object's managedFields with these fields held by one manager, and by nobody else. */
export function withClaimsMoved(
  object: KubeObject,
  fields: FieldSet,
  manager: string,
  operation: 'Apply' | 'Update',
): ManagerEntry[] {
  const isOurs = (entry: ManagerEntry): boolean =>
    entry.manager === manager && entry.operation === operation && !entry.subresource;
  const others = (object.metadata.managedFields ?? [])
    .filter((entry) => !isOurs(entry))
    .map((entry) => ({ ...entry, fieldsV1: withoutClaims((entry.fieldsV1 ?? {}) as FieldSet, fields) }));
  const fieldsV1 = Claims.of(object, isOurs).and(Claims.from(fields)).toFieldSet();
  return [
    ...others.filter((entry) => entry.fieldsV1),
    { manager, operation, apiVersion: object.apiVersion, fieldsType: 'FieldsV1', fieldsV1 },
  ];
}

/** Returns `undefined` if nothing is left. */
export function withoutClaims(claimed: FieldSet, taken: FieldSet): FieldSet | undefined {
  const takenBySpelling = new Map(elementsOf(taken).map(([element, inner]) => [spelling(element), inner]));
  const left = elementsOf(claimed).flatMap(([element, inner]): [string, FieldSet][] => {
    const takenHere = takenBySpelling.get(spelling(element));
    const rest = !takenHere ? inner : element === '.' ? undefined : withoutClaims(inner, takenHere);
    return rest ? [[element, rest]] : [];
  });
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

/** `{}` is short for a claim on just the value itself. */
function elementsOf(set: FieldSet): [string, FieldSet][] {
  return Object.keys(set).length > 0 ? Object.entries(set) : [['.', {}]];
}

/** The server escapes the text in a list entry's key in its own way. */
function spelling(element: string): string {
  return /^[kv]:/.test(element) ? JSON.stringify(JSON.parse(element.slice(2))) : element;
}
