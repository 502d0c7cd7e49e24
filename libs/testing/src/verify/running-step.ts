import { betweenChecks, StopWaiting } from '../system/wait.ts';

/** A step of a story that is under way. Wherever it waits for the operator, it can be paused or cut short. */
export class RunningStep {
  /** Resolves with what the step has thrown, if anything. */
  readonly ended: Promise<{ error: unknown } | undefined>;
  hasEnded = false;
  #pause: { onWaiting: () => void; over: Promise<unknown> } | undefined;
  #isCutShort = false;

  constructor(act: () => Promise<unknown>) {
    this.ended = betweenChecks
      .run(() => this.#whileWaiting(), act)
      .then(
        () => undefined,
        (error: unknown) => ({ error }),
      )
      .finally(() => (this.hasEnded = true));
  }

  /** Runs `work` once the step is waiting or has ended, so that none of the step's own requests races with it. */
  async whilePaused(work: () => Promise<void>): Promise<void> {
    const waiting = Promise.withResolvers<undefined>();
    const done = Promise.race([waiting.promise, this.ended]).then(work);
    this.#pause = { onWaiting: () => waiting.resolve(undefined), over: done.catch(() => undefined) };
    await done;
  }

  /** Its next wait fails at once. */
  cutShort(): void {
    this.#isCutShort = true;
  }

  async #whileWaiting(): Promise<void> {
    this.#pause?.onWaiting();
    await this.#pause?.over;
    if (this.#isCutShort) throw new StopWaiting('The mishap has cut the step short.');
  }
}
