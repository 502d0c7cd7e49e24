import { readFile } from 'node:fs/promises';
import { inspect } from 'node:util';
import { keyOf, milliseconds, type Address } from '@windlass/runtime';
import type { Account } from '../cluster/account.ts';
import { section } from '../cluster/conditions.ts';
import type { Exit } from '../system/child.ts';
import { StopWaiting, poll, type WaitOptions } from '../system/wait.ts';
import type { LogLine, LogMatch, Since } from './log.ts';
import { Metrics } from './metrics.ts';
import type { Environment, StartOptions } from './options.ts';
import type { OperatorParts } from './prepare.ts';
import { ProcessRunner } from './process-runner.ts';
import type { Answer } from './runner.ts';

/** Starts, stops and observes an operator under test, whether it is a local process or runs in pods. */
export class OperatorControls implements AsyncDisposable {
  readonly name: string;
  readonly account: Account;
  readonly #parts: OperatorParts;
  readonly #lifetime: AsyncDisposable;
  #flags: string[] = [];
  #env: Environment = {};

  /** @internal */
  constructor(parts: OperatorParts, lifetime: AsyncDisposable) {
    this.name = parts.name;
    this.account = parts.account;
    this.#parts = parts;
    this.#lifetime = lifetime;
  }

  /** Starts the operator again after `stop` or `kill`. */
  async start({ flags = this.#flags, env, ready = true }: StartOptions = {}): Promise<void> {
    this.#flags = flags;
    this.#env = { ...this.#env, ...env };
    await this.#parts.runner.start(this.#flags, this.#env);
    if (ready) await this.waitUntilReady();
  }

  /** Sends SIGTERM and waits until the operator has exited. */
  stop(): Promise<Exit> {
    return this.#parts.runner.end('SIGTERM');
  }

  /** Sends SIGKILL and waits until the operator has exited. */
  kill(): Promise<Exit> {
    return this.#parts.runner.end('SIGKILL');
  }

  /** Stops it and starts it again. */
  async restart(options?: StartOptions): Promise<void> {
    await this.stop();
    await this.start(options);
  }

  /** Waits until `/readyz` answers 200, and the API server reaches its webhooks. */
  async waitUntilReady(options?: WaitOptions): Promise<void> {
    await this.#waitWhileRunning('be ready', options, async () => {
      const [unready] = (await this.#parts.runner.get('probes', '/readyz')).filter(
        ({ status }) => status !== 200,
      );
      if (unready) throw new Error(`/readyz gave ${unready.status}: ${unready.text}`);
    });
    await this.#parts.waitUntilReachable?.();
  }

  /** Waits until the operator exits by itself. */
  waitForExit(options?: WaitOptions): Promise<Exit> {
    return this.#wait('exit', options, async () => (await this.#parts.runner.exit()) ?? false);
  }

  /** All that it has printed, JSON or not. */
  get output(): string {
    return this.#parts.log.text.join('\n');
  }

  /** Returns the current position in the log. Pass it as `since` to see only later lines. */
  mark(): number {
    return this.#parts.log.lines.length;
  }

  /** Its log lines: `logs({ level: 'error' })`, `logs({ msg: /forbidden/ }, { since })`. */
  logs(match: LogMatch = {}, { since }: Since = {}): LogLine[] {
    return this.#parts.log.select(match, since);
  }

  /** Waits for a log line, and returns the first that matches. */
  waitForLog(match: LogMatch, options?: Since & WaitOptions): Promise<LogLine> {
    return this.#waitWhileRunning(
      `log ${inspect(match)}`,
      options,
      () => this.logs(match, options)[0] ?? false,
    );
  }

  /** The "Pass finished" lines of an object. */
  passes({ metadata }: { metadata: Address }, options?: Since): LogLine[] {
    return this.logs({ msg: 'Pass finished', object: keyOf(metadata) }, options);
  }

  /** Waits until an object has had `count` passes, and returns them. Default 1. */
  waitForPasses(object: { metadata: Address }, count = 1, options?: Since & WaitOptions): Promise<LogLine[]> {
    return this.#waitWhileRunning(`finish ${count} passes of ${keyOf(object.metadata)}`, options, () => {
      const passes = this.passes(object, options);
      return passes.length >= count && passes;
    });
  }

  /** Calls a health probe. With several replicas, returns the response with the highest status code. */
  async probe(path: '/healthz' | '/readyz' | '/readyz/webhooks'): Promise<Answer> {
    const answers = await this.#get('probes', path);
    return answers.reduce((worst, answer) => (answer.status > worst.status ? answer : worst));
  }

  /** Scrapes its metrics. */
  async metrics(): Promise<Metrics> {
    return new Metrics((await this.#get('metrics', '/metrics')).map(({ text }) => text).join('\n'));
  }

  /** Replaces the text of a variable that was given as `{ file }`, without a restart. */
  async writeFile(variable: string, text: string): Promise<void> {
    this.#env[variable] = { file: text };
    await this.#parts.runner.writeFile(variable, text);
  }

  /** Moves its clock on, by a duration such as `30d`, and starts the passes that are then due. Only for a local process. */
  advance(duration: string): Promise<void> {
    return this.#process.advance(milliseconds(duration));
  }

  /** Its process id. Only for a local process. */
  get pid(): number | undefined {
    return this.#process.child.pid;
  }

  /** Sends a signal, such as SIGSTOP. Only for a local process. */
  signal(signal: NodeJS.Signals): void {
    this.#process.child.signal(signal);
  }

  /** Puts a new token in its token file, and returns the old one. Only for a local process. */
  async replaceToken(): Promise<string> {
    const old = await readFile(this.#process.pathOf('token'), 'utf8');
    await this.#process.writeFile('token', await this.account.token());
    return old;
  }

  /** @internal */
  logExcerpt({ name, namespace }: Partial<Address> = {}): string | undefined {
    const { log, watched } = this.#parts;
    if (namespace && watched && !watched.has(namespace)) return undefined;
    // Other tests may share the operator, and their objects would crowd this one's out.
    const ours = `"object":"${namespace ? `${namespace}/` : (name ?? '')}`;
    const lines = log.text.filter((line) => line.includes(ours) || !line.includes('"object":"'));
    return section(`Last log lines of ${this.name}`, lines.slice(-25));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#lifetime[Symbol.asyncDispose]();
  }

  get #process(): ProcessRunner {
    if (this.#parts.runner instanceof ProcessRunner) return this.#parts.runner;
    throw new Error(`${this.name} runs in pods. Start it with { asProcess: true } for this.`);
  }

  #get(server: 'probes' | 'metrics', path: string): Promise<Answer[]> {
    return this.#waitWhileRunning(`serve ${path}`, {}, () => this.#parts.runner.get(server, path));
  }

  #wait<T>(
    goal: string,
    options: WaitOptions | undefined,
    check: () => Promise<T>,
  ): Promise<Exclude<T, false>> {
    return poll(check, {
      what: `${this.name} to ${goal}`,
      explain: () => this.logExcerpt() ?? '',
      ...options,
    });
  }

  /** Like `#wait`, but fails at once if the operator has exited and one last check does not pass. */
  #waitWhileRunning<T>(
    goal: string,
    options: WaitOptions | undefined,
    check: () => T | Promise<T>,
  ): Promise<Exclude<T, false>> {
    return this.#wait<T>(goal, options, async () => {
      const exit = await this.#parts.runner.exit();
      if (!exit) return check();
      const result = await Promise.try(check).catch(() => false as const);
      if (result !== false) return result;
      const how = exit.signal ?? `code ${String(exit.code)}`;
      throw new StopWaiting(
        `${this.name} ended with ${how} before it could ${goal}.\n${this.logExcerpt() ?? ''}`,
      );
    });
  }
}
