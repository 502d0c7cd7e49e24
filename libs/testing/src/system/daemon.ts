import { basename } from 'node:path';
import type { Program } from '../programs/find.ts';
import { Child } from './child.ts';
import { StopWaiting, poll } from './wait.ts';

/** A server that can be stopped and started again, as a process or in a container. */
export interface Restartable {
  start(): Promise<void>;
  stop(): Promise<void>;
  log(): Promise<string[]>;
}

interface DaemonOptions {
  args: string[];
  /** Default: this process's. */
  cwd?: string;
  /** Throws or returns `false` until the server can serve. Default: it can at once. */
  ready?: () => Promise<unknown>;
  /** Default: `SIGTERM` for a stop, and `SIGKILL` at the end, when its data no longer matters. */
  stopSignal?: NodeJS.Signals | undefined;
}

const keptLines = 50_000;

/** A server as a local process. */
export class Daemon implements Restartable, AsyncDisposable {
  readonly #program: Program;
  readonly #options: DaemonOptions;
  readonly #lines: string[] = [];
  #child: Child | undefined;

  constructor(program: Program, options: DaemonOptions) {
    this.#program = program;
    this.#options = options;
  }

  async start(): Promise<void> {
    const { path, env, user } = this.#program;
    if (!this.#child || this.#child.exit) {
      // The control plane is written in Go. Collecting garbage less often costs it memory, and saves much of its CPU.
      const { PATH, GOMAXPROCS } = process.env;
      const variables = { PATH, GOMAXPROCS, GOGC: '400', GOMEMLIMIT: '4GiB', ...env };
      this.#child = new Child(
        path,
        this.#options.args,
        { env: variables, cwd: this.#options.cwd, ...user },
        (line) => {
          if (this.#lines.push(line) > 2 * keptLines) this.#lines.splice(0, keptLines);
        },
      );
    }
    const child = this.#child;
    const explain = (): string => this.#lines.slice(-20).join('\n');
    await poll(
      () => {
        if (child.exit) throw new StopWaiting(`${basename(path)} ended while starting:\n${explain()}`);
        return this.#options.ready?.();
      },
      { what: `${basename(path)} to start`, timeout: 120_000, explain },
    );
  }

  async stop(): Promise<void> {
    await this.#child?.end(this.#options.stopSignal ?? 'SIGTERM');
  }

  /** Freezes the process while `work` runs. Its connections stay open. */
  async whilePaused(work: () => Promise<void>): Promise<void> {
    this.#child?.signal('SIGSTOP');
    try {
      await work();
    } finally {
      this.#child?.signal('SIGCONT');
    }
  }

  log(): Promise<string[]> {
    return Promise.resolve([...this.#lines]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#child?.end(this.#options.stopSignal ?? 'SIGKILL', 5000);
  }
}
