import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import type { KubeObject } from '../kinds/wire.ts';
import type { Cancel } from '../time/clock.ts';

/** A figure that passes report for their primary with `pass.measure`. */
export interface Measure {
  /** The Prometheus gauge's name. Its labels are `controller`, `namespace` and `name`. */
  name: string;
  help: string;
  /** `false` leaves the label `controller` out, to match a gauge that dashboards know. Default `true`. */
  controllerLabel?: boolean;
}

/** A figure that passes add to with `pass.count`. Its labels are `controller` and those that the pass gives. */
export interface CounterMeasure {
  /** The Prometheus counter's name, which by convention ends in `_total`. */
  name: string;
  help: string;
}

/** A spread of values that passes report with `pass.observe`. It has the same labels as a counter. */
export interface HistogramMeasure {
  name: string;
  help: string;
  /** The buckets' upper bounds, lowest first. Default: from 0.005 to 60, for times in seconds. */
  buckets?: number[];
}

/** Labels of a counter or histogram. Each call must give the same names, and only a few different values. */
export type MetricLabels = Record<string, string>;

export const secondsBuckets = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

/** The metrics that an operator's author defines. Each is registered at its first use, with the labels of that call. */
export class AuthorMetrics {
  readonly #registers: Registry[];
  readonly #gauges = new Map<string, Gauge>();
  readonly #counters = new Map<string, Counter>();
  readonly #histograms = new Map<string, Histogram>();

  constructor(registry: Registry) {
    this.#registers = [registry];
  }

  /** Sets a primary's series of a gauge, and returns the way to remove it. */
  setFor(
    measure: Measure,
    controller: { name: string },
    { metadata: { namespace = '', name } }: KubeObject,
    value: number | undefined,
  ): Cancel {
    const labels = {
      ...(measure.controllerLabel !== false && { controller: controller.name }),
      namespace,
      name,
    };
    this.set(measure, labels, value);
    return () => this.set(measure, labels, undefined);
  }

  /** Sets one series of a gauge, or removes it if `value` is `undefined`. */
  set({ name, help }: Measure, labels: MetricLabels, value: number | undefined): void {
    const gauge = this.#gauges.get(name) ?? new Gauge({ name, help, ...this.#optionsFor(labels) });
    this.#gauges.set(name, gauge);
    if (value === undefined) gauge.remove(labels);
    else gauge.set(labels, value);
  }

  count({ name, help }: CounterMeasure, labels: MetricLabels, amount: number): void {
    if (!(amount >= 0)) throw new Error(`The counter ${name} can only grow, and was given ${amount}`);
    const counter = this.#counters.get(name) ?? new Counter({ name, help, ...this.#optionsFor(labels) });
    this.#counters.set(name, counter);
    counter.inc(labels, amount);
  }

  observe(
    { name, help, buckets = secondsBuckets }: HistogramMeasure,
    labels: MetricLabels,
    value: number,
  ): void {
    const histogram =
      this.#histograms.get(name) ?? new Histogram({ name, help, buckets, ...this.#optionsFor(labels) });
    this.#histograms.set(name, histogram);
    histogram.observe(labels, value);
  }

  #optionsFor(labels: MetricLabels): { labelNames: string[]; registers: Registry[] } {
    return { labelNames: Object.keys(labels), registers: this.#registers };
  }
}
