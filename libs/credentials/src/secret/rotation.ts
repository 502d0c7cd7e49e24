/**
 * The rotation state machine. Each state is stored in the Secret before the server is told of it.
 *
 *   phase     the Secret's password   the server is to accept   it ends when
 *   steady    old                     old                       a rotation is due
 *   staged    old                     old and new               the server is seen to accept new
 *   overlap   new                     new and old               the overlap is over
 *
 * So the Secret's password is one that the server accepts, wherever the operator is killed.
 */
import type { Passwords } from '../driver/verbs.ts';

export type Rotation = Steady | Rotating;

interface Common {
  password: string;
  /** When the Secret got this password, in milliseconds since the epoch. */
  since: number;
  /** The last value of the `windlass.dev/rotate` annotation that was acted on. */
  request: string | undefined;
  /** Whether the server took two passwords at the last rotation. Unknown before the first. */
  overlapSupported?: boolean | undefined;
}

interface Steady extends Common {
  phase: 'steady';
}

interface Rotating extends Common {
  phase: 'staged' | 'overlap';
  oldPassword: string;
  newPassword: string;
}

/** What the resource asks for. Durations are milliseconds, and `every` may be `Infinity`. */
export interface Schedule {
  every: number;
  overlap: number;
  request: string | undefined;
}

/** All that `advance` depends on, besides the state and the schedule. */
export interface RotationInputs {
  now: number;
  generate: () => string;
  /** Whether the server accepts these passwords and no other. */
  holds: (passwords: Passwords) => boolean | Promise<boolean>;
}

/** Returns the state to store next, or the same state if there is nothing to do. */
export async function advance(
  state: Rotation | undefined,
  schedule: Schedule,
  { now, generate, holds }: RotationInputs,
): Promise<Rotation> {
  if (!state) return { phase: 'steady', password: generate(), since: now, request: schedule.request };

  const { password, since, request, overlapSupported } = state;
  const due = now >= dueAt(state, schedule);
  if (state.phase === 'steady') {
    if (!due) return state;
    const passwords = { password, oldPassword: password, newPassword: generate() };
    return { phase: 'staged', ...passwords, since, request: schedule.request ?? request, overlapSupported };
  }

  const { phase, oldPassword, newPassword } = state;
  const edited = password !== (phase === 'staged' ? oldPassword : newPassword);
  if (edited) return { phase: 'steady', password, since: now, request, overlapSupported };

  // A server that takes only one password has replaced the old one, so there is no overlap to wait for.
  const replaced = await holds([newPassword]);
  if (phase === 'overlap')
    return due || replaced ? { phase: 'steady', password, since, request, overlapSupported } : state;
  if (replaced)
    return { phase: 'steady', password: newPassword, since: now, request, overlapSupported: false };
  const accepted = await holds([oldPassword, newPassword]);
  return accepted
    ? { ...state, phase: 'overlap', password: newPassword, since: now, overlapSupported: true }
    : state;
}

/** Replaces a generated password that the server's policy refused, and that has therefore never worked. */
export function replaceRefused(
  state: Rotation,
  refused: string | undefined,
  generate: () => string,
): Rotation {
  const { password, since, request, overlapSupported } = state;
  if (state.phase === 'staged' && state.newPassword === refused) return { ...state, newPassword: generate() };
  if (password !== refused) return state;
  return { phase: 'steady', password: generate(), since, request, overlapSupported };
}

/** Returns the time at which the state can next advance, assuming that the server has this state's passwords. */
export function dueAt({ phase, since, request }: Rotation, schedule: Schedule): number {
  if (phase === 'overlap') return since + schedule.overlap;
  const requested = schedule.request !== undefined && schedule.request !== request;
  return phase === 'staged' || requested ? 0 : since + schedule.every;
}
