import {
  ConfigMap,
  controller,
  DaemonSet,
  Deployment,
  digestKey,
  Secret,
  StatefulSet,
  type Pass,
} from '@windlass/runtime';
import { latestChange } from './change.ts';
import { requestFor } from './content.ts';
import { readers } from './readers.ts';
import { SecretWatch } from './resource.ts';
import { restartWorkloads, stillRolling } from './restart.ts';
import { listOf, missingFrom, storedScope, wantedScope } from './scope.ts';
import { summarise } from './summary.ts';

/** An object that is older than the spec must be seen with it. If the watch brought it later, it would count as a change. */
function hasNewSpec({ primary }: Pass<SecretWatch>): boolean {
  return primary.status?.observedGeneration !== primary.metadata.generation;
}

export const secretWatches = controller(
  SecretWatch,
  (workflow) => {
    // 1. Read the objects. A change to any of them starts a new pass, so there is no event mapper to write.
    // `keep` makes the cache hold a summary of each object in place of its values.
    const secrets = workflow.readsEach('Secrets', Secret, {
      names: ({ primary }) => wantedScope(primary).names,
      query: ({ primary: { spec } }) => spec.selector && { selector: spec.selector },
      askServer: hasNewSpec,
      keep: summarise,
    });
    const configMaps = workflow.readsEach('ConfigMaps', ConfigMap, {
      names: ({ primary }) => wantedScope(primary).configMaps,
      askServer: hasNewSpec,
      keep: summarise,
    });
    // Read the objects that the stored fingerprint covers too: content.ts says why. These reads come second, so they
    // never see an older version of an object than those above. That would make new content look like a spec edit.
    const baselineSecrets = workflow.readsEach('Baseline', Secret, {
      needs: { secrets },
      names: ({ primary }) => storedScope(primary)?.names ?? [],
      query({ primary }) {
        const selector = storedScope(primary)?.selector;
        return selector && { selector };
      },
      keep: summarise,
    });
    const baselineConfigMaps = workflow.readsEach('ConfigMapBaseline', ConfigMap, {
      needs: { configMaps },
      names: ({ primary }) => storedScope(primary)?.configMaps ?? [],
      keep: summarise,
    });

    // 2. Decide whether their content has changed, and whether a restart is due.
    const change = workflow.step('Content', {
      needs: { secrets, configMaps, baselineSecrets, baselineConfigMaps, digestKey, ...readers },
      run: latestChange,
      ready: ({ missing }) => missing.size === 0 || requestFor(missing),
    });

    // 3. Restart the workloads. With `output()` they go on while Content waits for an object that they may not need.
    const deployments = restartWorkloads(workflow, Deployment, change.output());
    const statefulSets = restartWorkloads(workflow, StatefulSet, change.output());
    const daemonSets = restartWorkloads(workflow, DaemonSet, change.output());

    // 4. Write the status. Each group of fields keeps its old values until all that the group needs is ready.
    workflow.status(
      { secrets, configMaps },
      {
        secretCount: ({ secrets }) => secrets.length,
        missing: ({ secrets, configMaps }, { primary }) =>
          listOf(missingFrom([...secrets, ...configMaps], primary)),
      },
    );
    workflow.status(
      { change },
      {
        fingerprint: ({ change }) => change.fingerprint,
        watched: ({ change }) => change.watched,
        lastChangeTime: ({ change }) => change.time,
        changed: ({ change }) => change.changed,
      },
    );
    // This group needs the workloads, so `restartPending` stays true until every one of them has been patched.
    workflow.status(
      { change, deployments, statefulSets, daemonSets },
      {
        restartPending: ({ change }) => change.restart === 'later',
        rolling: ({ change, deployments, statefulSets, daemonSets }, { primary }) =>
          stillRolling([...deployments, ...statefulSets, ...daemonSets], primary, change.time),
      },
    );
  },
  { plan: true },
);
