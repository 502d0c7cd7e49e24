import { z } from 'zod';
import type { LabelSelector } from './wire.ts';

type Requirement = NonNullable<LabelSelector['matchExpressions']>[number];

export function matchesLabels(selector: LabelSelector, labels: Record<string, string> = {}): boolean {
  return termsOf(selector).every(({ key, operator, values = [] }) => {
    const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
    const listed = value !== undefined && values.includes(value);
    switch (operator) {
      case 'In':
        return listed;
      case 'NotIn':
        return !listed;
      case 'Exists':
        return value !== undefined;
      default:
        return value === undefined;
    }
  });
}

export function termsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirement[] {
  const equalities = Object.entries(matchLabels).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [value],
  }));
  return [...equalities, ...matchExpressions];
}

/** Throws on an operator that Kubernetes does not know, before it can be taken for another. */
export function checkSelector(selector: LabelSelector): void {
  const unknown = selector.matchExpressions?.find(({ operator }) => !operators.safeParse(operator).success);
  if (unknown)
    throw new Error(
      `The selector operator "${unknown.operator}" is not one of ${operators.options.join(', ')}`,
    );
}

const operators = z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist']);

/** The form that `kubectl -l` and the API server take. */
export function formatSelector(selector: LabelSelector): string {
  const terms = termsOf(selector).map(({ key, operator, values = [] }) => {
    if (operator === 'Exists') return key;
    if (operator === 'DoesNotExist') return `!${key}`;
    if (values.length === 1) return `${key}${operator === 'In' ? '=' : '!='}${values.join()}`;
    return `${key} ${operator.toLowerCase()} (${values.join()})`;
  });
  return terms.join();
}

const word = '[A-Za-z0-9](?:[\\w.-]{0,61}[A-Za-z0-9])?';
const key = `(?:[a-z0-9][a-z0-9.-]*/)?${word}`;
const existence = new RegExp(`^(!?)\\s*(${key})$`);
const equality = new RegExp(`^(${key})\\s*(==?|!=)\\s*(${word})?$`);
const membership = new RegExp(`^(${key})\\s+(in|notin)\\s*\\(\\s*(${word}(?:\\s*,\\s*${word})*)\\s*\\)$`);

const [legalKey, legalValue] = [new RegExp(`^${key}$`), new RegExp(`^(${word})?$`)];

/** Returns a key or value that no label can have, if the selector has one. The API server refuses such a selector. */
export function illegalTextIn(selector: LabelSelector): string | undefined {
  return termsOf(selector)
    .map(({ key, values = [] }) => (legalKey.test(key) ? values.find((each) => !legalValue.test(each)) : key))
    .find((text) => text !== undefined);
}

/** Reads the form that `kubectl -l` takes, or returns `undefined` if the text is not of that form. */
export function parseSelector(text: string): LabelSelector | undefined {
  const terms = text.split(/,(?![^(]*\))/).map((term) => parseTerm(term.trim()));
  return terms.every((term) => term !== undefined) ? { matchExpressions: terms } : undefined;
}

function parseTerm(term: string): Requirement | undefined {
  const [, not, name] = existence.exec(term) ?? [];
  if (name) return { key: name, operator: not ? 'DoesNotExist' : 'Exists' };
  const [, key, operator, values = ''] = equality.exec(term) ?? membership.exec(term) ?? [];
  if (!key) return undefined;
  const negated = operator === '!=' || operator === 'notin';
  return { key, operator: negated ? 'NotIn' : 'In', values: values.split(',').map((value) => value.trim()) };
}
