import { access, Job, Secret } from '@windlass/runtime';
import type { ConfigMap, Need, RunHandle, Workflow } from '@windlass/runtime';
import { lastLogLines } from './logs.ts';
import { migrationLabel, nameOf } from './names.ts';
import { podSpec } from './pod.ts';
import type { WebApp } from './resource.ts';
import { secretsOf, versionsOf } from './secrets.ts';

/** An annotation on the Job, with the `resourceVersion` that each of its Secrets had when the Job was created. */
const secretVersions = 'apps.windlass.dev/secret-versions';

/** Runs one Job for each image. The runtime stores each success in the status, so a migration is not repeated. */
export function runMigration(workflow: Workflow<WebApp>, config: Need<ConfigMap>): RunHandle {
  return workflow.runs('Migration', Job, {
    needs: { config, secrets: access(Secret, 'get') },
    // Of its Secrets, the Job holds only the names and versions.
    showInPlan: true,
    when: ({ primary }) => primary.spec.migration,
    key: ({ primary }) => primary.spec.image,
    async desired({ primary, key: image, when: migration }, { config, secrets }) {
      const pod = podSpec(primary, config, { image, command: migration.command });
      return Job.of({
        metadata: { annotations: { [secretVersions]: versionsOf(await secretsOf(pod, secrets)) } },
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
    async describeFailure(pass, { secrets }) {
      // The log may contain Secret values. The runtime redacts the values of every Secret that this pass has
      // read, so read the Job's Secrets. If one has changed since the Job started, its old value is unknown
      // and cannot be redacted.
      const jobSecrets = await secretsOf(pass.job.spec?.template.spec, secrets);
      if (versionsOf(jobSecrets) !== pass.job.metadata.annotations?.[secretVersions])
        return 'Its log is not shown here, because one of its Secrets has changed since it started';
      // The cache may lag, so check with the API server that these versions are still the latest.
      await Promise.all(jobSecrets.map(pass.confirm));
      return lastLogLines(pass, pass.job);
    },
  });
}
