import { z } from 'zod';
import { isRecord } from '../json.ts';
import { isCustom } from '../kinds/custom-resource.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { reject, wait } from '../outcome/halt.ts';
import { roundedIntegerIn } from './exact-numbers.ts';

/** The primary with its spec checked and defaulted. The CRD alone is not enough: it may have been laxer once. */
export function withCheckedSpec(kind: Kind, stored: KubeObject): KubeObject {
  const rounded = isCustom(kind) && roundedIntegerIn(specOf(stored), ['spec']);
  if (rounded) reject('InvalidSpec', rounded);
  return parsedOr(kind, stored, (problems) => reject('InvalidSpec', problems));
}

/** The same for an object that a pass reads. If its spec is invalid, that is not the primary's fault, so it waits. */
export function parsedOrWait(kind: Kind, stored: KubeObject): KubeObject {
  return parsedOr(kind, stored, (problems) => wait(`Correct ${titleOf(kind, stored.metadata)}: ${problems}`));
}

/** The same for an object that a pass is about to repair. Returns the fields that parse if the whole does not. */
export function parsedOrSalvaged(kind: Kind, stored: KubeObject): KubeObject {
  return parsedOr(kind, stored, () => withSalvagedSpec(kind, stored));
}

/** Returns the object with its spec parsed, or else what `ifInvalid` returns. A built-in kind is not checked. */
export function parsedOr<T>(
  kind: Kind,
  stored: KubeObject,
  ifInvalid: (problems: string) => T,
): KubeObject | T {
  if (!isCustom(kind)) return stored;
  const { data: spec, error } = kind.schema.spec.safeParse(specOf(stored));
  if (!error) return Object.assign({}, stored, { spec });
  const problems = error.issues
    .slice(0, 20)
    .map(({ path, message }) => `${z.core.toDotPath(['spec', ...path])}: ${message}`);
  return ifInvalid(problems.join('; '));
}

/** Returns the object with only those fields of its spec that parse, for cleanup after the spec has become invalid. */
export function withSalvagedSpec(kind: Kind, stored: KubeObject): KubeObject {
  if (!isCustom(kind)) return stored;
  const given = specOf(stored);
  const shape: Record<string, z.ZodType> = kind.schema.spec.shape;
  // A spec that is no object at all says nothing, not even that the defaults are wanted.
  const fields = isRecord(given)
    ? Object.entries(shape).map(([name, field]) => [name, field.safeParse(given[name]).data] as const)
    : [];
  return Object.assign({}, stored, { spec: Object.fromEntries(fields) });
}

function specOf(stored: KubeObject): unknown {
  return (stored as { spec?: unknown }).spec ?? {};
}
