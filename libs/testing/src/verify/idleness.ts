import type { RunningOperator } from '../cluster/cluster.ts';
import type { FaultProxy } from '../proxy/fault-proxy.ts';
import type { ProxiedRequest } from '../proxy/request.ts';

/** Tells how long an operator has had nothing to do, by its metrics and its requests. */
export class Idleness {
  readonly #operator: RunningOperator;
  readonly #proxy: FaultProxy;
  readonly #isStruck: () => boolean;
  #lastBusy = 0;

  /** While a fault `isStruck`, the operator counts as busy, and may be down. */
  constructor(operator: RunningOperator, proxy: FaultProxy, isStruck: () => boolean) {
    this.#operator = operator;
    this.#proxy = proxy;
    this.#isStruck = isStruck;
  }

  /** Counts from now. */
  reset(): void {
    this.#lastBusy = Date.now();
  }

  /** Returns the milliseconds since the operator last ran a pass or sent a request, or 0 if it is busy now. */
  async time(): Promise<number> {
    const metrics = await this.#operator.metrics().catch((error: unknown) => {
      if (!this.#isStruck()) throw error;
    });
    if (
      !metrics ||
      this.#isStruck() ||
      metrics.sum('workqueue_depth') + metrics.sum('controller_runtime_active_workers') > 0
    ) {
      this.reset();
      return 0;
    }
    // An idle operator goes on watching, and listing any optional kind that is not installed.
    const isWork = ({ verb }: ProxiedRequest): boolean => verb !== 'watch' && verb !== 'list';
    const lastRequest = this.#proxy.requests({ where: isWork }).at(-1)?.time ?? 0;
    return Math.max(1, Date.now() - Math.max(this.#lastBusy, lastRequest));
  }
}
