import { describeError } from '../errors.ts';
import { Claims, idOf } from '../fields/claims.ts';
import { asJson } from '../json.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { resultOfThrown } from '../outcome/halt.ts';
import type { Outcome } from '../outcome/outcome.ts';
import {
  isRejection,
  readinessOf,
  type ConditionState,
  type PassResult,
  type Readiness,
} from '../pass/result.ts';
import type { Redact } from '../telemetry/log.ts';
import { timestamp } from '../time/timestamp.ts';
import { publishable } from './message.ts';

/** Writes the result of each pass to one primary's status. */
export class StatusReporter {
  /** Only another version of the operator can leave an obsolete condition, so we look for those once. */
  #hasRemovedObsolete: boolean;

  constructor(hasRemovedObsolete = false) {
    this.#hasRemovedObsolete = hasRemovedObsolete;
  }

  get remembersNothing(): boolean {
    return this.#hasRemovedObsolete;
  }

  /** Returns the result, changed if the status could not be written. */
  async report(pass: ActivePass, result: PassResult): Promise<PassResult> {
    const { ready } = result;
    const { controller, now, redactor } = pass;
    if (!ready || !controller.writesStatus) return result;
    try {
      const obsolete = this.#hasRemovedObsolete ? [] : await obsoleteConditions(pass);
      const context = { now, redact: redactor.redact, declared: controller.conditions, obsolete };
      await pass.primary.reportStatus((primary) => statusAfter(primary, { ...result, ready }, context));
      this.#hasRemovedObsolete = true;
      return result;
    } catch (error) {
      if (resultOfThrown(error).recheck === 'outdated')
        return { ...result, ready: undefined, recheck: 'outdated' };
      const message = `Cannot write the status: ${describeError(error)}`;
      return { ...result, ready: { reason: 'Failed', message }, errors: [...result.errors, error] };
    }
  }
}

/** Returns the types of the conditions that we wrote, and that the workflow no longer declares. */
async function obsoleteConditions({ controller, primary, environment }: ActivePass): Promise<string[]> {
  const current = ['Ready', 'Stalled', ...controller.conditions];
  const candidates = (statusOf(primary.stored).conditions ?? [])
    .filter(({ type, observedGeneration }) => !current.includes(type) && observedGeneration !== undefined)
    .map(({ type }) => type);
  if (candidates.length === 0) return [];
  // Somebody else's condition can look just like ours. The cache leaves out the managedFields that tell.
  const whole = await environment.client.get(controller.kind, primary.stored.metadata);
  const claims = whole ? Claims.of(whole, ({ manager }) => manager === environment.operator) : Claims.none;
  const onConditions = claims.field('status').field('conditions');
  return candidates.filter((type) => onConditions.entry(idOf({ type }, ['type'])).onItself);
}

export interface StatusContext {
  now: number;
  redact: Redact;
  /** The types of the conditions that the workflow declares. */
  declared: string[];
  /** The types of conditions to remove. */
  obsolete: string[];
}

/** Returns the status that a primary should have after a pass. */
export function statusAfter(
  primary: KubeObject,
  result: Pick<PassResult, 'outcomes' | 'fields' | 'conditions'> & { ready: Readiness },
  { now, redact, declared, obsolete }: StatusContext,
): object {
  const { ready, outcomes, fields } = result;
  const before = statusOf(primary);
  const { generation: observedGeneration } = primary.metadata;
  // Conditions that this pass did not reach stay as they are, and so do other people's.
  const conditions = new Map(before.conditions?.map((condition) => [condition.type, condition]));
  const set = (type: string, state: ConditionState | undefined): void => {
    if (!state) return void conditions.delete(type);
    const status = state.status === 'Unknown' ? 'Unknown' : state.status ? 'True' : 'False';
    const old = conditions.get(type);
    const lastTransitionTime = old?.status === status ? old.lastTransitionTime : timestamp(now);
    const message = publishable(state.message ?? '', redact);
    conditions.set(type, {
      type,
      status,
      reason: state.reason,
      message,
      lastTransitionTime,
      observedGeneration,
    });
  };

  set('Ready', stateOf(ready));
  for (const [dependent, outcome] of outcomes) set(dependent, describe(outcome));
  for (const [type, state] of Object.entries(result.conditions)) set(type, state);
  for (const type of obsolete) set(type, undefined);
  // Flux and other users of kstatus stop waiting for a resource that is Stalled.
  if (!declared.includes('Stalled'))
    set('Stalled', isRejection(ready) ? { ...stateOf(ready), status: true } : undefined);
  return asJson({ ...before, ...fields, observedGeneration, conditions: [...conditions.values()] });
}

function stateOf({ reason, ownReason, message }: Readiness): ConditionState {
  return { status: reason === 'Reconciled', reason: ownReason ?? reason, message };
}

function describe(outcome: Outcome): ConditionState {
  if (outcome.state === 'ready') return { status: true, reason: 'Reconciled' };
  return outcome.state === 'absent' ? { status: false, reason: 'Absent' } : stateOf(readinessOf(outcome));
}
