import { randomUUID } from 'node:crypto';
import { backend } from '../backend.ts';
import { containerServers } from '../kind/load.ts';
import { ownAddressOnKind } from '../kind/network.ts';
import { adviceFor, canFind } from '../programs/find.ts';
import { messageOf } from '../system/errors.ts';
import { withLifetime } from '../system/lifetime.ts';
import { saveLogAtEnd } from '../system/saved-logs.ts';
import type { ServerAccess, ServerDefinition } from './definition.ts';
import { asProcess } from './process.ts';

/** Stops and starts a server that belongs to one spec file. */
export interface ServerControls extends AsyncDisposable {
  /** Stops it. Its data stays. */
  stop(): Promise<void>;
  /** Starts it again at the same address, and waits until it answers. */
  start(): Promise<void>;
  /** The lines of its log. */
  log(): Promise<string[]>;
}

export function startServer(
  definition: ServerDefinition,
  options: object,
): Promise<{ access: ServerAccess; controls: ServerControls }> {
  return withLifetime(async (lifetime) => {
    const image = await imageFor(definition);
    const request = { lifetime, definition, options: options as never, password: randomUUID() };
    const { access, server } = image
      ? await (await containerServers()).inContainer(request, image.name)
      : await asProcess(request, await addressForPods(definition));
    saveLogAtEnd(lifetime, definition.name, () => server.log());
    await server.start();
    const controls = {
      stop: () => server.stop(),
      start: () => server.start(),
      log: () => server.log(),
      [Symbol.asyncDispose]: () => lifetime.disposeAsync(),
    };
    return { access, controls };
  });
}

/** Gets the image for a server's container. Returns `undefined` if the server is to be a local process. */
export async function imageFor({
  name,
  program,
  image,
}: ServerDefinition): Promise<{ name: string; id: string } | undefined> {
  if (backend() === 'local' && (await canFind(program))) return undefined;
  const { engine, pull } = await containerServers();
  await engine().catch((cause: unknown) => {
    if (backend() === 'kind') throw cause;
    throw new Error(
      `The program of ${name} is missing, and no Docker engine can stand in. ${adviceFor(program)}`,
      { cause },
    );
  });
  try {
    return await pull(typeof image === 'string' ? image : await image());
  } catch (error) {
    if (!(await canFind(program))) throw error;
    process.stderr.write(`${messageOf(error)}\nA local ${name} stands in.\n`);
    return undefined;
  }
}

async function addressForPods({ name }: ServerDefinition): Promise<string | undefined> {
  if (backend() === 'local') return undefined;
  const address = await ownAddressOnKind();
  if (!address)
    throw new Error(`The image of ${name} cannot be pulled, and pods cannot reach a local one here.`);
  return address;
}
