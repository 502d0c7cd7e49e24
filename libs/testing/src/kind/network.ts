import { networkInterfaces } from 'node:os';
import { run } from '../system/command.ts';

/** This machine's address on the kind network. There is none if the engine is in a virtual machine. */
export async function ownAddressOnKind(): Promise<string | undefined> {
  const format = '{{range .IPAM.Config}}{{.Gateway}} {{end}}';
  const gateways = (await run('docker', ['network', 'inspect', '--format', format, 'kind'])).split(/\s/);
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .find(({ family, address }) => family === 'IPv4' && gateways.includes(address))?.address;
}
