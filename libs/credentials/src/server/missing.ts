/**
 * What an application has used can go missing, and a replacement would hide the loss. So status notes the value that an
 * annotation had when we found it missing. Only a value that somebody sets after that asks for a replacement, and only
 * once, because the note goes when the thing is there again.
 */
import { reject } from '@windlass/runtime';
import type { Found } from '../driver/verbs.ts';
import { statusOf } from '../resource/status.ts';
import { guide } from './refusals.ts';
import type { Site } from './site.ts';

export const retryAnnotation = 'windlass.dev/retry';

/** Several Secrets of one pass can each add a note. */
const notesOfPass = new WeakMap<Site, Record<string, string>>();

function retryOf({ pass }: Site): string {
  return pass.primary.metadata.annotations?.[retryAnnotation]?.slice(0, 256) ?? '';
}

export async function noteMissing(site: Site, { title }: Found): Promise<void> {
  const missing = { ...(notesOfPass.get(site) ?? statusOf(site.pass).missing), [title]: retryOf(site) };
  notesOfPass.set(site, missing);
  await site.pass.checkpoint({ missing } as never);
}

export function isNotedMissing({ pass }: Site, { title }: Found): boolean {
  return statusOf(pass).missing?.[title] !== undefined;
}

export function isAskedToStartEmpty(site: Site, { title }: Found): boolean {
  const retry = retryOf(site);
  return !!retry && (statusOf(site.pass).missing?.[title] ?? retry) !== retry;
}

/** Rejects with `Conflict` unless somebody has asked for a replacement. */
export async function assertMayStartEmpty(site: Site, thing: Found, problem: string): Promise<void> {
  if (isAskedToStartEmpty(site, thing)) return;
  await noteMissing(site, thing);
  reject(
    'Conflict',
    `${problem}. To start empty instead, give the annotation ${retryAnnotation} a new value. ${guide}`,
  );
}
