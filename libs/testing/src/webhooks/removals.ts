/**
 * To remove a field that an apply no longer has, the API server converts the object with and without it, and deletes the
 * fields that only the first has. So if the field is just a part of one value in the other version, such as an entry of a
 * list without keys, nothing is deleted, and the field comes back.
 */
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

type Node = z.core.JSONSchema.JSONSchema & {
  'x-kubernetes-list-map-keys'?: string[];
  'x-kubernetes-list-type'?: string;
};

/** A part of a spec that has its own owner in `managedFields`. */
interface Field {
  path: string;
  value: unknown;
  isLeaf: boolean;
  /** Returns the whole spec without it. */
  without: () => unknown;
}

const mostRemovals = 40;

export function checkRemovals(
  spec: unknown,
  schemas: Record<'from' | 'to', z.ZodObject>,
  convert: (spec: unknown) => unknown,
): void {
  const fieldsIn = (value: unknown, schema: z.ZodObject): Field[] =>
    fieldsOf(value, jsonSchemaOf(schema), 'spec', (whole) => whole);
  const before = new Map(fieldsIn(convert(spec), schemas.to).map(({ path, value }) => [path, value]));
  const shallowFirst = fieldsIn(spec, schemas.from).sort(
    (a, b) => a.path.split('.').length - b.path.split('.').length,
  );
  for (const removed of shallowFirst.slice(0, mostRemovals)) {
    const rest = removed.without();
    // A field with a default is not removed.
    const { data } = schemas.from.safeParse(rest);
    if (!data || fieldsIn(data, schemas.from).some(({ path }) => path === removed.path)) continue;
    const changed = fieldsIn(convert(rest), schemas.to).find(
      ({ path, value, isLeaf }) => isLeaf && before.has(path) && !isDeepStrictEqual(value, before.get(path)),
    );
    if (changed)
      throw new Error(
        `A server-side apply cannot remove ${removed.path}, because in the other version it is only a part of ${changed.path}. If that is a list, give it keys`,
      );
  }
}

const jsonSchemas = new WeakMap<z.ZodObject, Node>();

function jsonSchemaOf(schema: z.ZodObject): Node {
  const node = jsonSchemas.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  jsonSchemas.set(schema, node);
  return node;
}

/** `withValue` returns the whole spec with another value in the place of `value`. */
function fieldsOf(value: unknown, node: Node, path: string, withValue: (value: unknown) => unknown): Field[] {
  const field = (name: string, inner: unknown, below: unknown, put: (inner: unknown) => unknown): Field[] => {
    const whole = (other: unknown): unknown => withValue(put(other));
    const parts = fieldsOf(inner, typeof below === 'object' ? (below as Node) : {}, `${path}.${name}`, whole);
    const isLeaf = !isGranular(inner, (below ?? {}) as Node);
    return [{ path: `${path}.${name}`, value: inner, isLeaf, without: () => whole(undefined) }, ...parts];
  };
  if (!isGranular(value, node)) return [];
  if (Array.isArray(value))
    return value.flatMap((entry: Record<string, unknown>, index) => {
      const id = JSON.stringify(node['x-kubernetes-list-map-keys']?.map((key) => entry[key]) ?? entry);
      return field(id, entry, node.items, (other) =>
        (value as unknown[]).toSpliced(index, 1, ...(other === undefined ? [] : [other])),
      );
    });
  const entries = Object.entries(value as object).filter(([, inner]) => inner !== undefined);
  return entries.flatMap(([key, inner]) =>
    field(key, inner, node.properties?.[key] ?? node.additionalProperties, (other) =>
      Object.fromEntries([
        ...entries.filter(([each]) => each !== key),
        ...(other === undefined ? [] : [[key, other]]),
      ]),
    ),
  );
}

function isGranular(value: unknown, node: Node): boolean {
  if (Array.isArray(value)) return ['map', 'set'].includes(node['x-kubernetes-list-type'] ?? 'atomic');
  return typeof value === 'object' && value !== null && node['x-kubernetes-map-type'] !== 'atomic';
}
