import { isDeepStrictEqual } from 'node:util';
import { differencesBetween } from '../fields/differences.ts';
import { jsonPatch } from '../fields/json-patch.ts';
import { childOf, formatPath } from '../fields/path.ts';
import { isRecord } from '../json.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { parsedOr } from '../objects/parsing.ts';
import { inVersionOf } from '../versions/convert.ts';
import { parseExactly, stringifyExactly } from './exact-json.ts';

export interface MutationOptions {
  /** Returns the copy that a hook gets. */
  copyOf: (object: KubeObject) => KubeObject;
  /** Runs the hook, which edits that copy. */
  ask: (copy: KubeObject) => Promise<unknown>;
}

/**
 * Runs a mutating hook, and then runs it again on its own result. The API server does that too, but only when another webhook
 * has changed the object, so a hook that adds something each time would otherwise pass its tests and fail in production.
 */
export async function mutate(
  kind: Kind,
  sent: KubeObject,
  { copyOf, ask }: MutationOptions,
): Promise<{ allowed: boolean; patchType?: 'JSONPatch'; patch?: string }> {
  async function run(object: KubeObject): Promise<KubeObject> {
    // The API server checks the schema after mutations, and explains an invalid spec better than a hook would.
    const parsed = parsedOr(kind, object, () => undefined);
    if (!parsed) return object;
    const copy = copyOf(parsed);
    const before = onTheWire(copy);
    if (isRecord(await ask(copy)))
      throw new Error('A mutating hook must edit its "object", and return nothing');
    return withEdits(object, before, onTheWire(copy)) as KubeObject;
  }

  const given = inVersionOf(kind, sent, kind.version);
  const next = await run(given);
  if (next === given) return { allowed: true };
  const again = await run(next);
  const [change] = again === next ? [] : differencesBetween(next, again, 32);
  if (change)
    throw new Error(
      `The hook changes ${formatPath(again, change.path)} each time that it runs. It must leave its own result as it is`,
    );
  const result = inVersionOf(kind, next, sent.apiVersion.slice(kind.group.length + 1));
  const patch = Buffer.from(stringifyExactly(jsonPatch(sent, result))).toString('base64');
  return { allowed: true, patchType: 'JSONPatch', patch };
}

function onTheWire(object: object): unknown {
  return parseExactly(stringifyExactly(object));
}

/** A hook's copy differs from what was sent: its spec is parsed, and it has blanks. Only what the hook edits may change. */
function withEdits(sent: unknown, before: unknown, after: unknown): unknown {
  if (isDeepStrictEqual(before, after)) return sent;
  if (Array.isArray(sent) && Array.isArray(before) && Array.isArray(after) && sent.length === before.length)
    return after.map((entry, index): unknown =>
      isDeepStrictEqual(before[index], entry) ? sent[index] : entry,
    );
  if (!isRecord(sent) || !isRecord(before) || !isRecord(after)) return after;
  const fields = Object.keys({ ...sent, ...after }).map(
    (key) => [key, withEdits(childOf(sent, key), childOf(before, key), childOf(after, key))] as const,
  );
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
