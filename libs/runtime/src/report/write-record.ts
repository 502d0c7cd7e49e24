import { isDeepStrictEqual } from 'node:util';
import { bookkeeping } from '../fields/differences.ts';
import { childOf, formatPath } from '../fields/path.ts';
import { isRecord } from '../json.ts';
import { titleOf } from '../kinds/kind.ts';
import type { ExternalWrite, ObjectChange } from '../objects/context.ts';

/** A write to an object that the API server accepted. It never has values. */
export interface ObjectWrite {
  verb: 'create' | 'update' | 'delete';
  /** Such as `Secret team-a/shop`. */
  object: string;
  /** The paths of the fields that changed, such as `data.password`. A list is one field. A deletion has none. */
  fields: string[];
}

/** One thing that a pass changed. */
export type WriteRecord = ObjectWrite | ExternalWrite;

const maxFields = 20;
const depth = 4;

export function recordOf(change: ObjectChange | ExternalWrite): WriteRecord {
  if (change.verb === 'effect') return change;
  const { verb, kind, address } = change;
  return { verb, object: titleOf(kind, address), fields: changedFields(change) };
}

/** This runs for every write, so it is a cheaper and coarser form of a plan's `differencesBetween`. */
function changedFields({ before, after, parts }: ObjectChange): string[] {
  const fields: string[] = [];
  function compare(path: string[], old: unknown, now: unknown): void {
    if (old === now || (path.length === 2 && path[0] === 'metadata' && bookkeeping.includes(path[1] ?? '')))
      return;
    const [from, to] = [old ?? {}, now ?? {}];
    const keys = path.length < depth && isRecord(from) && isRecord(to) ? Object.keys({ ...from, ...to }) : [];
    for (const key of keys) compare([...path, key], childOf(old, key), childOf(now, key));
    if (keys.length === 0 && !isDeepStrictEqual(old, now)) fields.push(formatPath(undefined, path));
  }
  for (const part of parts ?? Object.keys({ ...before, ...after }).filter((each) => each !== 'status'))
    if (part !== 'apiVersion' && part !== 'kind')
      compare([part], childOf(before, part), childOf(after, part));
  const more = fields.length - maxFields;
  return more > 0 ? [...fields.slice(0, maxFields), `and ${more} more`] : fields;
}
