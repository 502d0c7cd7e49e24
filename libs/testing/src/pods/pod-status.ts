import type { Pod } from '@windlass/runtime';
import type { PodState } from './state.ts';

const exitCodes: Partial<Record<PodState | 'killed', number>> = { complete: 0, failed: 1, killed: 143 };

/** More restarts than any Job allows. */
const crashLoop = 1000;

/** Returns the status that a kubelet would give a pod in this state, or `undefined` if it has that already. */
export function statusFor({ spec, status }: Pod, state: PodState | 'killed'): Pod['status'] {
  const exitCode = exitCodes[state];
  const isRestarted =
    state !== 'killed' &&
    (spec?.restartPolicy === 'Always' || (spec?.restartPolicy === 'OnFailure' && exitCode !== 0));
  const hasEnded = exitCode !== undefined && !isRestarted;
  const phase = hasEnded ? (exitCode === 0 ? 'Succeeded' : 'Failed') : 'Running';
  const ready = state === 'ready';
  const restartCount = exitCode !== undefined && isRestarted ? crashLoop : 0;
  const [before] = status?.containerStatuses ?? [];
  if (status?.phase === phase && before?.ready === ready && before.restartCount === restartCount)
    return undefined;

  const now = new Date().toISOString();
  const startedAt = status?.startTime ?? now;
  const reason = exitCode === 0 ? 'Completed' : 'Error';
  const alive = restartCount > 0 ? { waiting: { reason: 'CrashLoopBackOff' } } : { running: { startedAt } };
  const containerState = hasEnded ? { terminated: { exitCode, reason, startedAt, finishedAt: now } } : alive;
  return {
    phase,
    startTime: startedAt,
    conditions: ['ContainersReady', 'Ready'].map((type) => ({
      type,
      status: ready ? 'True' : 'False',
      lastTransitionTime: now,
    })),
    containerStatuses: spec?.containers.map(({ name, image = '' }) => ({
      name,
      image,
      imageID: image,
      ready,
      restartCount,
      state: containerState,
    })),
  };
}
