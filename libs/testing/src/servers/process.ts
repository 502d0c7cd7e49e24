import { chown, writeFile } from 'node:fs/promises';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram } from '../programs/find.ts';
import { run } from '../system/command.ts';
import { Daemon, type Restartable } from '../system/daemon.ts';
import { temporaryFolder } from '../system/folder.ts';
import { loopback } from '../system/network.ts';
import type { ProcessSite, ServerAccess } from './definition.ts';
import { addressesAt, checkReady, freePortsFor, tlsFiles, type Request } from './site.ts';

/** Sets a server up as a local process. Given `clusterHost`, it listens there too, for pods. */
export async function asProcess(
  request: Request,
  clusterHost = loopback,
): Promise<{ access: ServerAccess; server: Restartable }> {
  const { lifetime, definition, options, password } = request;
  const program = await findProgram(definition.program);
  const { env, user } = program;
  const folder = await temporaryFolder(lifetime, definition.name);
  if (user) await chown(folder, user.uid, user.gid);

  const site: ProcessSite<string> = {
    program,
    folder,
    password,
    ports: await freePortsFor(request),
    hosts: [...new Set([loopback, clusterHost])],
    async write(name, text) {
      const path = join(folder, name);
      await writeFile(path, text, { mode: 0o600 });
      if (user) await chown(path, user.uid, user.gid);
      return path;
    },
    run: (name, args, input) =>
      run(join(dirname(realpathSync(program.path)), name), args, { env, input, cwd: folder, ...user }),
  };
  const tls = await tlsFiles(clusterHost);
  for (const [name, pem] of Object.entries(tls)) await site.write(name, pem);

  const access = {
    addresses: addressesAt(loopback, site.ports),
    clusterAddresses: addressesAt(clusterHost, site.ports),
    ca: tls['ca.pem'],
    password,
  };
  const server = new Daemon(program, {
    args: await definition.asProcess(site, options),
    cwd: folder,
    stopSignal: definition.stopSignal,
    ready: () => checkReady(definition, access),
  });
  return { access, server: lifetime.use(server) };
}
