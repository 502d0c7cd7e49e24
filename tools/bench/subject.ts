import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type ClusterAccess } from '@windlass/testing';

/** What a process has used since it started. */
export interface Usage {
  cpuSeconds: number;
  peakMiB: number;
  heapMiB: number;
  /** How many it has opened. */
  connections: number;
  longestPauseSeconds: number;
}

export interface RunOptions {
  /** The operator's own flags. */
  flags?: string[];
  nodeFlags?: string[];
  /** How finely pauses are measured, in milliseconds. Ticks cost CPU. Default 100. */
  tick?: number;
  /** Default: the administrator's. */
  kubeconfig?: string;
}

/** A bundled program under measurement. Every contender gets the same Node, flags and credentials. */
export class Subject implements AsyncDisposable {
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  readonly #ports = new Map<string, number>();
  readonly #awaited = new Map<string, () => void>();
  #lastLine = '';

  constructor(bundle: string, access: ClusterAccess, options: RunOptions) {
    const { server, ca, admin } = access;
    const { flags = [], nodeFlags = [], tick = 100, kubeconfig = access.kubeconfig } = options;
    this.#child = fork(bundle, flags, {
      execArgv: [...nodeFlags, '--expose-gc', '--import', join(import.meta.dirname, 'meter.js')],
      silent: true,
      env: {
        // The peers hold no Lease, and each start would wait for that of the last to expire.
        WINDLASS_LEADER_ELECT: 'false',
        KUBECONFIG: kubeconfig,
        BENCH_TICK_MS: String(tick),
        BENCH_ACCESS: JSON.stringify({ server, ca, ...admin }),
        WINDLASS_METRICS_BIND_ADDRESS: '127.0.0.1:0',
        WINDLASS_HEALTH_PROBE_BIND_ADDRESS: '127.0.0.1:0',
        ...(process.env.BENCH_NODE_OPTIONS && { NODE_OPTIONS: process.env.BENCH_NODE_OPTIONS }),
      },
    });
    this.#exited = once(this.#child, 'exit');
    for (const input of [this.#child.stdout, this.#child.stderr]) {
      if (input) createInterface({ input }).on('line', (line) => this.#read(line));
    }
  }

  /** With `collect`, the heap is measured after a full collection. */
  async usage({ collect = false } = {}): Promise<Usage> {
    this.#child.send({ collect });
    const [usage] = (await this.during(once(this.#child, 'message'))) as [Usage];
    return usage;
  }

  /** Waits for something that needs this process, and fails if it ends first. */
  during<T>(work: Promise<T>): Promise<T> {
    const ended = this.#exited.then(() =>
      Promise.reject(new Error(`A measured process ended: ${this.#lastLine}`)),
    );
    return Promise.race([work, ended]);
  }

  /** Asks without a pause, because one scenario acts at the very moment. */
  async ready(): Promise<void> {
    const url = await this.#url('probes', '/readyz');
    while (!(await fetch(url, { method: 'HEAD' })).ok) await sleep(5);
  }

  /** The sum of a metric's series. */
  async metric(name: string): Promise<number> {
    const text = await (await fetch(await this.#url('metrics', '/metrics'))).text();
    const series = text.split('\n').filter((line) => line.startsWith(`${name}{`));
    return series.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  passes(): Promise<number> {
    return this.metric('controller_runtime_reconcile_total');
  }

  async waitForPasses(count: number): Promise<void> {
    // Each question costs the operator some CPU.
    let [done, idleRounds] = [0, 0];
    while (done < count) {
      await sleep(500);
      const now = await this.during(this.passes());
      [done, idleRounds] = [now, now > done ? 0 : idleRounds + 1];
      if (idleRounds > 600) throw new Error(`The operator has stopped at ${done} of ${count} passes`);
    }
  }

  /** Resolves at the next log line that holds this text. */
  logs(text: string): Promise<void> {
    return this.during(new Promise((resolve) => this.#awaited.set(text, resolve)));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#exited;
  }

  #read(line: string): void {
    this.#lastLine = line;
    for (const [text, resolve] of this.#awaited) if (line.includes(text)) resolve();
    const [, port, server] = /"port":(\d+),"msg":"Serving (\w+)"/.exec(line) ?? [];
    if (server) this.#ports.set(server, Number(port));
  }

  async #url(server: string, path: string): Promise<string> {
    return `http://127.0.0.1:${await this.during(eventually(() => this.#ports.get(server) ?? false))}${path}`;
  }
}
