/** What a server needs as a process and in a container alike: ports, a certificate, and a check that it is ready. */
import { setTimeout as sleep } from 'node:timers/promises';
import { createAuthority, issueCertificate } from '../system/authority.ts';
import { loopback, reservePort, type Endpoint } from '../system/network.ts';
import type { ServerAccess, ServerDefinition } from './definition.ts';

/** One server that is to be set up. */
export interface Request {
  lifetime: AsyncDisposableStack;
  definition: ServerDefinition;
  options: never;
  password: string;
}

/** Reserves a loopback port for each of the server's. */
export async function freePortsFor({ lifetime, definition }: Request): Promise<Record<string, number>> {
  const ports: Record<string, number> = {};
  for (const name of Object.keys(definition.ports)) ports[name] = await reservePort(lifetime);
  return ports;
}

export function addressesAt(host: string, ports: Record<string, number>): Record<string, Endpoint> {
  return Object.fromEntries(Object.entries(ports).map(([name, port]) => [name, { host, port }]));
}

/** Makes the TLS files of a server, by name. */
export async function tlsFiles(
  clusterHost: string,
): Promise<Record<'ca.pem' | 'cert.pem' | 'key.pem', string>> {
  const authority = await createAuthority();
  // `localhost` is left out so that a test has a name at hand that the certificate does not cover.
  const { cert, key } = await issueCertificate(authority, { name: 'server', hosts: [loopback, clusterHost] });
  return { 'ca.pem': authority.cert, 'cert.pem': cert, 'key.pem': key };
}

/** Throws, and says why, unless the definition's `ready` passes. */
export async function checkReady(definition: ServerDefinition, access: ServerAccess): Promise<void> {
  const late = Symbol();
  const answer = await Promise.race([
    definition.ready(definition.client(access)),
    sleep(30_000, late, { ref: false }),
  ]);
  if (answer === late) throw new Error(`The "ready" of ${definition.name} did not settle within 30 s.`);
  if (answer === false) throw new Error(`The "ready" of ${definition.name} returned false.`);
}
