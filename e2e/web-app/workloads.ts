/** A local control plane has no controllers for Jobs and Deployments, so the tests play their parts. */
import { Deployment, Job } from '@windlass/runtime';
import type { Scope } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';

export function imageOf({ spec }: Deployment | Job): string | undefined {
  return spec?.template.spec?.containers[0]?.image;
}

export function isRunning({ metadata, status }: Job): boolean {
  return !metadata.deletionTimestamp && !status?.conditions;
}

/** Waits for a Job that has this image and has not ended. */
export function runningJob(scope: Scope, image: string): Promise<Job> {
  return scope.eventually(
    async () => (await scope.list(Job)).find((job) => isRunning(job) && imageOf(job) === image) ?? false,
  );
}

/** Writes a Deployment's status, with this many pods. By default all are up to date and available. */
export async function reportPods(
  scope: Scope,
  name: string,
  replicas: number,
  status: Deployment['status'] = {},
): Promise<void> {
  const observedGeneration = (await scope.waitFor(Deployment, name)).metadata.generation;
  const counts = {
    replicas,
    updatedReplicas: replicas,
    readyReplicas: replicas,
    availableReplicas: replicas,
  };
  await scope.patch(
    Deployment,
    name,
    { status: { observedGeneration, ...counts, ...status } },
    { subresource: 'status' },
  );
}

/** Scales the WebApp "store", and returns its Deployment once that has followed. So every earlier edit has had its pass. */
export async function settledDeployment(scope: Scope, replicas: number): Promise<Deployment> {
  await scope.patch(WebApp, 'store', { spec: { replicas } });
  return scope.waitFor(Deployment, 'store', ({ spec }) => spec?.replicas === replicas);
}
