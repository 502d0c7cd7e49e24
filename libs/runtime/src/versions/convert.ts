/** Converts an object between the versions of its kind, so that the way back loses nothing. */
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { describeError } from '../errors.ts';
import { childOf } from '../fields/path.ts';
import { isRecord, withSortedKeys } from '../json.ts';
import { isCustom, type CustomKind } from '../kinds/custom-resource.ts';
import type { Kind } from '../kinds/kind.ts';
import { remainderAnnotation, tooLarge } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { asStored, withoutNulls } from './as-stored.ts';
import { remainderOf, restore, type Remainder } from './remainder.ts';

/** An object of one of our own kinds, in any of its versions. */
export interface Versioned {
  apiVersion: string;
  metadata: { annotations?: Record<string, string> | undefined };
  spec?: unknown;
}

type Spec = Record<string, unknown>;

/** One end of a conversion. */
interface Side {
  version: string;
  schema: z.ZodObject;
  /** Converts a spec to the other side. */
  convert: (spec: Spec) => Spec;
}

/** The API server refuses a conversion that leaves an object with more annotations than this. */
const annotationBytes = 256 * 1024;
/** The API server allows far more levels than the call stack does, and no schema needs these. */
const deepest = 200;

/**
 * Returns the object in another version of its kind, as the conversion webhook does. What that version cannot
 * hold goes into an annotation, from which the way back restores it. Throws if a converter does.
 */
export function convert(kind: CustomKind, object: Versioned, version: string): Versioned {
  const from = object.apiVersion.slice(kind.group.length + 1);
  if (from === version) return object;
  if (from !== kind.version) {
    const { stored, other } = sidesOf(kind, from);
    return convert(kind, step(kind, object, other, stored), version);
  }
  const { stored, other } = sidesOf(kind, version);
  return step(kind, object, stored, other);
}

/** Like `convert`, for a kind of any sort. */
export function inVersionOf(kind: Kind, object: KubeObject, version: string): KubeObject {
  return isCustom(kind) ? (convert(kind, object, version) as KubeObject) : object;
}

function sidesOf(
  { version: storedVersion, schema }: CustomKind,
  version: string,
): Record<'stored' | 'other', Side> {
  const declared = Object.hasOwn(schema.versions ?? {}, version) ? schema.versions?.[version] : undefined;
  if (!declared) throw new Error(`The operator knows no version ${version}`);
  const same = (unchanged: Spec): Spec => unchanged;
  const { spec, toStorage = same, fromStorage = same } = declared;
  return {
    stored: { version: storedVersion, schema: schema.spec, convert: fromStorage },
    other: { version, schema: spec, convert: toStorage },
  };
}

function step({ group }: CustomKind, object: Versioned, from: Side, to: Side): Versioned {
  const apiVersion = `${group}/${to.version}`;
  if (!isRecord(object.spec)) return { ...object, apiVersion };
  const {
    [remainderAnnotation(to.version)]: carried,
    [remainderAnnotation(from.version)]: outdated,
    ...annotations
  } = object.metadata.annotations ?? {};

  const cut = cutAt(deepest, object.spec) as Spec;
  const given = withoutNulls(from.schema, cut);
  const whole = asStored(from.schema, given);
  const bare = run(from, given);
  const withDefaults = asStored(to.schema, bare);
  const full = restored(to, withDefaults, carried);
  const remainder = remainderOf(whole, asStored(from.schema, run(to, asStored(to.schema, full))));
  // Server-side apply converts parts of objects to see which fields to remove, and a default would keep its field.
  const isPart = !isDeepStrictEqual(whole, given);
  const spec = isPart ? restore(full, { original: bare, converted: withDefaults }) : full;

  const key = remainderAnnotation(from.version);
  // What has been lost stays lost, however often the object is converted.
  if (carried === tooLarge) annotations[remainderAnnotation(to.version)] = tooLarge;
  const isLost = outdated === tooLarge || !isDeepStrictEqual(cut, cutAt(deepest + 1, object.spec));
  const choices = isLost ? [tooLarge] : remainder ? [JSON.stringify(remainder), tooLarge] : [];
  const fitting = choices.map((text) => ({ ...annotations, [key]: text })).find(fits) ?? annotations;
  const metadata = { ...object.metadata, annotations: Object.keys(fitting).length > 0 ? fitting : undefined };
  return { ...object, apiVersion, metadata, spec };
}

/** A converter gets keys in the API server's order, so that a list made from a map is the same each time. */
function run({ version, schema, convert }: Side, spec: Spec): Spec {
  try {
    const result: unknown = convert(withSortedKeys(spec));
    if (!isRecord(result) || result instanceof Promise) throw new Error('it must return a spec, at once');
    return withSortedKeys(result);
  } catch (error) {
    const [issue] = schema.safeParse(spec).error?.issues ?? [];
    const cause = issue ? `spec.${issue.path.join('.')}: ${issue.message}` : describeError(error);
    throw new Error(`The converter from ${version} failed: ${cause}`, { cause: error });
  }
}

/** Anybody who can write the object can write the annotation, so a field is restored only if it is then valid. */
function restored({ schema }: Side, spec: Spec, annotation: string | undefined): Spec {
  if (annotation === undefined) return spec;
  try {
    const candidate = restore(spec, cutAt(deepest + 1, JSON.parse(annotation)) as Remainder) as Spec;
    if (schema.safeParse(candidate).success) return asStored(schema, candidate);
    const fields = Object.entries<z.ZodType>(schema.shape).map(([name, field]) => [
      name,
      childOf(field.safeParse(childOf(candidate, name)).success ? candidate : spec, name),
    ]);
    const partly = withSortedKeys(Object.fromEntries(fields) as Spec);
    return schema.safeParse(partly).success || !schema.safeParse(spec).success ? partly : spec;
  } catch {
    return spec;
  }
}

/** Returns a copy whose maps and lists are empty from this many levels down. */
function cutAt(depth: number, value: unknown): unknown {
  if (Array.isArray(value)) return depth > 0 ? value.map((entry) => cutAt(depth - 1, entry)) : [];
  if (!isRecord(value)) return value;
  const fields = depth > 0 ? Object.entries(value) : [];
  return Object.fromEntries(fields.map(([key, inner]) => [key, cutAt(depth - 1, inner)]));
}

function fits(annotations: Record<string, string>): boolean {
  return Buffer.byteLength(Object.entries(annotations).flat().join('')) <= annotationBytes;
}
