import { backend, requireDocker, type Needed } from './backend.ts';
import { nodeImage } from './kind/image-names.ts';
import { containerServers } from './kind/load.ts';
import type { ProgramName } from './programs/catalog.ts';
import { findProgram } from './programs/find.ts';
import type { Server } from './servers/define.ts';
import { ldapServer } from './servers/ldap.ts';
import { mysqlServers } from './servers/mysql.ts';
import { imageFor } from './servers/start.ts';

const ownServers: Partial<Record<ProgramName, Server>> = {
  mysqld: mysqlServers.mysql,
  mariadbd: mysqlServers.mariadb,
  slapd: ldapServer,
};

/**
 * Fetches all that these servers need on the current back end, so that no download counts against a test's time
 * limit. Returns the version of each program and the id of each image, by name. Progress goes to standard error.
 */
export async function prepareServers(needed: Needed[]): Promise<Record<string, string>> {
  const onKind = backend() === 'kind';
  if (onKind) await requireDocker();
  const steps = new Map<string, () => Promise<string>>();
  const addProgram = (name: ProgramName): unknown =>
    steps.set(name, async () => (await findProgram(name)).version);

  for (const each of needed) {
    const server = typeof each === 'string' ? ownServers[each] : each;
    if (server)
      steps.set(typeof each === 'string' ? each : each.definition.name, () => prepareServer(server));
    // The node's image has etcd and the Kubernetes servers.
    else if (typeof each === 'string' && !onKind) addProgram(each);
  }
  addProgram('kubectl');
  if (onKind) {
    addProgram('kind');
    steps.set('kind-node', async () => (await (await containerServers()).pull(await nodeImage())).id);
  }
  const versions = [...steps].map(async ([name, step]) => [name, await step()] as const);
  return Object.fromEntries((await Promise.all(versions)).sort(([a], [b]) => a.localeCompare(b, 'en')));
}

async function prepareServer({ definition }: Pick<Server, 'definition'>): Promise<string> {
  const image = await imageFor(definition);
  if (image) return image.id;
  const program = await findProgram(definition.program);
  await definition.prepare?.(program);
  return program.version;
}
