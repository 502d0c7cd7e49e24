import { Deployment, Job, Pod } from '@windlass/runtime';
import { podCommand, type Scope, type TestNamespace } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';

export function imageOf({ spec }: Deployment | Job): string | undefined {
  return spec?.template.spec?.containers[0]?.image;
}

export function isRunning({ metadata, status }: Job): boolean {
  return !metadata.deletionTimestamp && !status?.conditions?.length;
}

/** Waits for a Job that has this image and has not ended. */
export function runningJob(scope: Scope, image: string): Promise<Job> {
  return scope.eventually(
    async () => (await scope.list(Job)).find((job) => isRunning(job) && imageOf(job) === image) ?? false,
  );
}

/** A migration that runs until `endMigration`. */
export const migration = { command: podCommand('running') };

/** Waits for the Job of this image, and ends its pod. It needs a cluster with pods. */
export async function endMigration(
  namespace: TestNamespace,
  image: string,
  end: 'complete' | 'failed' = 'complete',
): Promise<void> {
  const labels = `batch.kubernetes.io/controller-uid=${(await runningJob(namespace, image)).metadata.uid}`;
  const pod = await namespace.eventually(async () => (await namespace.list(Pod, { labels }))[0] ?? false);
  await namespace.setPod(pod.metadata.name, end);
}

/** Scales the WebApp "store", and returns its Deployment once that has followed. So every earlier edit has had its pass. */
export async function settledDeployment(scope: Scope, replicas: number): Promise<Deployment> {
  await scope.patch(WebApp, 'store', { spec: { replicas } });
  return scope.waitFor(Deployment, 'store', ({ spec }) => spec?.replicas === replicas);
}
