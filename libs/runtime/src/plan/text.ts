import { titleOf } from '../kinds/kind.ts';
import { exitCodeFor, type FieldPlan, type ObjectPlan, type Plan, type ResourcePlan } from './plan.ts';

const longestValue = 200;

/** A plan for people to read. */
export function textOf(plan: Plan): string {
  const sections = [...plan.objects.map(objectLines), ...plan.resources.map(resourceLines)];
  if (exitCodeFor(plan) === 0) sections.push(['Nothing would change.']);
  return sections.map((lines) => lines.join('\n  ')).join('\n\n');
}

function objectLines(object: ObjectPlan): string[] {
  return [`${object.verb} ${titleOf(object, object)}`, ...object.fields.map(fieldLine)];
}

function fieldLine({ path, change, before, after, secret }: FieldPlan): string {
  if (change === 'remove') return `- ${path}`;
  if (change === 'add') return `+ ${path}: ${secret ? '(secret)' : show(after)}`;
  return `~ ${path}: ${secret ? '(secret, changed)' : `${show(before)} -> ${show(after)}`}`;
}

function show(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > longestValue ? `${text.slice(0, longestValue)}... (${text.length} characters)` : text;
}

function resourceLines(resource: ResourcePlan): string[] {
  const { effects, unknown, skipped = [], warnings, notReady, incomplete, nextPassAt } = resource;
  return [
    `For ${titleOf(resource, resource)}`,
    ...effects.map((effect) => `* ${effect}`),
    ...unknown.map(
      (name) => `? ${name} has no "plan", so its effect and all that follows from it are unknown`,
    ),
    ...skipped.map((name) => `? ${name} was skipped, so its effect and all that follows from it are unknown`),
    ...warnings.map((warning) => `! ${warning}`),
    ...(incomplete ? ['Further passes would follow, which this plan does not show'] : []),
    ...(nextPassAt && !incomplete
      ? [`Another pass would follow at ${nextPassAt}, which this plan does not show`]
      : []),
    ...(notReady && (notReady.failed || notReady.refused || unknown.length + skipped.length === 0)
      ? [`Not ready (${notReady.reason}): ${notReady.message}`]
      : []),
  ];
}
