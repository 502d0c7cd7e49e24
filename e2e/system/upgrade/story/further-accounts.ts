import type { Cluster } from '@windlass/testing';
import { MySQLSchema } from '../../../../apps/mysql-schema/src/resource.ts';
import { Tenant } from '../../../mysql-schema/tenant.ts';
import { furtherServer, type Servers } from '../setup.ts';
import { later } from './deadlines.ts';

/** Creates `team` on MySQL and on MariaDB. It has two further users, and all its users are in a long overlap. */
export async function createFurtherUsers(cluster: Cluster, servers: Servers): Promise<void> {
  for (const server of ['mysql', 'mariadb'] as const) {
    const team = new Tenant(servers[server], cluster.in(server), 'team');
    await team.provision({
      rotation: { overlap: later },
      users: [
        { name: 'reports', privileges: ['SELECT'], maxConnections: 5 },
        { name: 'migrations', rotation: { every: '30d', overlap: later } },
      ],
    });
    await createOrders(team.user('migrations'));
    await team.requestRotation();
    for (const user of [team, team.user('reports'), team.user('migrations')]) await user.phase('overlap');
    await team.namespace.waitFor(MySQLSchema, 'team', ({ status }) =>
      [status, ...(status?.users ?? [])].every((user) => user?.overlapEndTime),
    );
  }
}

/** Creates `abroad`, which the operator of the namespace `mysql` keeps on its further server. */
export async function createOnFurtherServer(cluster: Cluster, servers: Servers): Promise<void> {
  const abroad = new Tenant(servers[furtherServer.server], cluster.in('mysql'), 'abroad');
  await abroad.provision({
    server: furtherServer.name,
    users: [{ name: 'reports', privileges: ['SELECT'] }],
  });
  await createOrders(abroad);
}

function createOrders(tenant: Tenant): Promise<unknown> {
  return tenant.query('CREATE TABLE orders (item TEXT)', "INSERT INTO orders VALUES ('rope')");
}
