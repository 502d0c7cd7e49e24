import { access, ConfigMap, Job, Secret, type RunHandle, type Workflow } from '@windlass/runtime';
import { endOfLog, secretVersionsOf } from './logs.ts';
import { configNameOf, migrationLabel, nameOf } from './names.ts';
import { podSpec } from './pod.ts';
import type { WebApp } from './resource.ts';
import type { Release } from './spec.ts';

/** Runs one Job for each image. The runtime stores each success in the status, so a migration is not repeated. */
export function runMigration(workflow: Workflow<WebApp>): RunHandle {
  return workflow.runs('Migration', Job, {
    needs: { secrets: access(Secret, 'get') },
    // Of its Secrets, the Job holds only the names and versions.
    showInPlan: true,
    when: ({ primary }) => primary.spec.migration,
    key: ({ primary }) => primary.spec.image,
    // The servers' ConfigMap still has the earlier files, so the Job gets one of its own.
    configMap: ({ primary }) => ConfigMap.of({ data: primary.spec.config }),
    async desired({ primary, name, when: migration }, { secrets }) {
      const release = withConfigMap(primary, name);
      const pod = podSpec(release, name, { command: migration.command });
      return Job.of({
        metadata: { annotations: await secretVersionsOf(pod, secrets) },
        spec: {
          // No retries: a person must decide whether a migration that stopped halfway is safe to run again.
          backoffLimit: 0,
          // This also ends a Job whose pod never starts, such as one with a misspelt image.
          activeDeadlineSeconds: migration.timeoutSeconds,
          ttlSecondsAfterFinished: migration.ttlSecondsAfterFinished,
          template: {
            metadata: { labels: { [migrationLabel]: nameOf(primary) } },
            spec: { ...pod, restartPolicy: 'Never' },
          },
        },
      });
    },
    describeFailure: (pass, { secrets }) => endOfLog(pass, pass.job, secrets),
  });
}

/** Returns the new release. Variables that it takes from the servers' ConfigMap come from the named one instead. */
function withConfigMap(app: WebApp, name: string): Release {
  const release = structuredClone(app.spec);
  const references = [
    ...(release.env ?? []).map(({ valueFrom }) => valueFrom?.configMapKeyRef),
    ...(release.envFrom ?? []).map(({ configMapRef }) => configMapRef),
  ];
  for (const reference of references) if (reference?.name === configNameOf(app)) reference.name = name;
  return release;
}
