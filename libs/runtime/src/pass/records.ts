/**
 * What dependents remember on their primary, by their id: a run's last result, or an external object's name. It is in
 * status. A controller that writes no status has no runs, and keeps its `externals` as JSON in an annotation.
 */
import { valueAt } from '../fields/path.ts';
import { isRecord } from '../json.ts';
import { externalsAnnotation } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { ActivePass } from './active-pass.ts';

export const recordFields = ['runs', 'externals'] as const;

type Field = (typeof recordFields)[number];
type Records = Record<string, unknown>;

export function recordsOf(pass: ActivePass, field: Field, primary: KubeObject = pass.stored): Records {
  const records = pass.controller.writesStatus
    ? valueAt(primary, ['status', field])
    : field === 'externals' && parsed(primary.metadata.annotations?.[annotationOf(pass)]);
  return isRecord(records) ? records : {};
}

/** Stores some records at once, and removes those that are `undefined`. */
export async function storeRecords(pass: ActivePass, field: Field, changes: Records): Promise<void> {
  const changed = (primary: KubeObject): Records => ({ ...recordsOf(pass, field, primary), ...changes });
  if (pass.controller.writesStatus)
    return pass.primaryWriter.checkpoint((primary) => ({ [field]: changed(primary) }));
  await pass.primaryWriter.change((primary) => {
    const text = JSON.stringify(changed(primary));
    const annotations = { [annotationOf(pass)]: text === '{}' ? null : text };
    return { type: 'merge', manager: pass.environment.operator, body: { metadata: { annotations } } };
  });
}

function annotationOf({ environment, controller }: ActivePass): string {
  return externalsAnnotation(environment.operator, controller.name);
}

/** Anybody who can edit the primary can garble the annotation. */
function parsed(text = '{}'): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
