import { z } from 'zod';
import { childOf, valueAt } from '../fields/path.ts';
import { isRecord, withSortedKeys } from '../json.ts';

const inputSchemas = new WeakMap<z.ZodObject, object>();

/** Returns a spec as the API server keeps it: with defaults, and without unknown fields. An invalid one stays as it is. */
export function asStored(schema: z.ZodObject, spec: Record<string, unknown>): Record<string, unknown> {
  return withSortedKeys(inShapeOf(schema.safeParse(spec).data ?? spec, spec, inputOf(schema)) as typeof spec);
}

/** The API server drops a `null` that the schema does not allow, but in a server-side apply it converts first. */
export function withoutNulls(schema: z.ZodObject, spec: Record<string, unknown>): Record<string, unknown> {
  function prune(value: unknown, node: unknown): unknown {
    if (Array.isArray(value)) return value.map((entry) => prune(entry, within(node, 'items')));
    if (!isRecord(value)) return value;
    const fields = Object.entries(value).flatMap(([key, inner]) => {
      const below = within(node, 'properties', key) ?? within(node, 'additionalProperties');
      const isDropped = inner === null && typeof childOf(below, 'type') === 'string';
      return isDropped ? [] : [[key, prune(inner, below)] as const];
    });
    return Object.fromEntries(fields);
  }
  return prune(spec, inputOf(schema)) as typeof spec;
}

function inputOf(schema: z.ZodObject): object {
  const input = inputSchemas.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  inputSchemas.set(schema, input);
  return input;
}

/** Parsing also transforms values, which the server does not. So only the shape is taken from its result. */
function inShapeOf(parsed: unknown, written: unknown, node: unknown): unknown {
  const given = written === undefined ? childOf(node, 'default') : written;
  if (Array.isArray(parsed) && Array.isArray(given) && parsed.length === given.length)
    return parsed.map((entry, index) => inShapeOf(entry, given[index], within(node, 'items')));
  if (!isRecord(parsed) || !isRecord(given)) return given === undefined ? parsed : given;
  return Object.fromEntries(
    Object.keys(parsed).map((key) => {
      const inner = within(node, 'properties', key) ?? within(node, 'additionalProperties');
      return [key, inShapeOf(parsed[key], childOf(given, key), inner)];
    }),
  );
}

/** Looks into a JSON schema, or into the first of its alternatives that has the path. */
function within(node: unknown, ...path: string[]): unknown {
  const alternatives = (childOf(node, 'anyOf') ?? childOf(node, 'oneOf') ?? []) as unknown[];
  return [node, ...alternatives].map((each) => valueAt(each, path)).find(Boolean);
}
