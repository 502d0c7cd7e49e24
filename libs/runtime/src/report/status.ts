/**
 * Writes what a pass has gathered to its primary's status. For a pass whose dependent `Database` is waiting:
 *
 *     observedGeneration: 3                the generation that the pass worked on
 *     secretName: shop                     a field from `workflow.status`
 *     conditions:
 *       Ready      False   Provisioning    the outcome of the pass
 *       Secret     True    Reconciled      one for each dependent
 *       Database   False   Provisioning
 *
 * Whatever the pass did not reach stays as it is. If the result equals what is stored, nothing is written.
 * If the API server refuses a field, the rest is written without it, and Ready says `Failed`.
 */
import { isApiError } from '../client/api-error.ts';
import { describeError } from '../errors.ts';
import { Claims, idOf } from '../fields/claims.ts';
import { asJson } from '../json.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import { isPaused } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { Outdated, problemOf } from '../outcome/halt.ts';
import { absent, readyAfter, type Outcome } from '../outcome/outcome.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import type { ConditionState } from '../pass/findings.ts';
import type { Redact } from '../telemetry/log.ts';
import { timestamp } from '../time/timestamp.ts';
import { publishable } from './message.ts';
import { warnOfUnknownDependent } from './unknown-dependent.ts';

/** Returns the outcome of the pass, which is another if the status could not be written. Never throws. */
export async function reportStatus(pass: ActivePass, outcome: Outcome): Promise<Outcome> {
  if (outcome.state === 'absent' || !pass.controller.writesStatus || !pass.isLoaded) return outcome;
  let reported = outcome;
  for (;;) {
    try {
      await writeStatus(pass, reported);
      return reported;
    } catch (cause) {
      if (cause instanceof Outdated) {
        pass.settle(cause);
        return absent;
      }
      // The first refusal names the field, so that is the one to show.
      if (reported === outcome) reported = pass.settle(new Error('Cannot write the status', { cause }));
      // Try again with fewer fields, or an old Ready would stand while every pass fails.
      if (!isRefusal(cause) || !dropFields(pass, describeError(cause))) return reported;
    }
  }
}

async function writeStatus(pass: ActivePass, outcome: Exclude<Outcome, typeof absent>): Promise<void> {
  const { memory } = pass;
  // A paused primary keeps the traces of another version, until a pass can act on them.
  const tidies = !memory.hasRemovedObsoleteConditions && !isPaused(pass.stored.metadata);
  const obsolete = tidies ? await obsoleteConditions(pass) : [];
  await pass.primaryWriter.reportStatus((primary) =>
    statusAfter(primary, outcome, pass, { obsolete, redact: (text) => pass.redactor.redact(text) }),
  );
  memory.hasRemovedObsoleteConditions ||= tidies;
}

/** True if the API server has looked at the status and will not take it. */
function isRefusal(error: unknown): boolean {
  return problemOf(error).state === 'rejected' || isApiError(error, 400, 403, 422);
}

/** Leaves out the status fields that a refusal names, or else all. Returns false if none was left to leave out. */
function dropFields({ fields }: ActivePass, refusal: string): boolean {
  const all = Object.keys(fields);
  const mentioned = new Set(refusal.match(/(?<=\bstatus\.)[\w-]+/g));
  const named = all.filter((name) => mentioned.has(name));
  for (const name of named.length > 0 ? named : all) Reflect.deleteProperty(fields, name);
  return all.length > 0;
}

/** Returns the status that a primary should have after a pass. `obsolete` has the types of conditions to remove. */
export function statusAfter(
  primary: KubeObject,
  outcome: Exclude<Outcome, typeof absent>,
  pass: Pick<ActivePass, 'outcomes' | 'fields' | 'conditions' | 'now' | 'controller'>,
  { obsolete, redact }: { obsolete: string[]; redact: Redact },
): object {
  const before = statusOf(primary);
  const { generation: observedGeneration } = primary.metadata;
  // Conditions that this pass did not reach stay as they are, and so do other people's.
  const conditions = new Map(before.conditions?.map((condition) => [condition.type, condition]));
  const set = (type: string, state: ConditionState | undefined, clean = redact): void => {
    if (!state) return void conditions.delete(type);
    const { reason } = state;
    const status = state.status === 'Unknown' ? 'Unknown' : state.status ? 'True' : 'False';
    const old = conditions.get(type);
    const lastTransitionTime = old?.status === status ? old.lastTransitionTime : timestamp(pass.now);
    const message = state.message ? publishable(state.message, clean) : '';
    const isSame = old?.status === status && old.reason === reason && old.message === message;
    if (isSame && old.observedGeneration === observedGeneration) return;
    conditions.set(type, { type, status, reason, message, lastTransitionTime, observedGeneration });
  };

  const ready = readyAfter(outcome);
  // The message of success is our own, so most passes need not work out what to redact.
  if (outcome.state === 'ready') set('Ready', { ...ready, status: true }, String);
  else set('Ready', { ...ready, status: false });
  for (const [dependent, ended] of pass.outcomes) set(dependent, conditionFor(ended));
  for (const [type, state] of Object.entries(pass.conditions)) set(type, state);
  for (const type of obsolete) set(type, undefined);
  // Flux and other users of kstatus stop waiting for a resource that is Stalled.
  if (!pass.controller.conditions.includes('Stalled'))
    set('Stalled', outcome.state === 'rejected' ? { ...ready, status: true } : undefined);
  // A field that is `undefined` stays so, which clears it.
  const fields = { ...pass.fields, ...asJson(pass.fields) };
  return { ...before, ...fields, observedGeneration, conditions: [...conditions.values()] };
}

function conditionFor(outcome: Outcome): ConditionState {
  if (outcome.state === 'ready') return { status: true, reason: 'Reconciled' };
  if (outcome.state === 'absent') return { status: false, reason: 'Absent' };
  return { status: false, reason: outcome.reason, message: outcome.message };
}

/** Returns the types of the conditions that we wrote, and that the workflow no longer declares. */
async function obsoleteConditions(pass: ActivePass): Promise<string[]> {
  const { controller, stored, environment } = pass;
  const current = ['Ready', 'Stalled', ...controller.conditions];
  const candidates = (statusOf(stored).conditions ?? []).filter(
    ({ type, observedGeneration }) => !current.includes(type) && observedGeneration !== undefined,
  );
  if (candidates.length === 0) return [];
  // Somebody else's condition can look just like ours. Only the managedFields tell.
  const whole = await pass.reader.live(controller.kind, stored.metadata, { ignoreDeadline: true });
  const claims = whole ? Claims.of(whole, ({ manager }) => manager === environment.operator) : Claims.none;
  const onConditions = claims.field('status').field('conditions');
  const ours = candidates.filter(({ type }) => onConditions.entry(idOf({ type }, ['type'])).onItself);
  // If the operator no longer watches the kind that a dependent made, its condition is the only trace of it.
  for (const { type, reason } of ours) if (reason !== 'Absent') warnOfUnknownDependent(pass, type);
  return ours.map(({ type }) => type);
}
