import { effectFault, faultTexts, traps, type Trap, type WriteFault } from './faults.ts';
import { Run } from './run.ts';
import { didNotCome, failure, type Rehearsed, type Trial } from './story.ts';
import { describeWrite } from './writes.ts';

/** One fault, at one moment of a step. */
interface Script {
  title: string;
  step: string;
  setTrap: (run: Run) => Trap;
  /** Says what has happened, once the trap has struck. */
  tell: (run: Run) => string;
}

/** A trial for each write and each fault. For example: kill the operator before the first `patch secrets` of "create". */
export function crashTrials(rehearsed: Rehearsed, faults: WriteFault[]): Trial[] {
  return faults
    .flatMap((fault) => (fault === effectFault ? atEffects(rehearsed) : atWrites(rehearsed, fault)))
    .map((script) => ({ title: script.title, run: () => runScript(rehearsed, script) }));
}

function atWrites({ writes, context }: Rehearsed, fault: keyof typeof traps): Script[] {
  return writes.map((write) => ({
    title: `${fault}, at ${write.sort} number ${write.nth + 1} in "${write.step}"`,
    step: write.step,
    setTrap: (run) => traps[fault](run.matchFor(write), context.proxy, context.operator),
    tell: ({ trapped }) => `${faultTexts[fault]} the write "${trapped ? describeWrite(trapped) : ''}"`,
  }));
}

function atEffects({ effectsIn, context: { effects, operator } }: Rehearsed): Script[] {
  return Object.entries(effectsIn).flatMap(([step, descriptions]) =>
    descriptions.map((description, index) => ({
      title: `${effectFault}, number ${index + 1} in "${step}"`,
      step,
      setTrap() {
        effects.freezeAfter(index + 1);
        return {
          hasStruck: () => effects.made.length > index,
          spring: () => operator.kill().then(() => operator.start()),
        };
      },
      tell: () => `the operator was killed after the effect "${description}"`,
    })),
  );
}

/** The moment may not come, for example because two status writes became one. */
async function runScript(
  { context, story, expectation }: Rehearsed,
  script: Script,
): Promise<string | undefined> {
  await using run = await Run.start(context);
  for (const [step, act] of Object.entries(story)) {
    try {
      run.beginStep();
      if (step === script.step) run.setTrap(script.setTrap(run));
      await act(run.namespace);
      await run.converge(expectation);
      if (step === script.step && run.wasStruck) await run.restart();
    } catch (error) {
      const what = run.wasStruck
        ? `${script.tell(run)} in the step "${script.step}"`
        : 'no fault had struck yet';
      throw failure(`${what}, and the step "${step}" went wrong`, error);
    }
  }
  return run.wasStruck ? undefined : didNotCome;
}
