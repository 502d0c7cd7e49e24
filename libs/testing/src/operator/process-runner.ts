import { join } from 'node:path';
import { Child, type Exit } from '../system/child.ts';
import { loopback } from '../system/network.ts';
import type { OperatorLog } from './log.ts';
import { MovedClock } from './moved-clock.ts';
import type { Environment } from './options.ts';
import { answerAt, type Answer, type Runner } from './runner.ts';
import { replaceFile, variablesFor } from './variables.ts';

/** Runs an operator's bundle as a local process, which inherits nothing but PATH. */
export class ProcessRunner implements Runner {
  readonly #bundle: string;
  readonly #folder: string;
  readonly #log: OperatorLog;
  readonly #clock: MovedClock;
  readonly #ports = new Map<string, unknown>();
  #child: Child | undefined;

  constructor(bundle: string, folder: string, log: OperatorLog) {
    this.#bundle = bundle;
    this.#folder = folder;
    this.#log = log;
    this.#clock = new MovedClock(folder);
  }

  get child(): Child {
    if (!this.#child) throw new Error('The operator has not been started.');
    return this.#child;
  }

  pathOf(file: string): string {
    return join(this.#folder, file);
  }

  async start(flags: string[], settings: Environment): Promise<void> {
    if (this.#child && !this.#child.exit) throw new Error('The operator is running already.');
    const env: NodeJS.ProcessEnv = {
      PATH: process.env.PATH,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      HOME: this.#folder,
      KUBECONFIG: this.pathOf('kubeconfig'),
      WINDLASS_METRICS_BIND_ADDRESS: `${loopback}:0`,
      WINDLASS_HEALTH_PROBE_BIND_ADDRESS: `${loopback}:0`,
      ...(await variablesFor(settings, this.#folder)),
    };
    this.#ports.clear();
    this.#child = new Child(
      process.execPath,
      [...(await this.#clock.nodeArgs()), this.#bundle, ...flags],
      { env },
      (text) => {
        const line = this.#log.add(text);
        if (line?.msg.startsWith('Serving ')) this.#ports.set(line.msg, line.port);
      },
    );
  }

  advance(milliseconds: number): Promise<void> {
    return this.#clock.advance(milliseconds, this.child);
  }

  end(signal: NodeJS.Signals): Promise<Exit> {
    return this.child.end(signal);
  }

  exit(): Promise<Exit | undefined> {
    return Promise.resolve(this.child.exit);
  }

  async get(server: 'probes' | 'metrics', path: string): Promise<Answer[]> {
    const port = this.#ports.get(`Serving ${server}`);
    if (typeof port !== 'number') throw new Error(`The operator has not logged "Serving ${server}".`);
    return [await answerAt(port, path)];
  }

  writeFile(name: string, text: string): Promise<void> {
    return replaceFile(this.pathOf(name), text);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#child?.end('SIGKILL');
  }
}
