import { z } from 'zod';
import { checksOf } from './field.ts';
import { refuse, type OpenApiSchema } from './open-api.ts';

/** Lookarounds, backreferences, `\u` escapes and `[^]`: JavaScript has them, and the server's RE2 does not. */
const beyondRe2 = /(?<!\\)(\\\\)*(\(\?<?[=!]|\\[1-9ku]|\[\^\])/;

/** The schema of a string, number, boolean, enum or literal, without its metadata. */
export function scalarSchema(value: z.ZodType, path: string): OpenApiSchema {
  const options = { target: 'openapi-3.0', io: 'input', metadata: z.registry<z.GlobalMeta>() } as const;
  const schema = { ...z.toJSONSchema(value, options) } as OpenApiSchema;
  Reflect.deleteProperty(schema, '~standard');
  if (schema.allOf) refuse(path, 'has two patterns, and a CRD allows one: join them, or use withRules()');
  if (typeof schema.type !== 'string') refuse(path, 'mixes values of different types: keep to one');

  const flagged = checksOf(value)
    .map(patternOf)
    .find((pattern) => pattern?.flags);
  if (flagged)
    refuse(path, `has the pattern ${String(flagged)}, whose flags would be lost: write it without`);
  if (typeof schema.pattern === 'string' && beyondRe2.test(schema.pattern))
    refuse(path, `has the pattern /${schema.pattern}/, which the API server cannot read: keep to RE2 syntax`);
  return schema.type === 'integer' ? withoutImplicitBounds(schema) : schema;
}

function patternOf(check: object): RegExp | undefined {
  return 'pattern' in check && check.pattern instanceof RegExp ? check.pattern : undefined;
}

function withoutImplicitBounds(schema: OpenApiSchema): OpenApiSchema {
  const implicit = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => !implicit.includes(Number(value))));
}
