import type { Gauge } from 'prom-client';
import { standardReasons } from '../outcome/outcome.ts';
import type { Cancel } from '../time/clock.ts';

/** An author can build a reason from a user's text, so the number of series needs a limit. */
const maxOwnReasons = 20;

/** Counts one controller's resources that are not Ready, by namespace and reason. */
export class NotReadyCounts {
  readonly #gauge: Gauge;
  readonly #controller: string;
  readonly #reasons = new Set(standardReasons);
  readonly #counts = new Map<string, number>();
  readonly #limit = standardReasons.length + maxOwnReasons;

  constructor(gauge: Gauge, controller: string) {
    this.#gauge = gauge;
    this.#controller = controller;
    for (const reason of standardReasons) gauge.set({ controller, reason }, 0);
  }

  /** Counts a resource until the returned function is called. Past the limit, `standard` stands in for its reason. */
  add(own: string, standard: string, namespace?: string): Cancel {
    if (this.#reasons.size < this.#limit) this.#reasons.add(own);
    const reason = this.#reasons.has(own) ? own : standard;
    this.#change(reason, namespace, 1);
    return () => this.#change(reason, namespace, -1);
  }

  /** Namespaces come and go, so a series with one lasts only while it counts something. */
  #change(reason: string, namespace: string | undefined, by: number): void {
    const labels = { controller: this.#controller, reason, ...(namespace && { namespace }) };
    const key = `${reason} ${namespace}`;
    const count = (this.#counts.get(key) ?? 0) + by;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
    if (count > 0 || !namespace) this.#gauge.set(labels, count);
    else this.#gauge.remove(labels);
  }
}
