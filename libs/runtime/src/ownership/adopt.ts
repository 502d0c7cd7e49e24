/**
 * A field stays for as long as any manager holds it. An object that kubectl has restored, or that somebody has handed
 * over, has all its fields held by whoever created it. If we only applied ours beside that, we could never remove one.
 * So the fields that we are about to apply become ours alone. The others stay their writer's.
 */
import { ApiError } from '../client/api-error.ts';
import { Claims } from '../fields/claims.ts';
import { withClaimsMoved } from '../fields/move-claims.ts';
import type { Kind } from '../kinds/kind.ts';
import { ownerAnnotation, ownerName } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { FieldsWrite } from '../objects/write.ts';
import type { Actor } from './actor.ts';

/** Returns the write to send before a first `apply`, or `undefined` if the server would refuse that anyway. */
export async function writeToAdopt(
  { pass, manager }: Actor,
  kind: Kind,
  current: KubeObject,
  apply: FieldsWrite<KubeObject>,
): Promise<FieldsWrite<KubeObject> | undefined> {
  const applied = await pass.writer.dryRun(kind, current, apply).catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.code >= 500 || error.code === 429) throw error;
  });
  if (!applied) return undefined;
  const fields = Claims.of(applied, (entry) => entry.manager === manager).toFieldSet();
  const managedFields = withClaimsMoved(applied, fields, manager, 'Apply');
  // After a crash, the annotation shows whose it is.
  const annotations = { [ownerAnnotation]: ownerName(pass.controller.kind, pass.stored) };
  return { type: 'merge', manager, body: { metadata: { annotations, managedFields } } };
}
