import type * as Servers from './servers.ts';

let loaded: Promise<typeof Servers> | undefined;

/** Testcontainers takes a second to load, so only a run that needs a container loads it. */
export function containerServers(): Promise<typeof Servers> {
  return (loaded ??= import('./servers.ts'));
}
