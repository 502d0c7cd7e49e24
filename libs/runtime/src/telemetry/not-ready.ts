import type { Gauge } from 'prom-client';
import { standardReasons } from '../outcome/outcome.ts';
import type { Cancel } from '../time/clock.ts';

/** An author can build a reason from a user's text, so the number of series needs a limit. */
const maxOwnReasons = 20;

/** Counts one controller's resources that are not Ready, by reason. */
export class NotReadyCounts {
  readonly #gauge: Gauge;
  readonly #controller: string;
  readonly #reasons = new Set(standardReasons);
  readonly #limit = standardReasons.length + maxOwnReasons;

  constructor(gauge: Gauge, controller: string) {
    this.#gauge = gauge;
    this.#controller = controller;
    for (const reason of standardReasons) gauge.set({ controller, reason }, 0);
  }

  /** Counts a resource until the returned function is called. Past the limit, `standard` stands in for its reason. */
  add(reason: string, standard: string): Cancel {
    if (this.#reasons.size < this.#limit) this.#reasons.add(reason);
    const labels = { controller: this.#controller, reason: this.#reasons.has(reason) ? reason : standard };
    this.#gauge.inc(labels);
    return () => this.#gauge.dec(labels);
  }
}
