/**
 * One pass, from start to end. The running operator, `plan` and the test kit's `runPass` all come through here.
 *
 * 1. From now on the inbox holds back changes, because some will turn out to be this pass's own writes.
 * 2. `lifecycle.ts` does the work: it converges the workflow, or cleans up.
 * 3. The outcome goes into the primary's status, and then into gauges and Events.
 * 4. What this pass read replaces what the last one read, as the things to listen to. The inbox lets through the
 *    changes that others made meanwhile, and those ask for the next pass.
 */
import { keyOf } from '../kinds/wire.ts';
import { absent, type Outcome } from '../outcome/outcome.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { reportEvents } from '../report/events.ts';
import { reportGauges } from '../report/gauges.ts';
import { reportStatus } from '../report/status.ts';
import { currentRedactor } from '../telemetry/redaction.ts';
import { markFailed, traced } from '../telemetry/tracing.ts';
import type { Definition } from './definition.ts';
import { actOnPrimary } from './lifecycle.ts';

/** Returns the outcome that Ready shows. All else that the pass found is on `pass`. */
export async function runPass(pass: ActivePass<Definition>): Promise<Outcome> {
  const { controller, memory } = pass;
  memory.inbox.passStarted();
  try {
    return await traced(
      `reconcile ${controller.name}`,
      {
        'windlass.controller': controller.name,
        'windlass.object': keyOf(pass.stored.metadata),
        'windlass.pass': pass.id,
      },
      async (span) => {
        const found = await currentRedactor
          .run(pass.redactor, actOnPrimary, pass)
          .catch((error: unknown) => pass.settle(error));
        const outcome = await report(pass, pass.isOutdated || pass.standsAside ? absent : found);
        if (pass.errors.length > 0) markFailed(span);
        return outcome;
      },
    );
  } finally {
    memory.passEnded(pass.now, pass.interests);
    pass.deadline.end();
  }
}

async function report(pass: ActivePass<Definition>, found: Outcome): Promise<Outcome> {
  const before = pass.stored;
  // A plan cannot tell what the status would be if it could not run a dependent, and it lists the Warnings itself.
  const outcome = pass.unplanned.length > 0 ? found : await reportStatus(pass, found);
  reportGauges(pass, outcome, pass.controller.gauges);
  if (!pass.dryRun) await reportEvents(pass, outcome, before);
  return outcome;
}
