import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { GenericContainer, Wait } from 'testcontainers';
import { cleanUp } from '../system/clean-up.ts';
import { run } from '../system/command.ts';
import type { Restartable } from '../system/daemon.ts';
import { loopback } from '../system/network.ts';
import { Hopeless, poll } from '../system/wait.ts';

/** Where a container finds the files that it is given. */
export const configFolder = '/etc/windlass';

interface ContainerOptions {
  image: string;
  /** Also its host name on the kind network. */
  name: string;
  command: string[];
  environment?: Record<string, string>;
  /** Its files are copied to `configFolder`. */
  folder: string;
  /** Fixed, so that they last through a restart. */
  ports: { container: number; host: number }[];
  /** Throws or returns `false` until the server can serve. */
  ready: () => Promise<unknown>;
}

/** Testcontainers would publish ports on every interface. */
class LoopbackContainer extends GenericContainer {
  protected override beforeContainerCreated(): Promise<void> {
    const bindings = this.hostConfig.PortBindings as Record<string, { HostIp?: string }[]>;
    for (const binding of Object.values(bindings).flat()) binding.HostIp = loopback;
    return Promise.resolve();
  }
}

/** Testcontainers knows no Docker contexts, so it could miss the engine that kind uses, or pick another. */
async function followDockerContext(): Promise<void> {
  if (process.env.DOCKER_HOST) return;
  const endpoint = await run('docker', ['context', 'inspect', '--format', '{{.Endpoints.docker.Host}}']);
  if (endpoint.startsWith('unix://')) process.env.DOCKER_HOST = endpoint.trim();
}

/** Runs a server with Testcontainers, where pods reach it by name and tests on loopback. */
export async function startContainer(
  lifetime: AsyncDisposableStack,
  options: ContainerOptions,
): Promise<Restartable> {
  const { image, name, command, environment = {}, folder, ports, ready } = options;
  const files = (await readdir(folder)).map((file) => ({
    source: join(folder, file),
    target: `${configFolder}/${file}`,
    mode: 0o644,
  }));
  await followDockerContext();
  lifetime.use(cleanUp('docker rm --force --volumes "$1"', name));
  await new LoopbackContainer(image)
    .withName(name)
    // Its reaper would be one more image to pull, with the engine's socket and a port on every interface.
    .withAutoCleanup(false)
    .withNetworkMode('kind')
    .withCommand(command)
    .withEnvironment(environment)
    .withCopyFilesToContainer(files)
    .withExposedPorts(...ports)
    // `start` below waits instead, by the same check after every restart.
    .withWaitStrategy(Wait.forAll([]))
    .start();

  const log = async (): Promise<string[]> => {
    const { stdout, stderr } = await promisify(execFile)('docker', ['logs', name], { maxBuffer: Infinity });
    return (stdout + stderr).trimEnd().split('\n');
  };
  const explain = async (): Promise<string> => (await log()).slice(-20).join('\n');
  const check = (): Promise<unknown> =>
    ready().catch(async (error: unknown) => {
      const running = await run('docker', ['inspect', '--format', '{{.State.Running}}', name]);
      throw running.trim() === 'true'
        ? error
        : new Hopeless(`${image} ended while starting:\n${await explain()}`);
    });
  return {
    log,
    async start() {
      await run('docker', ['start', name]);
      await poll(check, { what: `${image} to start`, timeout: 180_000, explain });
    },
    async stop() {
      await run('docker', ['stop', name]);
    },
  };
}
