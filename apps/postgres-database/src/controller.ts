import { accounts, serverService } from '@windlass/credentials';
import { controller } from '@windlass/runtime';
import { PostgresDatabase } from './resource.ts';
import { protocol } from './server/connection.ts';
import { driver } from './server/driver.ts';

/** The settings POSTGRES_HOST, POSTGRES_USER and so on, and the admin's connections. */
export const server = serverService('POSTGRES', { title: 'PostgreSQL', defaultPort: 5432, protocol });

/** Both names are derived within the same limits, so a role has the name of its database. */
const nameLimits = { maxLength: 63, separator: '_' } as const;

export const postgresDatabases = controller(
  PostgresDatabase,
  (workflow) =>
    accounts(workflow, {
      driver: (pass, context) => driver(pass.use(server), context),
      data: { noun: 'database', field: 'databaseName', keys: ['database'], ...nameLimits },
      account: { noun: 'role', field: 'roleName', keys: ['username'], ...nameLimits },
      rights: (_, { data }) => ({ database: data }),

      secretName: (name) => `${name}-secret`,
      keys(pass, { account, password, data }) {
        const { host, port, hostAndPort } = pass.use(server).clientAddress;
        return {
          type: 'postgresql',
          host,
          port: String(port),
          database: data,
          username: account.name,
          uri: `postgresql://${account.name}:${encodeURIComponent(password)}@${hostAndPort}/${data}`,
        };
      },
    }),
  { plan: true },
);
