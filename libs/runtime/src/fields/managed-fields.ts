/** What an owner needs from managedFields: whether the object still has exactly what it last applied. */
import { isDeepStrictEqual } from 'node:util';
import { asJson, isRecord } from '../json.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { Claims, idOf, type ManagerEntry } from './claims.ts';
import { childOf } from './path.ts';

export function hasManager(
  { metadata }: KubeObject,
  manager: string,
  operation?: 'Apply' | 'Update',
): boolean {
  const matches = (entry: ManagerEntry): boolean =>
    entry.manager === manager && (!operation || entry.operation === operation);
  return metadata.managedFields?.some(matches) ?? false;
}

/**
 * Whether applying these fields would change nothing: the manager holds each of them, with that value, and no other.
 * That finds both drift and fields that are no longer wanted, and ignores defaults and other people's fields.
 */
export function isApplied(fields: object, object: KubeObject, manager: string): boolean {
  // A group without a dot cannot be a CRD's. Its kinds are Go types, in which a missing list is an empty one.
  const dropsEmptyLists = !object.apiVersion.includes('.');

  function isHeld(wanted: unknown, current: unknown, claims: Claims): boolean {
    if (wanted === undefined) return !claims.any;
    if (claims.any && !claims.onParts) {
      // The server leaves out most empty values, and still records who applied them.
      return current === undefined ? isEmpty(wanted) : isSameJson(wanted, current);
    }
    if (Array.isArray(wanted)) {
      // Of an empty list that it merges by key, it records nothing.
      if (!claims.any) return wanted.length === 0 && (current ? isEmpty(current) : dropsEmptyLists);
      const held = claimedEntries(current, claims);
      return (
        held.length === wanted.length && held.every(([entry, on], index) => isHeld(wanted[index], entry, on))
      );
    }
    if (!isRecord(wanted) || (!claims.any && isEmpty(asJson(wanted)))) return false;
    return (
      claims.fieldNames.every((name) => Object.hasOwn(wanted, name)) &&
      Object.keys(wanted).every((name) => isHeld(wanted[name], childOf(current, name), claims.field(name)))
    );
  }
  return isHeld(fields, object, appliedClaims(object, manager));
}

/** Returns the parts of an object that a manager has applied and still holds. */
export function appliedFields(object: KubeObject, manager: string): object {
  const claims = appliedClaims(object, manager);
  return claims.onParts ? (claimedPart(object, claims) as object) : {};
}

function appliedClaims(object: KubeObject, manager: string): Claims {
  return Claims.of(object, (entry) => entry.manager === manager && entry.operation === 'Apply');
}

function isSameJson(wanted: unknown, stored: unknown): boolean {
  return (
    wanted === stored || (typeof wanted === 'object' && !!wanted && isDeepStrictEqual(asJson(wanted), stored))
  );
}

function claimedEntries(list: unknown, claims: Claims): [unknown, Claims][] {
  const { keyNames } = claims;
  return (Array.isArray(list) ? list : [])
    .map((entry: unknown): [unknown, Claims] => [entry, claims.entry(idOf(entry, keyNames))])
    .filter(([, onEntry]) => onEntry.any);
}

function claimedPart(value: unknown, claims: Claims): unknown {
  if (!claims.onParts) return value;
  if (Array.isArray(value)) return claimedEntries(value, claims).map(([entry, on]) => claimedPart(entry, on));
  return Object.fromEntries(
    claims.fieldNames.map((name) => [name, claimedPart(childOf(value, name), claims.field(name))]),
  );
}

/** True if the server has stored `null` in a place where a map was applied. */
export function hasNullForEmptyMap(applied: unknown, stored: unknown): boolean {
  if (typeof applied !== 'object' || applied === null) return false;
  if (stored === null) return true;
  return Object.entries(applied).some(([key, inner]) =>
    hasNullForEmptyMap(inner, childOf(stored, Array.isArray(applied) ? Number(key) : key)),
  );
}

export function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}

/** Returns the object's managedFields with one manager's fields given to another, which keeps its own. */
export function withManagerRenamed(object: KubeObject, from: string, to: string): ManagerEntry[] {
  const entries = object.metadata.managedFields ?? [];
  const isEither = ({ manager }: ManagerEntry): boolean => manager === from || manager === to;
  const alike = Map.groupBy(entries.filter(isEither), ({ operation, subresource }) =>
    [operation, subresource].join(),
  );
  const merged = alike.values().map((same) => {
    const fieldsV1 = Claims.of(object, (entry) => same.includes(entry)).toFieldSet();
    return { ...same[0], manager: to, fieldsV1 };
  });
  return [...entries.filter((entry) => !isEither(entry)), ...merged];
}

/**
 * Returns the object's managedFields with all that a manager wrote by patch counted as applied. The server keeps
 * the two apart, and an apply removes only fields that an earlier apply set.
 */
export function withUpdatesAsApplied(object: KubeObject, manager: string): ManagerEntry[] {
  const entries = object.metadata.managedFields ?? [];
  const isOurs = (entry: ManagerEntry): boolean => entry.manager === manager;
  const fieldsV1 = Claims.of(object, isOurs).toFieldSet();
  return [
    ...entries.filter((entry) => !isOurs(entry)),
    { ...entries.find(isOurs), operation: 'Apply', fieldsV1 },
  ];
}
