/**
 * A failed migration's log, which may contain Secret values. The runtime redacts the values of every Secret that the
 * pass has read, so we read the Job's. If one has changed since the Job started, its old value is unknown, and the log
 * cannot be shown.
 */
import type { V1PodList, V1PodSpec } from '@kubernetes/client-node';
import {
  apiServer,
  inputsOf,
  type Access,
  type Job,
  type Pass,
  type Secret,
  type Wire,
} from '@windlass/runtime';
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

  const api = pass.use(apiServer);
  const { namespace, uid } = job.metadata;
  const pods = ['api', 'v1', 'namespaces', namespace, 'pods'];
  const labelSelector = `batch.kubernetes.io/controller-uid=${uid}`;
  const { items } = JSON.parse(await api.get(pods, { labelSelector, limit: '1' }, pass.signal)) as V1PodList;
  const name = items[0]?.metadata?.name;
  if (!name) return 'It has no pod whose log could be read';

  const log = await api.get(
    [...pods, name, 'log'],
    { container: containerName, tailLines: '10' },
    pass.signal,
  );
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
