import { describeError } from '../telemetry/log.ts';
import type { ActivePass } from './active-pass.ts';
import type { Report } from './definition.ts';
import { problemIn, recordEvents } from './events.ts';
import { pausedAnnotation } from './names.ts';
import { Outdated, type Outcome } from './outcome.ts';
import { withCheckedSpec, withSalvagedSpec } from './spec.ts';
import { readyConditionOf, statusPatch } from './status.ts';
import { overallVerdict, verdictOf, type Verdict } from './verdict.ts';

/** What a pass came to. It has no verdict if the primary is gone, no longer ours, or changed meanwhile. */
export interface Conclusion {
  verdict: Verdict | undefined;
  /** What was thrown, by dependents or by the runtime's own requests. Any of it means a retry. */
  errors: unknown[];
}

interface Finding {
  report: Report;
  verdict: Verdict | undefined;
}

const nothing: Report = { outcomes: new Map() };

/** One pass from start to end: read the primary, run the workflow, then tell status and Events. Never throws. */
export async function reconcile(pass: ActivePass): Promise<Conclusion> {
  const errors: unknown[] = [];
  const caught = (error: unknown): Outcome => {
    const outcome = pass.outcomeOf(error);
    if (outcome.state === 'failed') errors.push(error);
    return outcome;
  };

  const finding = await act(pass).catch((error: unknown) => ({
    report: nothing,
    verdict: verdictOf(caught(error)),
  }));
  for (const outcome of finding.report.outcomes.values())
    if (outcome.state === 'failed') errors.push(outcome.error);

  let { verdict } = finding;
  if (verdict && !pass.outdated && pass.definition.writesStatus) {
    await writeStatus(pass, verdict, finding.report).catch((error: unknown) => {
      if (error instanceof Outdated) return;
      errors.push(error);
      verdict = { reason: 'Failed', message: `Cannot write the status: ${describeError(error)}` };
    });
  }
  if (pass.outdated) verdict = undefined;
  await recordEvents(pass, verdict);
  return { verdict, errors };
}

async function act(pass: ActivePass): Promise<Finding> {
  const { definition, memory, environment } = pass;
  const { kind, options } = definition;
  const stored = await pass.reads.body(environment.cache.of(kind), pass.stored.metadata);
  if (stored?.metadata.uid !== memory.uid) return { report: nothing, verdict: undefined };
  pass.stored = stored;
  const ready = memory.passes === 0 && definition.writesStatus && readyConditionOf(stored);
  if (ready) memory.problem = problemIn(ready, true);

  if (stored.metadata.annotations?.[pausedAnnotation]?.trim().toLowerCase() === 'true') {
    const message = `Remove the annotation ${pausedAnnotation} to resume`;
    return { report: nothing, verdict: { reason: 'Paused', message } };
  }
  if (stored.metadata.deletionTimestamp) return cleanUp(pass);
  if (options.select?.(stored.metadata) === false) {
    const report = await definition.release(pass, withSalvagedSpec(kind, stored));
    const verdict = overallVerdict(report.outcomes.values());
    return { report, verdict: verdict.reason === 'Reconciled' ? undefined : verdict };
  }
  const report = await definition.reconcile(pass, withCheckedSpec(kind, stored));
  return { report, verdict: overallVerdict(report.outcomes.values()) };
}

async function cleanUp(pass: ActivePass): Promise<Finding> {
  const { definition, stored } = pass;
  if (pass.hasFinalizer) {
    const report = await definition.cleanUp(pass, withSalvagedSpec(definition.kind, stored));
    const { reason, message } = overallVerdict(report.outcomes.values());
    if (reason === 'Waiting') return { report, verdict: { reason: 'Deleting', message } };
    if (reason !== 'Reconciled')
      return { report, verdict: { reason, message: `Cannot finish deleting: ${message}` } };
    await pass.setFinalizer(false);
  }
  const lingers = pass.environment.cache.of(definition.kind).known(stored.metadata) !== undefined;
  return {
    report: nothing,
    verdict: lingers ? { reason: 'Deleting', message: 'Waiting for other finalizers' } : undefined,
  };
}

async function writeStatus(pass: ActivePass, verdict: Verdict, report: Report): Promise<void> {
  await pass.report((primary) => {
    const status = statusPatch(primary, verdict, report, pass.now, pass.redactor.redact);
    const body = { metadata: {}, status };
    return status && { type: 'merge', manager: pass.environment.operator, subresource: 'status', body };
  });
}
