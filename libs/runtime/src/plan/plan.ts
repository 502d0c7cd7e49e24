/** What a plan found, with no secret value in it. `--output json` prints just this. */
import { trim } from '../cache/trim.ts';
import { describeErrors } from '../errors.ts';
import { differencesBetween, type Difference } from '../fields/differences.ts';
import { formatPath } from '../fields/path.ts';
import { asJson } from '../json.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import { titleOf } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { absent, isProblem } from '../outcome/outcome.ts';
import { publishable } from '../report/message.ts';
import type { Redact } from '../telemetry/log.ts';
import { timestamp } from '../time/timestamp.ts';
import type { Definition } from '../controller/definition.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import type { PlannedPrimary } from './simulation.ts';
import type { ChangedObject } from './sandbox.ts';
import { writersOf, type SecretFlow } from './visibility.ts';

/** What an operator would do. */
export interface Plan {
  objects: ObjectPlan[];
  /** One for each primary that would not simply be Ready, or has more to say. */
  resources: ResourcePlan[];
}

/** What would become of one object. */
export interface ObjectPlan {
  verb: 'create' | 'update' | 'delete';
  apiVersion: string;
  kind: string;
  namespace?: string | undefined;
  name: string;
  fields: FieldPlan[];
}

/** What would become of one field. One that is removed or secret has no values. */
export interface FieldPlan {
  path: string;
  change: 'add' | 'change' | 'remove';
  before?: unknown;
  after?: unknown;
  secret?: true;
}

/** What the passes of one primary would do besides writing objects, and where they would end. */
export interface ResourcePlan {
  controller: string;
  kind: string;
  namespace?: string | undefined;
  name: string;
  /** The changes outside Kubernetes. */
  effects: string[];
  /** The dependents that cannot say what they would do. */
  unknown: string[];
  /** With `--skip-external`, the dependents that were not run. Left out if there are none. */
  skipped?: string[] | undefined;
  warnings: string[];
  /** True if further passes would follow at once, as in a rotation. The plan has only the first steps. */
  incomplete: boolean;
  /** If it would change something: when it asks for its next pass, which the plan does not show. */
  nextPassAt?: string | undefined;
  /** Why it would not be Ready. `failed` is true if a pass threw, and `refused` for an `InvalidSpec` or a `Conflict`. */
  notReady?: { reason: string; message: string; failed: boolean; refused: boolean } | undefined;
}

/** What keeps secret values out of a plan. Matching their text is only a safety net. */
interface Secrecy {
  flow: SecretFlow;
  redact: Redact;
}

export function planOf(altered: ChangedObject[], subjects: PlannedPrimary[], secrecy: Secrecy): Plan {
  const collisions = collisionsAmong(subjects);
  return {
    // Dependents run side by side, so the order of their writes differs from one plan to the next.
    objects: altered
      .toSorted((a, b) => titleOf(a.kind, a.address).localeCompare(titleOf(b.kind, b.address), 'en'))
      .flatMap((each) => objectPlan(each, secrecy)),
    resources: subjects
      .map((each) => resourcePlan(each, collisions.get(each), (text) => publishable(text, secrecy.redact)))
      .sort((a, b) =>
        `${titleOf(a, a)} ${a.controller}`.localeCompare(`${titleOf(b, b)} ${b.controller}`, 'en'),
      )
      .filter(
        ({ effects, unknown, skipped = [], warnings, notReady, incomplete, nextPassAt }) =>
          incomplete || !!nextPassAt || !!notReady || [effects, unknown, skipped, warnings].flat().length > 0,
      ),
  };
}

/** 0 if nothing would change, 1 if something would or might, 2 if a pass failed, and 3 if a resource would be refused. */
export function exitCodeFor({ objects, resources }: Plan): number {
  if (resources.some(({ notReady }) => notReady?.failed)) return 2;
  if (resources.some(({ notReady }) => notReady?.refused)) return 3;
  const mayChange = ({ effects, unknown, skipped }: ResourcePlan): boolean =>
    effects.length + unknown.length > 0 || !!skipped;
  return objects.length > 0 || resources.some(mayChange) ? 1 : 0;
}

/** No effect is really made, so a resource cannot see that an earlier one has taken the name that it wants. */
function collisionsAmong(subjects: PlannedPrimary[]): Map<PlannedPrimary, string> {
  const [takers, collisions] = [new Map<string, PlannedPrimary>(), new Map<PlannedPrimary, string>()];
  for (const subject of subjects)
    for (const { takes, description } of subject.passes.flatMap(({ pass }) => pass.planned)) {
      if (takes === undefined) continue;
      const first = takers.get(takes) ?? subject;
      takers.set(takes, first);
      if (first !== subject)
        collisions.set(
          subject,
          `${titleOf(first.definition.kind, first.address)} would do this first: ${description}`,
        );
    }
  return collisions;
}

