import { rotationGauges, rotationStatusRules } from '@windlass/credentials';
import { controller } from '@windlass/runtime';
import { declareAccount } from './account.ts';
import { declareGroups } from './groups.ts';
import { declareIdentity } from './identity.ts';
import { declarePassword } from './password.ts';
import { LDAPServiceAccount } from './resource.ts';
import { declareSecret } from './secret.ts';

export const accounts = controller(
  LDAPServiceAccount,
  (workflow) => {
    const identity = declareIdentity(workflow);
    const secret = declareSecret(workflow, { identity });
    const account = declareAccount(workflow, { identity, secret });
    const password = declarePassword(workflow, { account, secret });
    const groups = declareGroups(workflow, { account });

    workflow.status({ secret }, { secretName: ({ secret }) => secret.metadata.name });
    workflow.status({ secret, password }, rotationStatusRules);
    workflow.status(
      { account },
      {
        dn: ({ account }) => account.dn,
        accountName: ({ account }) => account.name,
        serverId: ({ account }) => account.serverId,
        description: ({ account }) => account.description,
        mail: ({ account }) => account.mail,
      },
    );
    workflow.status(
      { groups },
      { groups: ({ groups }) => groups.joined, addedGroups: ({ groups }) => groups.added },
    );
    rotationGauges(workflow, ({ status }) => [status]);
  },
  { plan: true },
);
