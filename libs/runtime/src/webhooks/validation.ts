import { isRecord } from '../json.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { parsedOr, parsedOrSalvaged } from '../objects/parsing.ts';
import type { Operation } from './hook.ts';

export interface ValidationOptions {
  operation: Operation;
  /** Runs the hook. */
  ask: (object: KubeObject) => Promise<unknown>;
  /** Makes a message fit to show. */
  clean: (message: string) => string;
}

const maxProblems = 20;

/** Runs a validating hook. A refusal looks like one by the API server's own checks, so kubectl lists the fields. */
export async function validate(
  kind: Kind,
  sent: KubeObject,
  { operation, ask, clean }: ValidationOptions,
): Promise<{ allowed: boolean; status?: object }> {
  // An invalid spec is refused like any other problem, but is no reason to keep an object from being deleted.
  const parsed =
    operation === 'delete' ? parsedOrSalvaged(kind, sent) : parsedOr(kind, sent, (problems) => problems);
  const problems = typeof parsed === 'string' ? { spec: parsed } : ((await ask(parsed)) ?? {});
  if (!isRecord(problems))
    throw new Error("A validating hook must return problems by field, such as { 'spec.host': 'is taken' }");
  return verdictOn(kind, sent.metadata.name, problems, clean);
}

export function verdictOn(
  kind: Kind,
  name: string,
  problems: Record<string, unknown>,
  clean: ValidationOptions['clean'],
): { allowed: boolean; status?: object } {
  const causes = Object.entries(problems)
    .filter(([, message]) => message)
    .slice(0, maxProblems)
    .map(([field, message]) => ({
      reason: 'FieldValueInvalid',
      field: clean(field),
      message: clean(String(message)),
    }));
  if (causes.length === 0) return { allowed: true };
  const message = causes.map(({ field, message }) => `${field}: ${message}`).join('; ');
  const details = { group: kind.group, kind: kind.kind, name, causes };
  return { allowed: false, status: { code: 422, reason: 'Invalid', message, details } };
}
