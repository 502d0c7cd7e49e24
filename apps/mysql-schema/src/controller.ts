import { credentialSecret } from '@windlass/credentials';
import { controller } from '@windlass/runtime';
import { jdbcUrl, secretKeys } from './address.ts';
import { holds } from './passwords.ts';
import { declarePlan } from './plan.ts';
import { MySQLSchema } from './resource.ts';
import { declareSchema } from './schema.ts';
import { declareUser, findUser } from './user.ts';

export const schemas = controller(MySQLSchema, (workflow) => {
  const plan = declarePlan(workflow);
  const secret = credentialSecret(workflow, {
    needs: { plan },
    defaultName: (name) => `${name}-secret`,
    keys: (pass, { plan }) => secretKeys(pass, plan),
    holds: async (pass) => holds(await findUser(pass), pass.secret, pass.passwords),
  });
  const schema = declareSchema(workflow, { plan, secret });
  const user = declareUser(workflow, { plan, secret, schema });

  workflow.status({ secret }, { secretName: ({ secret }) => secret.metadata.name });
  workflow.status(
    { schema },
    { schemaName: ({ schema }) => schema, url: ({ schema }, pass) => jdbcUrl(pass, schema) },
  );
  workflow.status({ user }, { userName: ({ user }) => user });
});
