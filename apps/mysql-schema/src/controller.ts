import { accounts } from '@windlass/credentials';
import { controller } from '@windlass/runtime';
import { jdbcUrl, secretKeys } from './secret-keys.ts';
import { MySQLSchema } from './resource.ts';
import { mysqlDriver } from './server/driver.ts';
import { assertMayUseServer, serverNameOf, serverOf, servers, workerGroup } from './servers.ts';

export const schemas = controller(
  MySQLSchema,
  (workflow) =>
    accounts(workflow, {
      driver: (pass, context) => mysqlDriver(serverOf(pass), context),
      check: assertMayUseServer,

      data: {
        noun: 'schema',
        field: 'schemaName',
        keys: ['database'],
        // This leaves room to escape every underscore in a GRANT.
        maxLength: 46,
        separator: '_',
        settings: ({ primary: { spec } }) => ({ encoding: spec.encoding, collation: spec.collation }),
      },
      account: {
        noun: 'user',
        field: 'userName',
        keys: ['username'],
        maxLength: 32,
        separator: '_',
        allowed: (pass) => pass.use(servers).allowedUsers,
      },
      hasFurtherUsers: true,

      traits(pass) {
        const { tls, requireTls } = serverOf(pass).settings;
        return tls !== 'off' && requireTls ? ['limit', 'tls'] : ['limit'];
      },
      rights(pass, { spec, isMain, data, traits }) {
        const defaultLimit = traits.includes('limit') ? 'half' : isMain ? 'unchanged' : 'none';
        const defaultTls = traits.includes('tls') ? serverOf(pass).settings.requireTls : undefined;
        return {
          schema: data,
          privileges: spec.privileges,
          maxConnections: spec.maxConnections ?? defaultLimit,
          requireTls: pass.primary.spec.requireTls ?? defaultTls,
        };
      },

      secretName: (name) => `${name}-secret`,
      keys: secretKeys,
      status: {
        server: (_, { primary }) => serverNameOf(primary),
        url: ({ data }, pass) => jdbcUrl(pass, data),
      },

      // Users' stored resources have these types. `Plan` has nothing to do with the command `plan`.
      checkCondition: 'Plan',
      conditions: {
        Schema: ({ name }) => name === 'data',
        User: ({ user }) => user === 'main',
        Users: ({ user }) => user === 'further',
        FormerUsers: ({ name }) => name === 'former',
      },
    }),
  { plan: true, workerGroup },
);
