/**
 * A trial goes through a story, lets a mishap happen at one moment, and goes on:
 *
 *     create ─ edit ─ the Secret is deleted while the operator is down ─ it recovers ─ delete ─ the namespace is deleted
 *
 * After the mishap, and after each later step, the state must be that of the undisturbed run, but for what the mishap
 * excuses. At the end the namespace must go, and leave nothing in the external system.
 */
import { poll } from '../system/wait.ts';
import { textOf, type Difference } from './expectation.ts';
import { trapOf } from './faults.ts';
import { leaksIn } from './leaks.ts';
import { scriptsFor, titleOf, type MishapOptions, type Script } from './mishap-scripts.ts';
import { readyReason, type Mishap } from './mishaps.ts';
import { Run } from './run.ts';
import { RunningStep } from './running-step.ts';
import { didNotCome, failure, type Rehearsed, type Story, type Trial } from './story.ts';
import type { StepWrite } from './writes.ts';

/** A step that still waits after the operator has been idle for this long waits for something that the mishap took. */
const stepPatience = 5000;

const gaveUp = 'the resource says that it cannot recover';
const cutShort = 'the story could not go on';

export function mishapTrials(rehearsed: Rehearsed, options: MishapOptions): Trial[] {
  return Object.keys(rehearsed.story)
    .flatMap((step, index) => scriptsFor(step, rehearsed.expectation.stateAfter(index), rehearsed, options))
    .filter(({ incidents }) => incidents.every(({ mishap }) => options.mishaps?.includes(mishap) ?? true))
    .map((script) => ({ title: titleOf(script), run: () => runScript(script, rehearsed, options) }));
}

async function runScript(
  script: Script,
  rehearsed: Rehearsed,
  options: MishapOptions,
): Promise<string | undefined> {
  const { context } = rehearsed;
  if (has(script, 'upgraded')) await options.useBuild?.('earlier').then(() => context.operator.restart());
  await using run = await Run.start(context);
  const { state: initial } = await run.readState();
  const trial = new MishapTrial(run, script, rehearsed);
  try {
    const remark = await trial.tellStory();
    // A resource that has lost the record of what it made cannot remove that.
    const mayLeak = options.retains || (!!remark && trial.hasDestroyed && !(await run.isReady()));
    trial.stage = 'deleting the namespace';
    await run.deleteNamespace();
    const leaks = mayLeak ? [] : leaksIn((await run.readState()).state, initial, context.primaryKinds);
    if (leaks.length > 0) throw new Error(leaks.join('\n'));
    return script.write && !run.wasStruck ? didNotCome : remark;
  } catch (error) {
    throw failure(`with ${titleOf(script)}, ${trial.stage} went wrong`, error);
  }
}

function has({ incidents }: Script, name: Mishap): boolean {
  return incidents.some(({ mishap }) => mishap === name);
}

class MishapTrial {
  /** What is under way, for the message of a failure. */
  stage = '';
  hasDestroyed = false;
  #hasHappened = false;
  readonly #run: Run;
  readonly #script: Script;
  readonly #rehearsed: Rehearsed;

  constructor(run: Run, script: Script, rehearsed: Rehearsed) {
    this.#run = run;
    this.#script = script;
    this.#rehearsed = rehearsed;
  }

  /** Returns a remark if it has to end early, and the mishap is not one that ends every story. */
  async tellStory(): Promise<string | undefined> {
    const [run, script] = [this.#run, this.#script];
    for (const [index, [step, act]] of Object.entries(this.#rehearsed.story).entries()) {
      this.stage = `the step "${step}"`;
      run.beginStep();
      const write = step === script.step ? script.write : undefined;
      const isComplete = await (write ? this.#interrupt(act, write) : this.#undisturbed(act));
      if (step !== script.step) continue;

      this.stage = 'the recovery';
      if (!write) await (script.whileDown ? run.whileDown(() => this.#happen()) : this.#happen());
      if (this.#hasHappened && has(script, 'namespace deleted')) return undefined;
      if (!isComplete) return cutShort;
      if (!(await this.#recover(index, step))) return gaveUp;
    }
    return undefined;
  }

  async #undisturbed(act: Story[string]): Promise<true> {
    const isOnEarlierBuild = has(this.#script, 'upgraded') && !this.#hasHappened;
    await act(this.#run.namespace);
    await (isOnEarlierBuild ? this.#run.settle() : this.#run.converge(this.#rehearsed.expectation));
    return true;
  }

  /** Lets the mishap happen while a write of the step is on its way. Returns false if the step then cannot finish. */
  async #interrupt(act: Story[string], write: StepWrite): Promise<boolean> {
    const [run, script] = [this.#run, this.#script];
    const { proxy } = this.#rehearsed.context;
    const match = run.matchFor(write);
    const held = proxy.hold(match);
    const needsDowntime = script.incidents.some((incident) => incident.needsDowntime);
    // The write is lost with the operator.
    if (needsDowntime) proxy.reset(match);
    const happen = (): Promise<void> =>
      needsDowntime ? run.whileDown(() => this.#happen()) : this.#happen().finally(() => held.remove());
    const step = new RunningStep(() => act(run.namespace));
    run.setTrap(trapOf(held, () => step.whilePaused(happen)));

    // Dropping a finalizer takes nothing that a step could be waiting for.
    if (has(script, 'replaced')) await step.ended;
    const isOver = (): boolean => step.hasEnded || (this.#hasHappened && has(script, 'namespace deleted'));
    await poll(() => step.hasEnded || this.#hasHappened, { what: 'the write', timeout: Infinity });
    await run.waitUntilIdle(stepPatience, isOver);
    step.cutShort();
    const thrown = await step.ended;
    if (thrown && (!this.#hasHappened || has(script, 'replaced'))) throw thrown.error;
    await run.waitUntilIdle();
    await run.removeTrap();
    return !thrown;
  }

  async #happen(): Promise<void> {
    const run = this.#run;
    const { incidents, whileDown } = this.#script;
    this.hasDestroyed = incidents.some(({ destroys }) => destroys?.(run));
    for (const incident of incidents) await incident.happen(run);
    run.excuse((difference) => incidents.some(({ excuses }) => excuses?.(difference)));
    // Only now is there something for a plan to show.
    if (whileDown && this.hasDestroyed) await run.checkPlan();
    this.#hasHappened = true;
  }

  /** Returns false if the operator cannot make up for what was destroyed, and its resource says so. */
  async #recover(index: number, step: string): Promise<boolean> {
    const run = this.#run;
    const { expectation, stepsLeavingJobs } = this.#rehearsed;
    const mayStartAfresh = (difference: Difference): boolean => this.hasDestroyed && difference.isAsEarlier;
    const endsJobs = !stepsLeavingJobs.includes(step);
    const differences = await run.recover(expectation, { index, endsJobs }, mayStartAfresh);
    const unexcused = differences.filter((difference) => !mayStartAfresh(difference));
    if (unexcused.length === 0) {
      // What has started afresh, such as a count of rotations, stays behind for the rest of the story.
      run.excuse((later) =>
        differences.some(({ title, path }) => title === later.title && path === later.path),
      );
      return true;
    }
    const isReady = await run.isReady();
    if (this.hasDestroyed && !isReady && differences.some(({ path }) => path === readyReason)) return false;
    throw new Error(`${isReady ? 'The resource is Ready, but:\n' : ''}${textOf(unexcused)}`);
  }
}
