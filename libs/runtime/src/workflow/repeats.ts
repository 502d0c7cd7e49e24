import { hash } from 'node:crypto';
import { reject } from '../controller/outcome.ts';
import { backoff } from '../time/backoff.ts';
import type { Turn } from './dependent.ts';

/** Repairs in a row that are made at once. A person's edits should never meet a delay. */
const freeRepairs = 4;
const delays = { first: 1000, longest: 300_000 };

/**
 * Guards a write against the two ways in which making it again could loop. If the server stored it in another
 * form (`1000m` as `1`), and that still stands, it is not needed. If somebody keeps undoing it, it is held back.
 *
 * Returns nothing if the write is not needed, and otherwise a function to call with the fields that we then hold.
 */
export function admitWrite(
  { pass, manager }: Turn,
  title: string,
  wanted: object,
  held: object,
): ((held: object) => void) | undefined {
  const { lastWrites } = pass.memory;
  const { clock } = pass.environment;
  const key = `${manager} ${title}`;
  const digests = { found: digestOf(held), wanted: digestOf(wanted) };
  const last = lastWrites.get(key);
  let repeats = 0;

  if (last?.stored === digests.found) {
    if (last.wanted === digests.wanted) return undefined;
  } else if (last && (last.wanted === digests.wanted || last.found === digests.found)) {
    // A write that holds a time or a random value is never the same twice, but what it is undone to is.
    const delay = last.repeats < freeRepairs ? 0 : backoff(delays, last.repeats - freeRepairs + 1, () => 0);
    const age = clock.now() - last.at;
    if (age < delay) {
      pass.wakeAt(last.at + delay);
      reject(
        'Conflict',
        `Another controller keeps undoing changes to ${title}, so repairs are slowed down. Stop that controller`,
      );
    }
    if (age < 2 * delay + 30_000) repeats = last.repeats + 1;
  }
  return (stored) => lastWrites.set(key, { ...digests, stored: digestOf(stored), at: clock.now(), repeats });
}

export function forgetWrites({ pass, manager }: Turn, title: string): void {
  pass.memory.lastWrites.delete(`${manager} ${title}`);
}

function digestOf(fields: object): string {
  return hash('sha256', JSON.stringify(fields), 'base64');
}
