import { inspect, isDeepStrictEqual } from 'node:util';
import { convert, type CustomKind, type Versioned } from '@windlass/runtime';
import { z } from 'zod';
import { messageOf } from '../system/errors.ts';
import { checkRemovals } from './removals.ts';

/** How hard `checkConverters` tries. */
export interface ConverterCheckOptions {
  /** The same seed gives the same specs. Default 1. */
  seed?: number;
  /** How many specs to try, for each version and direction. Default 200. */
  runs?: number;
}

/**
 * Converts generated specs between each of a kind's versions and the stored one, as the webhook does. Throws, with
 * the smallest spec that it can find, if a converter throws, its result is invalid, the way back loses something,
 * or a server-side apply could not remove a field. It needs no cluster.
 */
export async function checkConverters(kind: CustomKind, options: ConverterCheckOptions = {}): Promise<void> {
  const { seed = 1, runs = 200 } = options;
  // Most spec files have no use for fast-check.
  const { smallestFailure } = await import('./generate.ts');
  const versions = Object.keys(kind.schema.versions ?? {});
  if (versions.length === 0)
    throw new Error(`${kind.kind} has only one version, so there is nothing to check.`);
  for (const [from, to] of versions.flatMap((other) => [
    [other, kind.version] as const,
    [kind.version, other] as const,
  ])) {
    const objectWith = (spec: unknown): Versioned => ({
      apiVersion: `${kind.group}/${from}`,
      metadata: {},
      spec,
    });
    const schemas = { from: specIn(kind, from), to: specIn(kind, to) };
    const failure =
      (await smallestFailure(schemas.from, { seed, runs }, (spec) =>
        checkRoundTrip(kind, objectWith(spec), from, to),
      )) ??
      // Each of these runs converts many times.
      (await smallestFailure(schemas.from, { seed, runs: Math.ceil(runs / 10) }, (spec) =>
        checkRemovals(spec, schemas, (each) => convert(kind, objectWith(each), to).spec),
      ));
    if (!failure) continue;
    const problem = `${kind.kind} from ${from} to ${to}, with the seed ${seed}: ${messageOf(failure.error)}`;
    throw new Error(`${problem}\nThe spec in ${from} was ${show(failure.value)}`, { cause: failure.error });
  }
}

function checkRoundTrip(kind: CustomKind, object: Versioned, from: string, to: string): void {
  const there = convert(kind, object, to);
  if (!isDeepStrictEqual(there, convert(kind, object, to)))
    throw new Error('Two conversions of one spec differ');
  const { error } = specIn(kind, to).safeParse(there.spec);
  if (error) throw new Error(`The result ${show(there.spec)} is invalid:\n${z.prettifyError(error)}`);

  const { spec } = convert(kind, there, from);
  const schema = specIn(kind, from);
  if (!isDeepStrictEqual(schema.safeParse(spec).data, schema.parse(object.spec)))
    throw new Error(`There and back, it becomes ${show(spec)}`);
}

function specIn({ schema }: CustomKind, version: string): z.ZodObject {
  return (schema.versions?.[version] ?? schema).spec;
}

function show(value: unknown): string {
  return inspect(value, { depth: null });
}
