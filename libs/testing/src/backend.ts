import type { ProgramName } from './programs/catalog.ts';
import { adviceFor, canFind, type Wanted } from './programs/find.ts';
import type { ServerDefinition } from './servers/definition.ts';
import { run } from './system/command.ts';
import { messageOf } from './system/errors.ts';

/** Where servers and operators run: as local processes, or on kind and in containers. */
export type Backend = 'local' | 'kind';

/** The back end that `WINDLASS_BACKEND` names. Default `local`. */
export function backend(): Backend {
  const name = process.env.WINDLASS_BACKEND?.trim().toLowerCase() ?? '';
  if (name === 'kind') return 'kind';
  if (name === 'local' || name === '') return 'local';
  throw new Error(`WINDLASS_BACKEND is "${name}". Set it to "local" or "kind", or leave it unset.`);
}

/** A program that the kit knows, or a server from `defineServer`. */
export type Needed = ProgramName | { definition: ServerDefinition };

/** The kit's own servers, which can run in containers beside a local control plane. */
const haveImages: Needed[] = ['mysqld', 'mariadbd', 'slapd'];

/**
 * Chooses the back end, and sets `WINDLASS_BACKEND` so that child processes use it too. If the variable is set already,
 * it decides. Otherwise the choice is `local`, or `kind` if the control plane cannot be found or fetched and Docker is
 * running. If no back end can work, it throws an error that lists what to install. It fetches nothing.
 */
export async function chooseBackend(needed: Needed[]): Promise<Backend> {
  if (process.platform === 'win32')
    throw new Error('The test kit needs Linux or macOS. On Windows, use WSL 2.');
  if (backend() === 'kind') return 'kind';
  const programOf = (each: Needed): Wanted => (typeof each === 'string' ? each : each.definition.program);
  const nameOf = (each: Needed): string => (typeof each === 'string' ? each : each.definition.name);
  const found = await Promise.all(needed.map(programOf).map(canFind));
  const missing = needed.filter((_, index) => !found[index]);
  if (missing.length === 0) return (process.env.WINDLASS_BACKEND = 'local');

  const advice = missing.map((each) => `  ${nameOf(each)}: ${adviceFor(programOf(each))}`).join('\n');
  const needsKind = missing.some((each) => typeof each === 'string' && !haveImages.includes(each));
  if (needsKind && process.env.WINDLASS_BACKEND?.trim()) {
    throw new Error(
      `WINDLASS_BACKEND is local, but some servers are missing. Unset it to use Docker, or get these:\n${advice}`,
    );
  }
  await requireDocker().catch((error: unknown) => {
    throw new Error(
      `Some servers are missing. Either start Docker, or get these:\n${advice}\n${messageOf(error)}`,
    );
  });
  const standIns = needsKind ? 'kind and Docker' : 'containers';
  process.stderr.write(
    `There is no way to get ${missing.map(nameOf).join(', ')} here, so ${standIns} stand in.\n`,
  );
  if (!needsKind) process.env.WINDLASS_CONTAINERS = 'true';
  return (process.env.WINDLASS_BACKEND = needsKind ? 'kind' : 'local');
}

/** Whether this run starts containers. `chooseBackend` tells child processes. */
export function usesContainers(): boolean {
  return backend() === 'kind' || process.env.WINDLASS_CONTAINERS === 'true';
}

export async function requireDocker(): Promise<void> {
  try {
    await run('docker', ['version'], { timeout: 30_000 });
  } catch (error) {
    const reason = messageOf(error).split('\n').slice(0, 2).join(' ');
    throw new Error(`No Docker engine answers (https://docs.docker.com/get-docker/): ${reason}`, {
      cause: error,
    });
  }
}
