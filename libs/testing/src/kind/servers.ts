/** All that needs Testcontainers. See `load.ts`. */
import { GenericContainer } from 'testcontainers';
import { backend } from '../backend.ts';
import type { ServerAccess } from '../servers/definition.ts';
import { addressesAt, checkReady, freePortsFor, tlsFiles, type Request } from '../servers/site.ts';
import type { Restartable } from '../system/daemon.ts';
import { uniqueName } from '../system/names.ts';
import { loopback } from '../system/network.ts';
import { ContainerServer } from './container.ts';

export { MariaDbContainer } from '@testcontainers/mariadb';
export { MySqlContainer } from '@testcontainers/mysql';
export { engine } from './engine.ts';
export { buildSlapd, pull } from './images.ts';

/** Where a container finds the files that it is given. */
const folder = '/etc/windlass';

/** Sets a server up in a container. Tests reach it on loopback, and the pods of a kind cluster by its name. */
export async function inContainer(
  request: Request,
  image: string,
): Promise<{ access: ServerAccess; server: Restartable }> {
  const { lifetime, definition, options, password } = request;
  const { ports } = definition;
  const name = uniqueName(`windlass-${definition.name}`);
  const [tls, published] = [await tlsFiles(name), await freePortsFor(request)];
  const addresses = addressesAt(loopback, published);
  const clusterAddresses = backend() === 'kind' ? addressesAt(name, ports) : addresses;
  const access = { addresses, clusterAddresses, ca: tls['ca.pem'], password };

  const setup = await definition.inContainer({ image, folder, ports, password }, options);
  const { container = new GenericContainer(image), command, env = {}, files } = setup;
  const contents = Object.entries({ ...tls, ...files });
  container
    .withCopyContentToContainer(
      contents.map(([file, content]) => ({ target: `${folder}/${file}`, content, mode: 0o644 })),
    )
    .withEnvironment(env)
    // Some servers size a table by the limit on open files, which some engines set to a billion.
    .withUlimits({ nofile: { soft: 16_384, hard: 16_384 } });
  if (command) container.withCommand(command);
  if (backend() === 'kind') container.withNetworkMode('kind');

  const server = new ContainerServer(container, {
    name,
    ports: Object.entries(ports).map(([port, number]) => ({ container: number, host: published[port] ?? 0 })),
    ready: () => checkReady(definition, access),
  });
  return { access, server: lifetime.use(server) };
}
