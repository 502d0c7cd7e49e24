/**
 * What an external dependent with an `id` records on its primary, under `externals.<id>`. The record can stop
 * the operator, but nothing is ever deleted on its word alone: status can be restored, copied or edited.
 */
import { z } from 'zod';
import { reject } from '../outcome/halt.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { recordsOf, storeRecords } from '../pass/records.ts';

const externalRecord = z.object({
  id: z.string().describe('What the object outside Kubernetes is called.'),
  uid: z.string().describe('The UID of the resource for which it was made.'),
});

type ExternalRecord = z.output<typeof externalRecord>;

export const externalFields = {
  externals: z.record(z.string(), externalRecord).describe('The objects outside Kubernetes, by dependent.'),
};

function recordOf(pass: ActivePass, name: string): ExternalRecord | undefined {
  return recordsOf(pass, 'externals')[name] as ExternalRecord | undefined;
}

function textOf(id: unknown): string {
  return typeof id === 'string' ? id : JSON.stringify(id ?? null);
}

/** The id that was recorded for this very primary. */
export function recordedId(pass: ActivePass, name: string): string | undefined {
  const record = recordOf(pass, name);
  return record?.uid === pass.stored.metadata.uid ? record.id : undefined;
}

/** Rejects if the id has changed. The object under the old one would otherwise be left behind with no word. */
export function assertSameId(pass: ActivePass, name: string, id: unknown): void {
  const recorded = recordedId(pass, name);
  if (recorded === undefined || recorded === textOf(id)) return;
  reject(
    'Conflict',
    `${name} was made as "${recorded}", and would now be "${textOf(id)}". Undo the change, or create another resource for the new one`,
  );
}

/** Call it before the object is made. */
export async function storeId(pass: ActivePass, name: string, id: unknown): Promise<void> {
  const { uid } = pass.stored.metadata;
  const earlier = recordOf(pass, name);
  if (earlier?.uid === uid) return;
  if (earlier)
    pass.warn(
      'RecordDropped',
      `${name} was recorded as "${earlier.id}", but for another resource. It is "${textOf(id)}" now`,
    );
  await storeRecords(pass, 'externals', { [name]: { id: textOf(id), uid } });
}

/** Call it when the object under `id` is gone. */
export async function dropId(pass: ActivePass, name: string, id: unknown): Promise<void> {
  const recorded = recordedId(pass, name);
  if (recorded !== undefined && recorded !== textOf(id)) {
    const message = `${name} was made as "${recorded}", and was deleted as "${textOf(id)}". The first may be left behind`;
    pass.warn('LeftBehind', message);
    // No Event can be recorded in a namespace that is being deleted.
    pass.log.warn(message);
  }
  if (recordOf(pass, name) && !pass.stored.metadata.deletionTimestamp)
    await storeRecords(pass, 'externals', { [name]: undefined });
}
