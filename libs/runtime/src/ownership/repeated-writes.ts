import { reject } from '../outcome/halt.ts';
import type { Actor } from './actor.ts';

/**
 * Asks the repeat detector about a write to the object `title`, and rejects while that write is delayed.
 * Returns `undefined` if it is not needed, and otherwise a function to call with the fields that were stored.
 */
export function checkForRepeat(
  { pass, manager }: Actor,
  title: string,
  wanted: object,
  found: object,
): ((stored: object) => void) | undefined {
  const decision = pass.memory.repeats.decide(`${manager} ${title}`, wanted, found);
  if (decision.action !== 'delay') return decision.action === 'write' ? decision.record : undefined;
  pass.wakeAt(decision.until);
  return reject(
    'Conflict',
    `Another controller keeps undoing changes to ${title}, so repairs are slowed down. Stop that controller`,
  );
}

export function forgetWrites({ pass, manager }: Actor, title: string): void {
  pass.memory.repeats.forget(`${manager} ${title}`);
}
