import type { Cancel } from '../time/clock.ts';

/**
 * Keeps an operator's caches in one history of the cluster. Each kind is listed at its own time, so after a restore of
 * etcd some caches could show the restored state while others still show the lost one:
 *
 *     the cache of Secrets is listed again      the Secret "shop" is gone
 *     the cache of primaries is not yet         the primary "shop" is still there, though the restore has undone it
 *     a pass runs                               it creates a Secret for a primary that does not exist
 *
 * So whoever sees an outage, or a sign of a restore, starts a new era. Every cache then lists again, and is current only
 * once a list that began in that era has ended. Passes wait for that.
 */
export class History {
  #era = 0;
  readonly #listeners = new Set<() => void>();

  get era(): number {
    return this.#era;
  }

  startEra(): void {
    this.#era++;
    for (const listener of this.#listeners) listener();
  }

  onNewEra(listener: () => void): Cancel {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
