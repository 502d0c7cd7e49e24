/** Returns a number from 0 up to 1. */
export type Random = () => number;

export interface Backoff {
  first: number;
  longest: number;
}

/** The delay after so many attempts in a row: it doubles each time, up to the longest. */
export function backoff({ first, longest }: Backoff, attempts: number, random: Random): number {
  return jitter(Math.min(first * 2 ** (attempts - 1), longest), random);
}

/** Shortens a delay by up to a fifth, so that timers which were set together drift apart. */
export function jitter(delay: number, random: Random): number {
  return delay * (1 - random() / 5);
}
