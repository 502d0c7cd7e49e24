import { assertTlsSettings } from '@windlass/credentials';
import { reject, service, type Pass, type Salvaged } from '@windlass/runtime';
import type { MySQLSchema } from './resource.ts';
import { Server } from './server/server.ts';
import { defaultServer, prefixOf, settings } from './settings.ts';

/** The servers that the operator manages, and what a namespace may ask of them. */
export const servers = service({
  settings,
  open({ further, allowedUsers, ...first }, _log, { reportServer }) {
    const byName = new Map<string, Server>();
    for (const [name, values] of [[defaultServer, first] as const, ...further]) {
      assertTlsSettings(prefixOf(name), values);
      byName.set(name, new Server(values, (isUp) => reportServer(name, isUp)));
    }
    return { byName, further, allowedUsers };
  },
  async close({ byName }) {
    await Promise.all(byName.values().map((server) => server.pool.close()));
  },
});

export function serverNameOf({ spec }: Salvaged<MySQLSchema>): string {
  return spec.server ?? defaultServer;
}

/** Each server has workers of its own, so that one that does not answer holds up only its own resources. */
export function workerGroup(primary: Salvaged<MySQLSchema>, use: Pass<unknown>['use']): string {
  const name = serverNameOf(primary);
  return use(servers).byName.has(name) ? name : defaultServer;
}

/** Rejects with `InvalidSpec` if the operator has no server of the resource's. */
export function serverOf({ primary, use }: Pass<Salvaged<MySQLSchema>>): Server {
  const name = serverNameOf(primary);
  const advice = primary.metadata.deletionTimestamp
    ? '. To let go without cleanup, set spec.deletionPolicy to Orphan'
    : '';
  return (
    use(servers).byName.get(name) ??
    reject('InvalidSpec', `spec.server: the operator's MYSQL_SERVERS does not list "${name}"${advice}`)
  );
}

export function assertMayUseServer({ primary, use }: Pass<MySQLSchema>): void {
  const [name, { namespace }] = [serverNameOf(primary), primary.metadata];
  if (use(servers).further.get(name)?.namespaces.allows(namespace, namespace) === false)
    reject(
      'InvalidSpec',
      `spec.server: ${prefixOf(name)}_NAMESPACES does not allow the namespace ${namespace}`,
    );
}
