import { spawn, type ChildProcessByStdio, type SpawnOptions } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { guard } from './guard.ts';

/** How a process ended. */
export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

/** A long-running process that never outlives this one. */
export class Child {
  readonly exited: Promise<Exit>;
  exit: Exit | undefined;
  readonly #process: ChildProcessByStdio<null, Readable, Readable>;

  constructor(
    file: string,
    args: string[],
    options: Pick<SpawnOptions, 'env' | 'cwd' | 'uid' | 'gid'>,
    onLine: (line: string) => void,
  ) {
    const child = spawn(file, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    const orphanGuard = child.pid ? guard('kill -9 "$1"', String(child.pid)) : undefined;
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', onLine);
    child.on('error', (error) => onLine(error.message));
    child.on('exit', () => orphanGuard?.[Symbol.dispose]());
    this.#process = child;
    this.exited = new Promise((resolve) => {
      child.on('close', (code, signal) => resolve((this.exit = { code, signal })));
    });
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  /** Sends `signal` and waits for the process to exit. After `grace` milliseconds it sends SIGKILL. */
  async end(signal: NodeJS.Signals, grace = 60_000): Promise<Exit> {
    this.signal(signal);
    const timer = setTimeout(() => this.signal('SIGKILL'), grace);
    return this.exited.finally(() => clearTimeout(timer));
  }
}
