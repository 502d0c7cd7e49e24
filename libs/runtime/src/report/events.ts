import { describeError } from '../errors.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { isProblem, readyAfter, standardReasonOf, type Outcome } from '../outcome/outcome.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import type { EventDraft } from '../pass/findings.ts';
import type { ActiveEvent } from '../pass/memory.ts';
import { backoff } from '../time/backoff.ts';
import { lastOccurrence, sendEvent } from './event-api.ts';
import { publishable } from './message.ts';

/** The API server deletes an Event after an hour, so one for a lasting problem is sent again at this age. */
const resendAge = 30 * 60_000;
const longestCheckInterval = 15 * 60_000;

/**
 * Records a primary's Events: those that the pass asked for, a problem for as long as it lasts, and its end.
 * `before` is the primary as it was before this pass wrote its status. Never throws.
 */
export async function reportEvents(pass: ActivePass, outcome: Outcome, before: KubeObject): Promise<void> {
  const { controller, memory } = pass;
  const history = memory.events;
  const lastProblem =
    memory.isFirstPass && controller.writesStatus ? storedProblem(before) : history?.problem;
  const draft = (event: EventDraft): EventDraft => ({
    ...event,
    message: publishable(event.message, pass.redactor.redact),
  });

  const wanted = new Map(pass.events.map((event) => [`${event.reason} ${event.message}`, draft(event)]));
  let problem = lastProblem;
  if (outcome.state === 'ready') {
    if (lastProblem) wanted.set('Recovered', { ...readyAfter(outcome), type: 'Normal', reason: 'Recovered' });
    problem = undefined;
  } else if (isProblem(outcome)) {
    const event = draft({ ...readyAfter(outcome), type: 'Warning' });
    // Without a status, an Event is the only place to say that an object waits.
    const isUnseenWait = standardReasonOf(outcome) === 'Waiting' && !controller.writesStatus;
    if (outcome.state !== 'waiting' || isUnseenWait) wanted.set((problem = problemIn(event)), event);
  }

  const active = new Map<string, ActiveEvent>();
  const { failures: earlierFailures = 0 } = history ?? {};
  for (const [key, event] of wanted) {
    // The Event may exist already: from before a restart, or from before a pass that did not report this problem.
    const mayExist = event.type === 'Warning' && (memory.isFirstPass || key === lastProblem);
    const earlier = history?.active.get(key) ?? (mayExist ? { event, checkAt: 0, failed: false } : undefined);
    active.set(key, await sendIfDue(pass, event, earlier, earlierFailures));
  }
  const failures = [...active.values()].some(({ failed }) => failed) ? earlierFailures + 1 : 0;
  // An outdated pass says nothing of the problem, and a failure's Event must not be sent anew for that.
  const unchanged = pass.isOutdated && lastProblem && history?.active.get(lastProblem);
  if (unchanged)
    active.set(lastProblem, { ...unchanged, checkAt: Math.max(unchanged.checkAt, pass.now + 1000) });
  memory.events = problem || active.size > 0 ? { problem, failures, active } : undefined;
}

/** When a pass is needed to check on an Event, or `Infinity`. */
export function nextEventCheck({ memory }: ActivePass): number {
  const active = memory.events?.active.values();
  return active?.reduce((first, { checkAt }) => Math.min(first, checkAt), Infinity) ?? Infinity;
}

/** Sends an Event that is new, and one that has gone missing or grown old. */
async function sendIfDue(
  pass: ActivePass,
  event: EventDraft,
  earlier: ActiveEvent | undefined,
  failures: number,
): Promise<ActiveEvent> {
  const { clock, random, pollInterval } = pass.environment;
  const interval = Math.min(pollInterval, longestCheckInterval);
  const { every } = event;
  // A pass that comes a little before `checkAt` does the check, which saves a pass of its own.
  const margin = earlier?.failed || every ? 0 : interval / 4;
  if (earlier && earlier.event.every === every && clock.now() < earlier.checkAt - margin) return earlier;
  try {
    const occurred = earlier && (await lastOccurrence(pass, earlier.event));
    const isThere = earlier && occurred !== undefined && clock.now() - occurred < (every ?? resendAge);
    if (!isThere) await sendEvent(pass, event);
    const due = every ? (isThere ? occurred : clock.now()) + every : clock.now() + interval;
    const checkAt = event.type === 'Warning' ? due : Infinity;
    return { event: isThere ? { ...earlier.event, every } : event, checkAt, failed: false };
  } catch (error) {
    pass.log.debug(`Could not record the Event ${event.reason}: ${describeError(error)}`);
    const delay =
      event.type === 'Warning' ? backoff({ first: 1000, longest: interval }, failures + 1, random) : Infinity;
    return { event, checkAt: clock.now() + delay, failed: true };
  }
}

/** Returns what makes two reports the same problem. A failure's text often changes with each retry. */
function problemIn({ reason, message }: { reason: string; message: string }): string {
  return reason === 'Failed' ? reason : `${reason} ${message}`;
}

/** Returns the problem that an earlier process left in the status, if there is one. */
function storedProblem(primary: KubeObject): string | undefined {
  const { conditions = [] } = statusOf(primary);
  const ready = conditions.find(({ type }) => type === 'Ready');
  // An author's own reason is a rejection's if Stalled has it too.
  const isStalled = conditions.some(({ type, reason }) => type === 'Stalled' && reason === ready?.reason);
  return ready && (['Failed', 'InvalidSpec', 'Conflict'].includes(ready.reason) || isStalled)
    ? problemIn(ready)
    : undefined;
}
