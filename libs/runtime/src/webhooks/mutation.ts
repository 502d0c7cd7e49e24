import { jsonPatch } from '../fields/json-patch.ts';
import { mergeFields } from '../fields/merge-fields.ts';
import { formatPath } from '../fields/path.ts';
import type { Kind, Patch } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { parsedOr } from '../objects/parsing.ts';
import { inVersionOf } from '../versions/convert.ts';

/**
 * Runs a mutating hook, and then again on its own result. The API server does that too, but only when another webhook
 * has changed the object, so a hook that adds something each time would otherwise pass its tests and fail in production.
 */
export async function mutate(
  kind: Kind,
  sent: KubeObject,
  ask: (object: KubeObject) => Promise<unknown>,
): Promise<{ allowed: boolean; patchType?: 'JSONPatch'; patch?: string }> {
  const run = async (object: KubeObject): Promise<{ next: KubeObject; changed: string | undefined }> => {
    // The API server checks the schema after mutations, and explains an invalid spec better than a hook would.
    const parsed = parsedOr(kind, object, () => undefined);
    const patch = parsed && ((await ask(parsed)) as Patch | undefined);
    if (patch && patch.kind !== kind.kind)
      throw new Error(`A mutating hook must return ${kind.kind}.patch(…), or undefined`);
    const { next, changes } = mergeFields(object, patch?.fields, {
      manager: 'none',
      keepUnwanted: true,
      alwaysByName: true,
    });
    return { next: next as KubeObject, changed: changes[0] && formatPath(next, changes[0]) };
  };

  const { next, changed } = await run(inVersionOf(kind, sent, kind.version));
  if (!changed) return { allowed: true };
  const again = await run(next);
  if (again.changed)
    throw new Error(
      `The hook changes ${again.changed} each time that it runs. It must leave its own result as it is`,
    );
  const result = inVersionOf(kind, next, sent.apiVersion.slice(kind.group.length + 1));
  const patch = Buffer.from(JSON.stringify(jsonPatch(sent, result))).toString('base64');
  return { allowed: true, patchType: 'JSONPatch', patch };
}
