import { hash } from 'node:crypto';
import { access, wait, type Handle, type Kind, type Need, type Workflow } from '@windlass/runtime';
import type { Change } from './change.ts';
import { readers } from './readers.ts';
import type { SecretWatch } from './resource.ts';
import { idOf, lackedBy, mayHaveOldPods, type Workload } from './workloads.ts';

/**
 * Restarts the workloads of one kind, much as `kubectl rollout restart` does. It writes the time of the change into an
 * annotation of the pod template, and Kubernetes then replaces the pods.
 */
export function restartWorkloads(
  workflow: Workflow<SecretWatch>,
  kind: Kind<Workload>,
  change: Need<Change>,
): Handle<Workload[]> {
  return workflow.patches(`${kind.kind}s`, kind, {
    needs: { change, workloads: access(kind, 'get'), ...readers },
    // Removing the annotation would change the pod template, and restart the workload again.
    release: 'never',
    async names({ primary: { spec, status } }, { change, workloads }) {
      const names = spec.restart.filter((workload) => workload.kind === kind.kind).map(({ name }) => name);
      if (change.restart === 'now') return names;
      if (change.restart === 'later') return [];
      // Keep patching a workload until its rollout ends. If `kubectl replace` drops the annotation halfway, Kubernetes
      // goes back to the old template and keeps the pods that have the old content.
      const rolling = names.filter((name) => status?.rolling?.includes(`${kind.kind} ${name}`));
      // `patches` waits for a missing object, so leave out any that have been deleted.
      const found = await Promise.all(rolling.map((name) => workloads.get(name)));
      return rolling.filter((_, index) => found[index]);
    },
    async desired({ primary, current, note, warn }, needs) {
      const { time, changed, restart, missing } = needs.change;
      // A workload that was created after the change has the new content already.
      if (Date.parse(current.metadata.creationTimestamp) > Date.parse(time)) return undefined;

      const isRestarted = restartTimeOf(current, primary) === time;
      const lacked = !isRestarted && (await lackedBy(current, missing, needs));
      if (lacked)
        wait(`${idOf(current)} is restarted once ${lacked} exists with the keys that its pods need`);

      const cause = changed?.length ? changed.join(', ') : 'a watched Secret';
      if (restart === 'now') note('Restarting', `Restarting ${idOf(current)} for a change to ${cause}`);
      else if (!isRestarted)
        warn('RestartUndone', `Restarting ${idOf(current)} again: it was undone before it finished`);
      const annotations = { [annotationFor(primary)]: time };
      return kind.patch({ spec: { template: { metadata: { annotations } } } }, { takeOver: true });
    },
  });
}

/** Returns the ids of the workloads that were restarted for the change at `time`, and may still have older pods. */
export function stillRolling(workloads: Workload[], primary: SecretWatch, time: string): string[] {
  return workloads.filter((each) => restartTimeOf(each, primary) === time && mayHaveOldPods(each)).map(idOf);
}

function restartTimeOf({ spec }: Workload, primary: SecretWatch): string | undefined {
  return spec?.template.metadata?.annotations?.[annotationFor(primary)];
}

/** Each SecretWatch has its own annotation, so that several can share a workload. Its name must fit 63 characters. */
function annotationFor({ metadata: { name } }: SecretWatch): string {
  const shortName = name.length <= 63 ? name : `${name.slice(0, 54)}-${hash('sha256', name).slice(0, 8)}`;
  return `secrets.windlass.dev/${shortName}`;
}
