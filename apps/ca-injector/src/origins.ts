/**
 * Remembers which source gave which certificates, so that a source that cannot be used keeps just its own:
 *
 *     A has a1, B has b1                the bundle has a1, b1
 *     A is deleted, B now has b2        a1, b2
 *     A is no longer named              b2
 *     B is renamed to C, a typo         b2: a source that has given nothing yet keeps what no other accounts for
 *
 * The record is an annotation beside the ledger. It has to fit 256 sources with 1,000 certificates each, so each source
 * gets a short digest and a number in hex. Bit n of that number stands for the nth certificate, in the order of ids.
 */
import { hash } from 'node:crypto';
import type { Metadata } from '@windlass/runtime';
import { annotations } from './annotations.ts';
import { ledgerOf, stayingIn } from './ledger.ts';
import type { Reading } from './sources.ts';

/** The ids of each source's certificates, by its title. */
export type Origins = Map<string, string[]>;

/** Returns what each source has now, or else what it gave last. */
export function nextOrigins(metadata: Pick<Metadata, 'annotations'>, readings: Reading[]): Origins {
  const injected = stayingIn(ledgerOf(metadata));
  const earlier = parseOrigins(metadata.annotations?.[annotations.origins] ?? '', injected, readings);
  const offered = readings.flatMap(({ certificates = [] }) => certificates.map(({ id }) => id));
  const accountedFor = new Set([...offered, ...[...earlier.values()].flat()]);
  const others = injected.filter((id) => !accountedFor.has(id));
  return new Map(
    readings.map(({ title, certificates }) => [
      title,
      certificates?.map(({ id }) => id) ?? earlier.get(title) ?? others,
    ]),
  );
}

/** `injected` is what `stayingIn` gives for the ledger that is stored in the same write. */
export function formatOrigins(origins: Origins, injected: string[]): string {
  const keyOf = keysFor(injected);
  const entries = [...origins].map(([title, ids]) => {
    const own = new Set(ids);
    const bits = injected.reduceRight((sum, id) => sum * 2n + BigInt(own.has(id)), 0n);
    return `${keyOf(title)}=${bits.toString(16)}`;
  });
  return entries.sort().join();
}

/** Skips entries that do not parse, because anybody who can edit the target can garble the annotation. */
function parseOrigins(text: string, injected: string[], readings: Reading[]): Origins {
  const entries = new Map(text.matchAll(/(\w{8})=([0-9a-f]{1,250})/g).map(([, key, hex]) => [key, hex]));
  const keyOf = keysFor(injected);
  const origins: Origins = new Map();
  for (const { title } of readings) {
    const hex = entries.get(keyOf(title));
    if (!hex) continue;
    const bits = BigInt(`0x${hex}`);
    origins.set(
      title,
      injected.filter((_, index) => (bits >> BigInt(index)) & 1n),
    );
  }
  return origins;
}

/** The ids go into each source's digest, so that its bits are never read against a ledger that somebody has edited. */
function keysFor(injected: string[]): (title: string) => string {
  const ledger = hash('sha256', injected.join());
  return (title) => hash('sha256', `${ledger} ${title}`).slice(0, 8);
}
