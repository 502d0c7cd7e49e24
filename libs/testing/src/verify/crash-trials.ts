import { faultTexts, traps, type WriteFault } from './faults.ts';
import { Run } from './run.ts';
import { failure, type Rehearsed, type Trial } from './story.ts';
import { describeWrite, type StepWrite } from './writes.ts';

/** A trial for each write and each fault. For example: kill the operator before the first `patch secrets` of "create". */
export function crashTrials(rehearsed: Rehearsed, faults: WriteFault[]): Trial[] {
  return rehearsed.writes.flatMap((write) =>
    faults.map((fault) => ({
      title: `${fault}, at ${write.sort} number ${write.nth + 1} in "${write.step}"`,
      run: () => runWithFault(rehearsed, write, fault),
    })),
  );
}

/** Returns false if the operator did not make the write, for example because two status writes became one. */
async function runWithFault(
  { context, story, expectation }: Rehearsed,
  write: StepWrite,
  fault: WriteFault,
): Promise<boolean> {
  await using run = await Run.start(context);
  for (const [step, act] of Object.entries(story)) {
    try {
      run.beginStep();
      if (step === write.step)
        run.setTrap(write, (match) => traps[fault](match, context.proxy, context.operator));
      await act(run.namespace);
      await run.converge(expectation);
      if (step === write.step && run.trapped) await run.restart();
    } catch (error) {
      const what = run.trapped
        ? `${faultTexts[fault]} the write "${describeWrite(run.trapped)}" in the step "${write.step}"`
        : 'no fault had struck yet';
      throw failure(`${what}, and the step "${step}" went wrong`, error);
    }
  }
  return run.trapped !== undefined;
}
