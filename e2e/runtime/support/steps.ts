/** Steps that many of the runtime's specs take. */
import { keyOf, Secret, secretText, type Kind } from '@windlass/runtime';
import { uniqueName, type RunningOperator, type Scope } from '@windlass/testing';

/** Causes one more pass and waits for its end: the proof to have before claiming that nothing happened. */
export async function nudge(
  operator: RunningOperator,
  scope: Scope,
  kind: Kind,
  name: string,
): Promise<void> {
  const since = operator.mark();
  const { metadata } = await scope.annotate(kind, name, { nudge: uniqueName('nudge') });
  const triggers = new RegExp(`"changed","object":"${kind.kind} `);
  await operator.waitForLog({ msg: 'Pass finished', object: keyOf(metadata), triggers }, { since });
}

/** The values of a Secret. */
export async function secretValues(scope: Scope, name: string): Promise<Record<string, string>> {
  return secretText(await scope.get(Secret, name));
}

/** Names that sort as they count: `bird-000`, `bird-001`. */
export function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}-${String(index).padStart(3, '0')}`);
}

/** Does the work for each item, eight at a time. */
export async function forAll<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
  const pending = items.values();
  const workOn = async (): Promise<void> => {
    for (const item of pending) await work(item);
  };
  await Promise.all(Array.from({ length: 8 }, workOn));
}
