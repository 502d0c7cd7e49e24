import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { AuthorMetrics, secondsBuckets } from './author-metrics.ts';
import { NotReadyCounts } from './not-ready.ts';

/** What a controller's queue looks like at this moment. */
export interface QueueLoad {
  depth: number;
  /** How long each running pass has taken so far, in milliseconds. */
  running: number[];
}

export type ResultLabel = 'success' | 'requeue_after' | 'requeue' | 'error';

export interface ControllerMetrics {
  added(): void;
  started(waited: number): void;
  finished(result: ResultLabel, took: number): void;
  rejected(): void;
  timedOut(): void;
  rolledOut(kind: string, times: number): void;
  notReady: NotReadyCounts;
}

const results: ResultLabel[] = ['success', 'requeue_after', 'requeue', 'error'];

/** One operator's metrics, under controller-runtime's names so that its dashboards work. */
export class Metrics {
  readonly registry = new Registry();
  readonly authors = new AuthorMetrics(this.registry);
  readonly #loads = new Map<string, () => QueueLoad>();

  readonly requests = this.#counter('rest_client_requests_total', 'Requests to the API server', [
    'code',
    'method',
    'host',
  ]);
  readonly droppedLogLines = this.#counter(
    'windlass_log_lines_dropped_total',
    'Log lines that nobody was reading',
    [],
  );
  readonly leaks = this.#counter(
    'windlass_external_leaks_total',
    'External objects that were left behind, because what their deletion needed went with its namespace',
    ['controller', 'dependent'],
  );
  readonly leading = this.#gauge('leader_election_master_status', '1 while this replica leads', ['name']);
  readonly ready = this.#gauge('windlass_operator_ready', '1 while /readyz answers 200', []);
  readonly #serversUp = this.#gauge(
    'windlass_external_server_up',
    '1 if the last attempt to reach the server worked, and otherwise 0',
    ['server'],
  );

  readonly #notReady = this.#gauge('windlass_resources_not_ready', 'Resources that are not Ready', [
    'controller',
    'reason',
    'namespace',
  ]);
  readonly #rollouts = this.#counter('windlass_rollouts_total', "Changes to a workload's pod template", [
    'controller',
    'kind',
  ]);
  readonly #passes = this.#counter('controller_runtime_reconcile_total', 'Passes by result', [
    'controller',
    'result',
  ]);
  readonly #errors = this.#counter('controller_runtime_reconcile_errors_total', 'Failed passes');
  readonly #rejections = this.#counter(
    'controller_runtime_terminal_reconcile_errors_total',
    'Rejected passes',
  );
  readonly #timeouts = this.#counter('controller_runtime_reconcile_timeouts_total', 'Overdue passes');
  readonly #passTime = this.#histogram('controller_runtime_reconcile_time_seconds', 'Length of a pass');
  readonly #workers = this.#gauge('controller_runtime_max_concurrent_reconciles', 'Most passes at once');
  readonly #adds = this.#counter('workqueue_adds_total', 'Passes asked for', ['name', 'controller']);
  readonly #retries = this.#counter('workqueue_retries_total', 'Retries after a failure', [
    'name',
    'controller',
  ]);
  readonly #queueTime = this.#histogram('workqueue_queue_duration_seconds', 'Time in the queue', [
    'name',
    'controller',
  ]);
  readonly #workTime = this.#histogram('workqueue_work_duration_seconds', 'Length of a pass', [
    'name',
    'controller',
  ]);

  constructor() {
    this.#sample('controller_runtime_active_workers', 'Running passes', ({ running }) => running.length);
    this.#sample('workqueue_depth', 'Objects waiting for a worker', ({ depth }) => depth);
    this.#sample('workqueue_unfinished_work_seconds', 'Summed age of running passes', ({ running }) =>
      running.reduce((sum, age) => sum + age / 1000, 0),
    );
    this.#sample(
      'workqueue_longest_running_processor_seconds',
      'Age of the oldest running pass',
      ({ running }) => running.reduce((oldest, age) => Math.max(oldest, age / 1000), 0),
    );
  }

  forController(controller: string, concurrency: number, load: () => QueueLoad): ControllerMetrics {
    const own = { controller };
    const queue = { name: controller, controller };
    this.#loads.set(controller, load);
    this.#workers.set(own, concurrency);
    // A series that starts at its first increment is invisible to rate().
    for (const result of results) this.#passes.inc({ controller, result }, 0);
    for (const counter of [this.#errors, this.#rejections, this.#timeouts]) counter.inc(own, 0);
    for (const counter of [this.#adds, this.#retries]) counter.inc(queue, 0);
    return {
      added: () => this.#adds.inc(queue),
      started: (waited) => this.#queueTime.observe(queue, waited / 1000),
      rejected: () => this.#rejections.inc(own),
      timedOut: () => this.#timeouts.inc(own),
      rolledOut: (kind, times) => this.#rollouts.inc({ controller, kind }, times),
      notReady: new NotReadyCounts(this.#notReady, controller),
      finished: (result, took) => {
        this.#passes.inc({ controller, result });
        this.#passTime.observe(own, took / 1000);
        this.#workTime.observe(queue, took / 1000);
        if (result !== 'error') return;
        this.#errors.inc(own);
        this.#retries.inc(queue);
      },
    };
  }

  /** See `ServiceHost.reportServer`. */
  reportServer(server: string, isUp: boolean): void {
    this.#serversUp.set({ server }, isUp ? 1 : 0);
  }

  #sample(name: string, help: string, read: (load: QueueLoad) => number): void {
    const ofQueue = name.startsWith('workqueue_');
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: ofQueue ? ['name', 'controller'] : ['controller'],
      registers: [this.registry],
      collect: () => {
        for (const [controller, load] of this.#loads) {
          gauge.set(ofQueue ? { name: controller, controller } : { controller }, read(load()));
        }
      },
    });
  }

  #counter(name: string, help: string, labelNames = ['controller']): Counter {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }

  #gauge(name: string, help: string, labelNames = ['controller']): Gauge {
    return new Gauge({ name, help, labelNames, registers: [this.registry] });
  }

  #histogram(name: string, help: string, labelNames = ['controller']): Histogram {
    return new Histogram({ name, help, labelNames, buckets: secondsBuckets, registers: [this.registry] });
  }
}
