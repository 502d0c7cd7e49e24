/** Mistakes that must not compile. Nothing runs this file: the type checker fails if one of them is accepted. */
import {
  access,
  ConfigMap,
  customResource,
  Deployment,
  Ingress,
  Job,
  mutates,
  Pod,
  Secret,
  validates,
  type ObjectOf,
  type RunHandle,
  type Workflow,
} from '@windlass/runtime';
import { z } from 'zod';
import { Parcel, type Order } from './fixtures/custom-reporting.ts';

export function misuse(workflow: Workflow<ObjectOf<typeof Order>>): void {
  const desired = (): ReturnType<typeof Job.of> => Job.of({});
  const key = (): string => 'v1';

  // @ts-expect-error Only a Job can be run.
  workflow.runs('A', Deployment, { key, desired });
  // @ts-expect-error A key is text.
  workflow.runs('A', Job, { key: () => 1, desired });
  workflow.step('A', {
    needs: { last: workflow.runs('A', Job, { key, desired }).lastSucceeded() },
    // @ts-expect-error There is no last success while the run is switched off.
    run: (_, { last }) => last.length,
  });
  // @ts-expect-error Only a run has a last success.
  workflow.owns('A', Job, { desired }) satisfies RunHandle;

  // @ts-expect-error There is no such ownership.
  workflow.owns('A', Job, { ownership: 'annotation', desired });
  // @ts-expect-error At deletion the field may be missing, so `retain` has to say what that means.
  workflow.owns('A', Job, { retain: ({ spec }) => spec.spread, desired });
  // @ts-expect-error Only an owned object can be made anew.
  workflow.reads('A', Job, { name: key, onImmutable: 'recreate' });

  // @ts-expect-error An owned object is built with `Kind.of`, and is no plain object.
  workflow.owns('A', ConfigMap, { desired: () => ({ kind: 'ConfigMap' as const, body: {} }) });
  // @ts-expect-error Nor a patch.
  workflow.owns('A', ConfigMap, { desired: () => ConfigMap.patch({}) });

  // @ts-expect-error A status takes `patchStatus`.
  workflow.patchesStatus('A', Ingress, { desired: () => Ingress.patch({}) });
  // @ts-expect-error And nothing else does.
  workflow.patches('A', Ingress, { names: () => [], desired: () => Ingress.patchStatus({}) });
  // @ts-expect-error The field is misspelt.
  Ingress.patchStatus({ loadbalancer: {} });
  // @ts-expect-error A ConfigMap has no status.
  ConfigMap.patchStatus({});
  // @ts-expect-error Fields with defaults can be left out, but not misspelt.
  Parcel.of({ spec: { gram: 1 } });

  const map = workflow.reads('B', ConfigMap, { name: key });
  const secret = workflow.reads('C', Secret, { name: key });
  workflow.external('A', {
    needs: { map },
    reads: { secret },
    observe(_, reads) {
      // @ts-expect-error Cleanup gets the reads, and not the needs.
      return [reads.secret, reads.map] as unknown;
    },
    apply: (_, { secret, map }) => [secret.data, map.data],
    delete: () => Promise.resolve(),
  });
  workflow.step('A', {
    needs: { pods: access(Pod, 'deleteUnowned') },
    // @ts-expect-error It takes an object that the pass has read, and not a name.
    run: (_, { pods }) => pods.deleteUnowned('web-0'),
  });
  // @ts-expect-error A condition needs a reason.
  workflow.condition('A', {}, () => ({ status: true }));
}

export function misuseWebhooks(): void {
  // @ts-expect-error A problem is text.
  validates(Pod, () => ({ spec: true }));
  // @ts-expect-error The path is misspelt, though another is right.
  validates(Pod, () => ({ 'spec.nodeName': 'is taken', 'spec.nodename': 'is taken' }));
  // @ts-expect-error So is this one, inside a list and behind a promise.
  validates(Pod, () => Promise.resolve({ 'spec.containers[0].imgae': 'is unknown' }));
  validates(Pod, ({ object }) => {
    if (!object.spec) return undefined;
    if (object.spec.nodeName) return { 'spec.containers[0].image': 'is unknown', spec: false };
    return {
      'metadata.labels[app.kubernetes.io/name]': 'is missing',
      [`spec.volumes[${object.spec.priority ?? 0}]`]: 'is odd',
    };
  });
  // @ts-expect-error A new object has no old one.
  validates(Pod, ({ old }) => ({ spec: old.metadata.name }));
  // @ts-expect-error It reads only what it declares.
  validates(Pod, { reads: { maps: ConfigMap } }, (_, { secrets }) => secrets as undefined);
  // @ts-expect-error A mutating hook edits its object, and returns nothing.
  mutates(Pod, () => Pod.patch({}));
  customResource({
    ...{ group: 'a.dev', version: 'v1', kind: 'A', spec: z.object({ size: z.int() }) },
    versions: {
      v1beta1: {
        spec: z.object({ length: z.int() }),
        // @ts-expect-error The stored version needs a size.
        toStorage: ({ length }) => ({ length }),
        fromStorage: ({ size }) => ({ length: size }),
      },
    },
  });
}
