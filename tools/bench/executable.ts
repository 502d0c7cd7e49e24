import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterAccess } from '@windlass/testing';
import type { Usage } from './subject.ts';

/** What the contest needs of a contender's process. */
export interface Measured extends AsyncDisposable {
  usage(): Promise<Pick<Usage, 'cpuSeconds' | 'peakMiB'>>;
  /** Waits for something that needs this process, and fails if it ends first. */
  during<T>(work: Promise<T>): Promise<T>;
}

/** A contender in any language. It gets `KUBECONFIG`, and is measured through Linux's `/proc`. */
export class Executable implements Measured {
  readonly #child: ChildProcess;
  /** Resolves with the reason. */
  readonly #exited: Promise<string>;
  #lastOutput = '';

  constructor(path: string, { kubeconfig }: ClusterAccess) {
    this.#child = spawn(path, { env: { PATH: process.env.PATH, KUBECONFIG: kubeconfig } });
    this.#exited = once(this.#child, 'exit').then(
      ([code, signal]) => `${path} ended with ${String(code ?? signal)}. ${this.#lastOutput}`,
      (error: unknown) => `Cannot run ${path}: ${String(error)}`,
    );
    for (const output of [this.#child.stdout, this.#child.stderr])
      output?.on('data', (chunk: Buffer) => (this.#lastOutput = chunk.toString().slice(-500)));
  }

  usage(): ReturnType<Measured['usage']> {
    return usageOfProcess(this.#child.pid);
  }

  during<T>(work: Promise<T>): Promise<T> {
    const ended = this.#exited.then((reason) => Promise.reject(new Error(reason)));
    return Promise.race([work, ended]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#exited;
  }
}

export function usageOfProcess(pid: number | undefined): ReturnType<Measured['usage']> {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((thread) =>
    parseInt(read(`task/${thread}/schedstat`)),
  );
  const cpuSeconds = nanoseconds.reduce((sum, each) => sum + each) / 1e9;
  return Promise.resolve({ cpuSeconds, peakMiB: Number(/VmHWM:\s*(\d+)/.exec(read('status'))?.[1]) / 1024 });
}

/** Waits until a process has used next to no CPU for a second. No contender need say when it is done. */
export async function usageAtRest(
  process: Pick<Measured, 'usage' | 'during'>,
): ReturnType<Measured['usage']> {
  for (let before = -1; ;) {
    await process.during(sleep(1000));
    const usage = await process.usage();
    if (usage.cpuSeconds - before < 0.01) return usage;
    before = usage.cpuSeconds;
  }
}
