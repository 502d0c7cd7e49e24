/** Why a dependent was rejected. */
export type Rejection = 'InvalidSpec' | 'Conflict';

/** How a dependent ended in one pass. */
export type Outcome<O = unknown> =
  | { state: 'ready'; value: O }
  /** `value` is there if only the `ready` check is unmet; `blockedBy`, if the dependent never got to run. */
  | { state: 'waiting'; message: string; value?: O; blockedBy?: string; ownReason?: string }
  | { state: 'absent'; value?: undefined }
  /** `ownReason` is the author's own, which conditions show. Such a rejection otherwise counts as `InvalidSpec`. */
  | { state: 'rejected'; reason: Rejection; message: string; value?: undefined; ownReason?: string }
  | { state: 'failed'; message: string; error: unknown; value?: undefined };

export const absent: Outcome<never> = { state: 'absent' };

/** An outcome, with what it means for the next pass. */
export interface DependentResult {
  outcome: Outcome;
  /**
   * Set if no watch will say when to run again:
   * - `poll`: all is well, so check for drift every `--poll-interval`.
   * - `soon`: it waits or was refused, so look again after 1 s, doubling up to `--poll-interval`.
   * - `outdated`: it worked from an object that has changed since, so report nothing and run again.
   */
  recheck?: 'poll' | 'soon' | 'outdated' | undefined;
}
