import { Deployment } from '@windlass/runtime';
import type { Scope } from '@windlass/testing';

/**
 * Says that all of a Deployment's pods are up to date and available. A recording has to stay as its release left it, and
 * the chaos run has to count every Job, so these two have a control plane without workload controllers.
 */
export async function reportPods(scope: Scope, name: string, replicas: number): Promise<void> {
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
    { status: { observedGeneration, ...counts } },
    { subresource: 'status' },
  );
}
