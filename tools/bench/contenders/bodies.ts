// What the floor and the peers write: the same two bodies as Windlass, built by hand.
// eslint-disable-next-line @nx/enforce-module-boundaries -- A contender must not load the rest of the runtime.
import { tuneEngine } from '../../../libs/runtime/src/process/engine.ts';

// Windlass does this by itself, so the others get it too.
tuneEngine();

export interface Widget {
  metadata: { name: string; namespace: string; uid: string; generation: number };
  spec: { greeting: string };
  status?: { observedGeneration?: number };
}

export const widgetKind = { group: 'bench.windlass.dev', version: 'v1', kind: 'Widget', plural: 'widgets' };
export const managedBy = { key: 'app.kubernetes.io/managed-by', value: 'bench' };
export const concurrency = 16;

export function greetingOf({ spec }: Widget): string {
  return Buffer.from(spec.greeting).toString('base64');
}

export function secretOf(widget: Widget): object {
  const { name, namespace, uid } = widget.metadata;
  const owner = {
    apiVersion: 'bench.windlass.dev/v1',
    kind: 'Widget',
    name,
    uid,
    controller: true,
    blockOwnerDeletion: true,
  };
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, namespace, labels: { [managedBy.key]: managedBy.value }, ownerReferences: [owner] },
    data: { greeting: greetingOf(widget) },
  };
}

export function statusOf({ metadata: { generation: observedGeneration } }: Widget): object {
  const lastTransitionTime = `${new Date().toISOString().slice(0, 19)}Z`;
  const met = { status: 'True', reason: 'Reconciled', lastTransitionTime, observedGeneration };
  const conditions = [
    { type: 'Ready', message: 'Everything is as specified', ...met },
    { type: 'Secret', message: '', ...met },
  ];
  return { observedGeneration, conditions };
}
