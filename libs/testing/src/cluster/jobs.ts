import { Job } from '@windlass/runtime';
import { ignoreNotFound, RequestError } from './api.ts';
import type { Objects } from './objects.ts';

/** See `TestNamespace.endJob`. The API server accepts a finished Job only with these times and both conditions. */
export async function endJob(objects: Objects, name: string, result: 'Complete' | 'Failed'): Promise<void> {
  const { metadata, spec, status: before } = await objects.get(Job, name);
  const now = new Date().toISOString();
  const types = [result === 'Complete' ? 'SuccessCriteriaMet' : 'FailureTarget', result];
  const status = {
    conditions: types.map((type) => ({ type, status: 'True' })),
    active: 0,
    startTime: before?.startTime ?? now,
    completionTime: result === 'Complete' ? now : undefined,
  };
  const { resourceVersion } = metadata;
  try {
    await objects.patch(Job, name, { metadata: { resourceVersion }, status }, { subresource: 'status' });
  } catch (error) {
    // On kind, the Job controller may have started it meanwhile.
    if (error instanceof RequestError && error.status === 409) return endJob(objects, name, result);
    throw error;
  }
  if (spec?.ttlSecondsAfterFinished === 0)
    await objects.delete(Job, name, { propagationPolicy: 'Foreground' }).catch(ignoreNotFound);
}
