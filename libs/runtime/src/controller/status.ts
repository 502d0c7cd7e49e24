import type { Condition, StandardStatus } from '../kinds/custom-resource.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { Redact } from '../telemetry/log.ts';
import type { Report } from './definition.ts';
import { asJson, mergePatch } from './merge-patch.ts';
import type { Outcome } from './outcome.ts';
import { verdictOf, type Verdict } from './verdict.ts';

const longestMessage = 1000;

export function statusOf(primary: KubeObject): StandardStatus {
  return (primary as { status?: StandardStatus }).status ?? {};
}

export function readyConditionOf(primary: KubeObject): Condition | undefined {
  return statusOf(primary).conditions?.find(({ type }) => type === 'Ready');
}

/** A message as it may be stored. It is cut second, because half a secret would no longer be recognised. */
export function publishable(message: string, redact: Redact): string {
  const clean = redact(message);
  return (clean.length > longestMessage ? `${clean.slice(0, longestMessage)}…` : clean).toWellFormed();
}

/** The merge patch that brings a primary's status up to date, or nothing if it is. */
export function statusPatch(
  primary: KubeObject,
  verdict: Verdict,
  { outcomes, fields }: Report,
  now: number,
  redact: Redact,
): object | undefined {
  const before = statusOf(primary);
  const { generation: observedGeneration } = primary.metadata;
  // Conditions that this pass did not reach stay as they are, and so do other people's.
  const conditions = new Map(before.conditions?.map((condition) => [condition.type, condition]));
  const set = (type: string, { reason, message }: { reason: string; message: string }): void => {
    const status = reason === 'Reconciled' ? 'True' : 'False';
    const old = conditions.get(type);
    const lastTransitionTime = old?.status === status ? old.lastTransitionTime : timestamp(now);
    conditions.set(type, {
      type,
      status,
      reason,
      message: publishable(message, redact),
      lastTransitionTime,
      observedGeneration,
    });
  };

  set('Ready', verdict);
  for (const [dependent, outcome] of outcomes) set(dependent, describe(outcome));
  return mergePatch(before, {
    ...before,
    ...asStored(fields),
    observedGeneration,
    conditions: [...conditions.values()],
  });
}

function describe(outcome: Outcome): { reason: string; message: string } {
  if (outcome.state === 'ready') return { reason: 'Reconciled', message: '' };
  return outcome.state === 'absent' ? { reason: 'Absent', message: '' } : verdictOf(outcome);
}

/** A field that is `undefined` must survive the trip through JSON, to be cleared. */
function asStored(fields: Record<string, unknown> = {}): Record<string, unknown> {
  return { ...fields, ...asJson(fields) };
}

/** Kubernetes keeps whole seconds. */
export function timestamp(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}
