import { access, ConfigMap, controller, DaemonSet, Deployment, Secret, StatefulSet } from '@windlass/runtime';
import { latestChange } from './change.ts';
import { SecretWatch } from './resource.ts';
import { restartWorkloads, stillRolling } from './restart.ts';
import { missingFrom, storedScope, wantedScope } from './scope.ts';
import { summarise } from './summary.ts';

export const secretWatches = controller(
  SecretWatch,
  (workflow) => {
    // 1. Read the objects. A change to any of them starts a new pass, so there is no event mapper to write.
    // `keep` makes the cache hold a summary of each object in place of its values.
    const secrets = workflow.readsEach('Secrets', Secret, {
      names: ({ primary }) => wantedScope(primary).names,
      query: ({ primary: { spec } }) => spec.selector && { selector: spec.selector },
      keep: summarise,
    });
    const configMaps = workflow.readsEach('ConfigMaps', ConfigMap, {
      names: ({ primary }) => wantedScope(primary).configMaps,
      keep: summarise,
    });
    // Read the objects that the stored fingerprint covers too: baseline.ts says why. These reads come second, so they
    // never see an older version of an object than those above. That would make new content look like a spec edit.
    const baselineSecrets = workflow.readsEach('Baseline', Secret, {
      needs: { secrets },
      names: ({ primary }) => storedScope(primary)?.names ?? [],
      query: ({ primary }) => storedScope(primary)?.selector && { selector: storedScope(primary)?.selector },
      keep: summarise,
    });
    const baselineConfigMaps = workflow.readsEach('ConfigMapBaseline', ConfigMap, {
      needs: { configMaps },
      names: ({ primary }) => storedScope(primary)?.configMaps ?? [],
      keep: summarise,
    });

    // 2. Decide whether their content has changed, and whether a restart is due.
    const readers = { secretReader: access(Secret, 'get'), configMapReader: access(ConfigMap, 'get') };
    const needs = { secrets, configMaps, baselineSecrets, baselineConfigMaps, ...readers };
    const change = workflow.step('Content', { needs, run: latestChange });

    // 3. Restart the workloads.
    const deployments = restartWorkloads(workflow, Deployment, change);
    const statefulSets = restartWorkloads(workflow, StatefulSet, change);
    const daemonSets = restartWorkloads(workflow, DaemonSet, change);

    // 4. Write the status. Each group of fields keeps its old values until all that the group needs is ready.
    workflow.status(
      { secrets, configMaps },
      {
        secretCount: ({ secrets }) => secrets.length,
        missing: ({ secrets, configMaps }, { primary }) => missingFrom([...secrets, ...configMaps], primary),
      },
    );
    workflow.status(
      { change },
      {
        fingerprint: ({ change }) => change.fingerprint,
        watched: ({ change }, { primary }) => ({ ...wantedScope(primary), parts: change.parts }),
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
