/**
 * What a conversion loses, and how that is put back. Say the old version knows only an Ingress's host:
 *
 *     the spec is                 { ingress: { host: a, className: x }, replicas: 1 }
 *     there and back it becomes   { ingress: { host: a }, replicas: 1 }
 *     so the remainder is         original: { ingress: { className: x } }, converted: { ingress: {} }
 *
 * Somebody now edits it through the old version. Whatever is still as in `converted` becomes as in `original`:
 *
 *     they set the host b         { ingress: { host: b, className: x }, replicas: 1 }
 *     they remove the host        { replicas: 1 }
 */
import { isDeepStrictEqual } from 'node:util';
import { childOf } from '../fields/path.ts';
import { isRecord } from '../json.ts';

/** The parts in which a spec differs from what two conversions make of it. */
export interface Remainder {
  original?: unknown;
  converted?: unknown;
}

/** Returns `undefined` if nothing was lost. */
export function remainderOf(original: unknown, converted: unknown): Remainder | undefined {
  if (isDeepStrictEqual(original, converted)) return undefined;
  if (!isRecord(original) || !isRecord(converted)) return { original, converted };
  const parts = Object.keys({ ...original, ...converted }).map(
    (key) => [key, remainderOf(childOf(original, key), childOf(converted, key))] as const,
  );
  const side = (name: keyof Remainder): object => present(parts.map(([key, part]) => [key, part?.[name]]));
  return { original: side('original'), converted: side('converted') };
}

/** Puts back what was lost, wherever the value has not been edited since. */
export function restore(value: unknown, { original, converted }: Remainder): unknown {
  if (isDeepStrictEqual(value, converted)) return original;
  const edited = value === undefined ? [] : value;
  if (Array.isArray(edited) && Array.isArray(original) && Array.isArray(converted)) {
    const list = restoreList(edited, original, converted);
    return list.length > 0 ? list : value;
  }
  if (!isRecord(value) || !isRecord(original) || !isRecord(converted ?? {})) return value;
  return present(
    Object.keys({ ...value, ...original }).map((key) => [
      key,
      restore(childOf(value, key), { original: childOf(original, key), converted: childOf(converted, key) }),
    ]),
  );
}

/** An entry of the edited list, and where in the original list it came from. A new one has no position. */
interface Entry {
  value: unknown;
  position?: number | undefined;
}

/** Entries are recognised by their names. One without a name is recognised only while it is unchanged. */
function restoreList(edited: unknown[], original: unknown[], converted: unknown[]): unknown[] {
  const positions = positionsOf(converted, original);
  const byId = Map.groupBy(converted.keys(), (index) => idOf(converted[index]));
  const sources = edited.map((value) => byId.get(idOf(value))?.shift());
  let entries = edited.map((value, index): Entry => {
    const source = sources[index] ?? -1;
    const position = positions[source];
    if (position === undefined) return { value };
    return {
      value: restore(value, { converted: converted[source], original: original[position] }),
      position,
    };
  });

  // If the conversion changes the order, as a map does, and the editor has not, then the original order holds.
  if (!isAscending(positions) && isAscending(sources))
    entries = entries.toSorted((a, b) => (a.position ?? original.length) - (b.position ?? original.length));

  // Entries that the other version could not show go back to their places, unless a new one has taken the name.
  const shown = new Set(positions);
  const taken = new Set(edited.map(idOf).filter((id) => !byId.has(id)));
  for (const [position, value] of original.entries()) {
    if (shown.has(position) || taken.has(idOf(value))) continue;
    const previous = entries.findLastIndex((entry) => (entry.position ?? Infinity) < position);
    entries.splice(previous + 1, 0, { value, position });
  }
  return entries.map(({ value }) => value);
}

/** Finds the original that each converted entry was made from: by its name, or else the nearest that is most like it. */
function positionsOf(converted: unknown[], original: unknown[]): (number | undefined)[] {
  const byId = Map.groupBy(original.keys(), (index) => idOf(original[index]));
  const positions = converted.map((entry) => byId.get(idOf(entry))?.shift());
  if (
    positions.every(
      (position, index) => position !== undefined || childOf(converted[index], 'name') !== undefined,
    )
  )
    return positions;

  let next = 0;
  return converted.map((entry, index) => {
    // Enough originals must be left for the entries that follow.
    const spare = original.length - next - (converted.length - index);
    const likeness = original
      .slice(next, next + Math.min(Math.max(spare, 0), 100) + 1)
      .map(
        (candidate) =>
          Object.keys(isRecord(entry) ? entry : {}).filter((key) =>
            isDeepStrictEqual(childOf(entry, key), childOf(candidate, key)),
          ).length + Number(entry === candidate),
      );
    if (likeness.length === 0) return undefined;
    next += likeness.indexOf(Math.max(...likeness)) + 1;
    return next - 1;
  });
}

function idOf(entry: unknown): string {
  return JSON.stringify(childOf(entry, 'name') ?? entry);
}

function isAscending(numbers: (number | undefined)[]): boolean {
  return numbers
    .filter((number) => number !== undefined)
    .every((number, index, all) => number > (all[index - 1] ?? -1));
}

function present(fields: [string, unknown][]): Record<string, unknown> {
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
