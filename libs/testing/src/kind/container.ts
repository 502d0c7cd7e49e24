import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { Wait, type GenericContainer } from 'testcontainers';
import { cleanUp } from '../system/clean-up.ts';
import type { Restartable } from '../system/daemon.ts';
import { loopback } from '../system/network.ts';
import { messageOf } from '../system/errors.ts';
import { StopWaiting, poll } from '../system/wait.ts';
import { engine } from './engine.ts';

interface ServerOptions {
  /** The container's name, which is also its host name on the kind network. */
  name: string;
  /** The host ports are fixed, so that they last through a restart. */
  ports: { container: number; host: number }[];
  /** Throws or returns `false` until tests can use the server. */
  ready: () => Promise<unknown>;
}

const startupTimeout = 180_000;

/** A server in a container. */
export class ContainerServer implements Restartable, AsyncDisposable {
  readonly #container: GenericContainer;
  readonly #options: ServerOptions;
  readonly #removal: AsyncDisposable;
  readonly #lines: string[] = [];
  /** The output of the latest start. It ends when the container stops. */
  #output: Readable | undefined;

  constructor(container: GenericContainer, options: ServerOptions) {
    this.#options = options;
    this.#container = container
      .withName(options.name)
      .withExposedPorts(...options.ports)
      .withLogConsumer((output) => this.#consume(output))
      // `start` does the waiting, in the same way for a restart.
      .withWaitStrategy(Wait.forAll([]))
      .withStartupTimeout(startupTimeout)
      // Testcontainers' reaper would be one more image to pull, with the engine's socket and a port on every interface.
      .withAutoCleanup(false);
    this.#removal = cleanUp('docker rm --force --volumes "$1"', options.name);
    publishOnLoopback(container);
  }

  async start(): Promise<void> {
    const { name, ready } = this.#options;
    try {
      await (this.#output ? this.#startAgain() : this.#startFirst());
      const check = (): Promise<unknown> => this.#assertNotEnded().then(ready);
      await poll(check, { what: `it to answer on ${loopback}`, timeout: startupTimeout });
    } catch (error) {
      const report = [`${name} did not start: ${messageOf(error)}`, ...(await this.#lastLines())];
      throw new Error(report.join('\n'), { cause: error });
    }
  }

  /** Uses Testcontainers' low-level client, because `StartedTestContainer.stop()` works only once. */
  async stop(): Promise<void> {
    const { container } = await engine();
    await container.stop(container.getById(this.#options.name), { timeout: 60_000 });
    await this.#outputEnd();
  }

  log(): Promise<string[]> {
    return Promise.resolve([...this.#lines]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#removal[Symbol.asyncDispose]();
  }

  /** If a container exits at once, Testcontainers still waits 30 s for its ports. We poll its state to fail sooner. */
  async #startFirst(): Promise<void> {
    const starting = this.#container.start();
    let settled = false;
    void Promise.allSettled([starting]).then(() => (settled = true));
    await poll(
      async () => {
        if (settled || this.#output) return;
        await this.#assertNotEnded();
        return false;
      },
      { what: 'the container to run', timeout: startupTimeout },
    );
    await starting;
  }

  /**
   * Does not use `StartedTestContainer.restart()`. That method calls no log consumer, and if the start fails it removes
   * the container together with its log.
   */
  async #startAgain(): Promise<void> {
    const { container } = await engine();
    const handle = container.getById(this.#options.name);
    const { State } = await container.inspect(handle);
    if (State.Running) return;
    const stoppedAt = new Date(State.FinishedAt);
    await container.start(handle);
    this.#consume(await container.logs(handle, { since: stoppedAt.getTime() / 1000 }));
  }

  async #assertNotEnded(): Promise<void> {
    const { container } = await engine();
    const { State } = await container.inspect(container.getById(this.#options.name));
    if (State.Status === 'exited') throw new StopWaiting(`It ended with code ${State.ExitCode}.`);
  }

  /** Returns the end of the log after a failed start. */
  async #lastLines(): Promise<string[]> {
    // The container may have ended before Testcontainers called the log consumer.
    const { container } = await engine();
    if (!this.#output) this.#consume(await container.logs(container.getById(this.#options.name)));
    // Stopping fails if Testcontainers has removed the container already. Its log ends either way.
    await this.stop().catch(() => this.#outputEnd());
    return this.#lines.slice(-20);
  }

  #consume(output: Readable): void {
    this.#output = output;
    createInterface({ input: output }).on('line', (line) => this.#lines.push(line));
  }

  async #outputEnd(): Promise<void> {
    await poll(() => this.#output?.readableEnded, { what: `the end of the log of ${this.#options.name}` });
  }
}

/** Testcontainers publishes ports on every interface, and has no option for the address. */
function publishOnLoopback(container: GenericContainer): void {
  // eslint-disable-next-line @typescript-eslint/dot-notation -- The field is protected.
  const bindings = container['hostConfig'].PortBindings as Record<string, { HostIp?: string }[]>;
  for (const binding of Object.values(bindings).flat()) binding.HostIp = loopback;
}
