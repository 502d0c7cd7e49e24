import { isDeepStrictEqual } from 'node:util';
import { bookkeeping } from '../fields/differences.ts';
import { childOf, formatPath } from '../fields/path.ts';
import { isRecord } from '../json.ts';

/** A write to an object that the API server accepted. It never has values. */
export interface ObjectWrite {
  verb: 'create' | 'update' | 'delete';
  /** Such as `Secret team-a/shop`. */
  object: string;
  /** The paths of the fields that changed, such as `data.password`. A list is one field. A deletion has none. */
  fields: string[];
}

/** A change outside Kubernetes, as the author described it to `pass.effect`. */
export interface ExternalWrite {
  verb: 'effect';
  description: string;
}

/** One thing that a pass changed. */
export type WriteRecord = ObjectWrite | ExternalWrite;

const maxFields = 20;
const depth = 4;

/** Returns the paths that differ, for the log line. `parts` names the top-level fields that the write can have
 * changed. This runs for every write, so it is a cheaper and coarser form of a plan's `differencesBetween`. */
export function changedFields(before: object | undefined, after: object, parts: string[]): string[] {
  const fields: string[] = [];
  function compare(path: string[], old: unknown, now: unknown): void {
    if (old === now || (path.length === 2 && path[0] === 'metadata' && bookkeeping.includes(path[1] ?? '')))
      return;
    const [from, to] = [old ?? {}, now ?? {}];
    const keys = path.length < depth && isRecord(from) && isRecord(to) ? Object.keys({ ...from, ...to }) : [];
    for (const key of keys) compare([...path, key], childOf(old, key), childOf(now, key));
    if (keys.length === 0 && !isDeepStrictEqual(old, now)) fields.push(formatPath(undefined, path));
  }
  for (const part of parts)
    if (part !== 'apiVersion' && part !== 'kind')
      compare([part], childOf(before, part), childOf(after, part));
  const more = fields.length - maxFields;
  return more > 0 ? [...fields.slice(0, maxFields), `and ${more} more`] : fields;
}
