/**
 * What an external dependent with an `id` keeps in its primary's status, under `externals.<id>`. The record can stop
 * the operator, but nothing is ever deleted on its word alone: status can be restored, copied or edited.
 */
import { z } from 'zod';
import { valueAt } from '../fields/path.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { reject } from '../outcome/halt.ts';
import type { ActivePass } from '../pass/active-pass.ts';

const externalRecord = z.object({
  id: z.string().describe('What the object outside Kubernetes is called.'),
  uid: z.string().describe('The UID of the resource for which it was made.'),
});

type ExternalRecord = z.output<typeof externalRecord>;

export const externalFields = {
  externals: z.record(z.string(), externalRecord).describe('The objects outside Kubernetes, by dependent.'),
};

function recordsOf(primary: KubeObject): Record<string, ExternalRecord | undefined> {
  return (valueAt(primary, ['status', 'externals']) ?? {}) as Record<string, ExternalRecord>;
}

function textOf(id: unknown): string {
  return typeof id === 'string' ? id : JSON.stringify(id ?? null);
}

/** The id that was recorded for this very primary. */
export function recordedId(primary: KubeObject, name: string): string | undefined {
  const record = recordsOf(primary)[name];
  return record?.uid === primary.metadata.uid ? record.id : undefined;
}

/** Rejects if the id has changed. The object under the old one would otherwise be left behind with no word. */
export function assertSameId({ stored }: ActivePass, name: string, id: unknown): void {
  const recorded = recordedId(stored, name);
  if (recorded === undefined || recorded === textOf(id)) return;
  reject(
    'Conflict',
    `${name} was made as "${recorded}", and would now be "${textOf(id)}". Undo the change, or create another resource for the new one`,
  );
}

/** Call it before the object is made. */
export async function storeId(pass: ActivePass, name: string, id: unknown): Promise<void> {
  const { uid } = pass.stored.metadata;
  const earlier = recordsOf(pass.stored)[name];
  if (earlier?.uid === uid) return;
  if (earlier)
    pass.warn(
      'RecordDropped',
      `Status said that ${name} was "${earlier.id}", but that was written for another resource. It is "${textOf(id)}" now`,
    );
  await store(pass, name, { id: textOf(id), uid });
}

/** Call it when the object under `id` is gone. */
export async function dropId(pass: ActivePass, name: string, id: unknown): Promise<void> {
  const recorded = recordedId(pass.stored, name);
  if (recorded !== undefined && recorded !== textOf(id)) {
    const message = `${name} was made as "${recorded}", and was deleted as "${textOf(id)}". The first may be left behind`;
    pass.warn('LeftBehind', message);
    // No Event can be recorded in a namespace that is being deleted.
    pass.log.warn(message);
  }
  if (recordsOf(pass.stored)[name] && !pass.stored.metadata.deletionTimestamp)
    await store(pass, name, undefined);
}

function store(pass: ActivePass, name: string, record: ExternalRecord | undefined): Promise<void> {
  return pass.primaryWriter.checkpoint((primary) => ({
    externals: { ...recordsOf(primary), [name]: record },
  }));
}
