import { isKeyName } from '@windlass/certificates';
import type { Metadata } from '@windlass/runtime';
import { annotations, defaultKey } from './annotations.ts';

/**
 * Records which certificates we injected into a target. It maps each certificate's id to the time at which to remove
 * it, which is `Infinity` while a source still has the certificate.
 *
 * The ledger is an annotation on the target. It is stored in the same write as the bundle, so the two cannot disagree.
 * For example, with an overlap of 1h, and ids shortened:
 *
 *     the source holds CA a1                  a1
 *     at 12:00, CA b2 replaces it there       a1 until 2030-01-01T13:00:00.000Z, b2
 *     at 13:00                                b2
 *
 * If the bundle is in a key other than `ca.crt`, the annotation starts with that key: `in roots.pem, b2`.
 */
export type Ledger = ReadonlyMap<string, number>;

const entry = /^([0-9a-f]{32})(?: until (\S+))?$/;

/** Skips entries that do not parse, because anybody who can edit the target can garble the annotation. */
export function ledgerOf(metadata: Pick<Metadata, 'annotations'>): Ledger {
  const ledger = new Map<string, number>();
  for (const text of metadata.annotations?.[annotations.ledger]?.split(',') ?? []) {
    const [, id, until] = entry.exec(text.trim()) ?? [];
    const deadline = until ? Date.parse(until) : Infinity;
    if (id && !Number.isNaN(deadline)) ledger.set(id, deadline);
  }
  return ledger;
}

/** The ids of the certificates that are not in an overlap, sorted. */
export function stayingIn(ledger: Ledger): string[] {
  return [...ledger.keys()].filter((id) => ledger.get(id) === Infinity).sort();
}

/** The key that the bundle was last written to. After a user changes the target key, this is still the old key. */
export function lastKeyWritten(metadata: Pick<Metadata, 'annotations'>): string {
  const [, key = ''] = /^in ([^,]+),/.exec(metadata.annotations?.[annotations.ledger] ?? '') ?? [];
  return isKeyName(key) ? key : defaultKey;
}

export function formatLedger(ledger: Ledger, key = defaultKey): string {
  const entries = [...ledger]
    .map(([id, deadline]) => (deadline === Infinity ? id : `${id} until ${new Date(deadline).toISOString()}`))
    .sort();
  return [...(key === defaultKey ? [] : [`in ${key}`]), ...entries].join(', ');
}

/**
 * `offered` has the ids that the sources hold now. Any other id stays until its overlap ends. A shorter overlap brings
 * a deadline forward, but a longer one does not extend it.
 */
export function nextLedger(ledger: Ledger, offered: string[], now: number, overlap: number): Ledger {
  const leaving = [...ledger]
    .map(([id, deadline]) => [id, Math.min(deadline, now + overlap)] as const)
    .filter(([, deadline]) => deadline > now);
  return new Map([...leaving, ...offered.map((id) => [id, Infinity] as const)]);
}
