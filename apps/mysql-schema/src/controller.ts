import { rotationGauges, rotationStatusRules } from '@windlass/credentials';
import { controller } from '@windlass/runtime';
import { declareFormerUsers } from './former-users.ts';
import { declareFurtherUsers } from './further-users.ts';
import { declarePreflight } from './preflight.ts';
import { MySQLSchema } from './resource.ts';
import { declareSchema } from './schema.ts';
import { declareSecret } from './secret.ts';
import { jdbcUrl } from './server/address.ts';
import { serverNameOf, workerGroup } from './server/servers.ts';
import { declareUserSecrets } from './user-secrets.ts';
import { declareUser } from './user.ts';

export const schemas = controller(
  MySQLSchema,
  (workflow) => {
    const resolved = declarePreflight(workflow);
    const secret = declareSecret(workflow, { resolved });
    const schema = declareSchema(workflow, { resolved, secret });
    const user = declareUser(workflow, { resolved, secret, schema });

    const userSecrets = declareUserSecrets(workflow, { resolved, secret });
    const users = declareFurtherUsers(workflow, { resolved, userSecrets, schema });
    declareFormerUsers(workflow, { resolved, schema });

    workflow.status({ secret }, { secretName: ({ secret }) => secret.metadata.name });
    workflow.status(
      { resolved, schema },
      {
        server: (_, { primary }) => serverNameOf(primary),
        serverId: ({ resolved }) => resolved.serverId,
        schemaName: ({ schema }) => schema,
        url: ({ schema }, pass) => jdbcUrl(pass, schema),
      },
    );
    workflow.status({ secret, user }, { userName: ({ user }) => user, ...rotationStatusRules });
    workflow.status({ users }, { users: ({ users }) => (users.length > 0 ? users : undefined) });
    rotationGauges(workflow, ({ status }) => [status, ...(status?.users ?? [])]);
  },
  { plan: true, workerGroup },
);
