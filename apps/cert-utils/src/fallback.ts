import type { Pass } from '@windlass/runtime';

/**
 * For bad input that affects only one output. If `make` waits or rejects, records the Warning
 * "<consequence>: <problem>" and returns `fallback`, so that the dependent goes on with its other outputs.
 */
export async function withFallback<T>(
  { attempt, warn }: Pick<Pass<unknown>, 'attempt' | 'warn'>,
  { consequence, fallback }: { consequence: string; fallback: T },
  make: () => T | Promise<T>,
): Promise<T> {
  const outcome = await attempt(make);
  if (outcome.state === 'ready') return outcome.value;
  if (outcome.state === 'failed') throw outcome.error;
  warn(outcome.reason, `${consequence}: ${outcome.message}`);
  return fallback;
}
