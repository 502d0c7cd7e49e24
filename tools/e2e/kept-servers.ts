import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadCrds, shareServers } from '@windlass/testing';
import { appFolder, appNames, workspaceRoot } from '../build/apps.ts';

const note = join(workspaceRoot, '.windlass/servers');

/** Offers servers to test processes, with every operator's CRDs installed. Returns the socket. */
export async function offerServers(): Promise<string> {
  const crds = await Promise.all(appNames().map((name) => loadCrds(appFolder(name))));
  return shareServers({ crds: crds.flat() });
}

/** Tells later runs in this checkout where the servers are. */
export function keepServers(socket: string): void {
  mkdirSync(dirname(note), { recursive: true });
  writeFileSync(note, socket);
}

/** The socket of `npm run servers`, if that is running. It goes when its process does. */
export function keptServers(): string | undefined {
  const socket = existsSync(note) ? readFileSync(note, 'utf8') : undefined;
  return socket && existsSync(socket) ? socket : undefined;
}
