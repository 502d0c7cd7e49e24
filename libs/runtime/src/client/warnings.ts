import { LRUCache } from 'lru-cache';
import type { Log } from '../telemetry/log.ts';

/** A policy can word each warning differently, so only this many are remembered. */
const remembered = 1000;

/** Logs each of the API server's warnings once. One tells of a deprecated API, or of a field that it has dropped. */
export class Warnings {
  readonly #seen = new LRUCache<string, true>({ max: remembered });

  /** A header looks like `299 - "unknown field \"status.url\""`, and may hold several such warnings. */
  log(headers: string[] = [], log: Log): void {
    const all = Buffer.from(headers.join(), 'latin1').toString();
    for (const [, quoted = ''] of all.matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g)) {
      if (this.#seen.has(quoted)) continue;
      this.#seen.set(quoted, true);
      log.warn(`The API server warns: ${quoted.replace(/\\(.)/g, '$1')}`);
    }
  }
}