function objectPlan(
  { kind, address, before, after, requests }: ChangedObject,
  { flow, redact }: Secrecy,
): ObjectPlan[] {
  const identity = { apiVersion: kind.apiVersion, kind: kind.kind, ...address };
  const isGoing = (object: KubeObject | undefined): boolean => !object || !!object.metadata.deletionTimestamp;
  const isReplaced = before && after && before.metadata.uid !== after.metadata.uid;
  const deletion: ObjectPlan[] =
    before && (!after || isReplaced || isGoing(after) !== isGoing(before))
      ? [{ verb: 'delete', ...identity, fields: [] }]
      : [];
  if (!after || (deletion.length > 0 && !isReplaced)) return deletion;

  const [old, now] = [isReplaced ? undefined : before, after].map(
    (object) => object && comparable(trim(asJson(object), kind, '')),
  );
  const fields = differencesBetween(old, now ?? {}, 32).flatMap((difference) => {
    const { path } = difference;
    const writers = writersOf(now ?? {}, path, requests);
    if (
      difference.before === undefined &&
      writers.length === 0 &&
      path[1] !== 'ownerReferences' &&
      path[1] !== 'conditions'
    )
      return [];
    const text = formatPath(difference.after === undefined ? old : now, path);
    const isHidden =
      (isSecret(identity) && path[0] === 'data') || flow.reaches(kind.kind, path, text, writers);
    return { path: redact(text), ...valuesOf(difference, isHidden, redact) };
  });
  return old && fields.length === 0
    ? []
    : [...deletion, { verb: old ? 'update' : 'create', ...identity, fields }];
}

/** Leaves out what changes with every write, and sums each condition up in a few words. */
function comparable(object: KubeObject): object {
  const { observedGeneration, conditions = [], ...status } = statusOf(object);
  const brief = conditions.map(({ type, status, reason }) => [type, `${status} (${reason})`] as const);
  const owners = object.metadata.ownerReferences?.map(({ kind, name }) => `${kind} ${name}`);
  const fields = { ...status, ...(brief.length > 0 && { conditions: Object.fromEntries(brief) }) };
  return asJson({
    ...object,
    metadata: { ...object.metadata, ownerReferences: owners },
    status: Object.keys(fields).length > 0 ? fields : undefined,
  });
}

/** A value that goes may have come from a Secret that no pass reads any more, so we could not recognise it. */
function valuesOf({ before, after }: Difference, isHidden: boolean, redact: Redact): Omit<FieldPlan, 'path'> {
  if (after === undefined) return { change: 'remove' };
  const change = before === undefined ? 'add' : 'change';
  const hasSecret = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flat().some(hasSecret)
      : redact(String(value)) !== String(value);
  return isHidden || hasSecret([before ?? '', after]) ? { change, secret: true } : { change, before, after };
}

/** Dependents run side by side, so their effects are put in the order of the declarations. A deletion goes backwards. */
function effectsOf({ planned, stored }: ActivePass, { dependents }: Definition): string[] {
  const ids = dependents.map(({ id }) => id);
  if (stored.metadata.deletionTimestamp) ids.reverse();
  return planned
    .toSorted((a, b) => ids.indexOf(a.dependent ?? '') - ids.indexOf(b.dependent ?? ''))
    .map(({ description }) => description);
}

function resourcePlan(
  { definition, address, passes, incomplete = false }: PlannedPrimary,
  collision: string | undefined,
  clean: Redact,
): ResourcePlan {
  const { pass: last, outcome: own = absent } = passes.at(-1) ?? {};
  const outcome = collision ? ({ state: 'rejected', reason: 'Conflict', message: collision } as const) : own;
  const { errors = [], wakeTime = Infinity } = last ?? {};
  const skipped = [...new Set(passes.flatMap(({ pass }) => pass.skipped))].sort();
  const unknown = [...new Set(passes.flatMap(({ pass }) => pass.unplanned))]
    .filter((id) => !skipped.includes(id))
    .sort();
  const records = passes.flatMap(({ pass }) => pass.changes);
  const events = passes.flatMap(({ pass }) => pass.events).filter(({ type }) => type === 'Warning');
  const failed = errors.length > 0;
  return {
    controller: definition.name,
    kind: definition.kind.kind,
    ...address,
    effects: [...new Set(passes.flatMap(({ pass }) => effectsOf(pass, definition)).map(clean))],
    unknown,
    skipped: skipped.length > 0 ? skipped : undefined,
    incomplete,
    nextPassAt: records.length > 0 && Number.isFinite(wakeTime) ? timestamp(wakeTime) : undefined,
    warnings: [...new Set(events.map(({ reason, message }) => `${reason}: ${clean(message)}`))].sort(),
    notReady: isProblem(outcome)
      ? {
          reason: failed ? 'Failed' : outcome.reason,
          message: clean(failed ? describeErrors(errors) : outcome.message),
          failed,
          refused: outcome.state === 'rejected',
        }
      : undefined,
  };
}
