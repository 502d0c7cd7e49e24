/**
 * A failed migration's log, which may contain Secret values. The runtime redacts the values of every Secret that the
 * pass has read, so we read the Job's. If one has changed since the Job started, its old value is unknown, and the log
 * cannot be shown.
 */
import { CoreV1Api, type V1PodSpec } from '@kubernetes/client-node';
import { inputsOf, type Access, type Job, type Pass, type Secret, type Wire } from '@windlass/runtime';
import { kubernetes } from '@windlass/runtime/kubernetes';
import { containerName } from './pod.ts';

type Pod = Wire<V1PodSpec> | undefined;
type Secrets = Pick<Access<Secret>, 'get'>;

const annotation = 'apps.windlass.dev/secret-versions';

/** Returns an annotation for a new Job, with the `resourceVersion` that each of its Secrets has now. */
export async function secretVersionsOf(pod: Pod, secrets: Secrets): Promise<Record<string, string>> {
  return { [annotation]: versionsOf(await secretsOf(pod, secrets)) };
}

export async function endOfLog(pass: Pass<unknown>, job: Job, secrets: Secrets): Promise<string> {
  const found = await secretsOf(job.spec?.template.spec, secrets);
  if (versionsOf(found) !== job.metadata.annotations?.[annotation])
    return 'Its log is not shown here, because one of its Secrets has changed since it started';
  // The cache may lag, so check with the API server that these versions are still the latest.
  await Promise.all(found.map(pass.confirm));

  // The runtime has no API for pod logs, so this uses client-node with the operator's own connection.
  const api = pass.use(kubernetes).makeApiClient(CoreV1Api);
  const { namespace, uid } = job.metadata;
  const labelSelector = `batch.kubernetes.io/controller-uid=${uid}`;
  const { items } = await api.listNamespacedPod({ namespace, labelSelector, limit: 1 });
  const name = items[0]?.metadata?.name;
  if (!name) return 'It has no pod whose log could be read';

  const log = await api.readNamespacedPodLog({ namespace, name, container: containerName, tailLines: 10 });
  return log.trim() ? `Its log ends with:\n${log.trimEnd()}` : 'Its log is empty';
}

/** Missing Secrets are left out. */
async function secretsOf(pod: Pod, secrets: Secrets): Promise<Secret[]> {
  const names = inputsOf(pod).flatMap(({ kind, name }) => (kind === 'Secret' ? name : []));
  const found = await Promise.all([...new Set(names)].map((name) => secrets.get(name)));
  return found.filter((secret) => secret !== undefined);
}

function versionsOf(secrets: Secret[]): string {
  return secrets.map(({ metadata }) => metadata.resourceVersion).join();
}
