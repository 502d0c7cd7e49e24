import { credentialSecret } from '@windlass/credentials';
import { controller } from '@windlass/runtime';
import { accountEntry } from './account.ts';
import { accountIdentity } from './identity.ts';
import { groupMemberships } from './memberships.ts';
import { accountPassword, StoredPasswords } from './password.ts';
import { LDAPServiceAccount } from './resource.ts';
import { ldap } from './settings.ts';

export const accounts = controller(LDAPServiceAccount, (workflow) => {
  const identity = accountIdentity(workflow);
  const secret = credentialSecret(workflow, {
    needs: { identity },
    defaultName: (name) => `ldap-sa-${name}`,
    keys: ({ use }, { identity: { name, dn, email } }) => ({
      type: 'ldap',
      url: use(ldap).url.href,
      'bind-dn': dn,
      username: name,
      ...(email && { email }),
    }),
    holds: (pass, { identity }) => new StoredPasswords(pass, identity.dn, pass.secret).holds(pass.passwords),
  });
  const account = accountEntry(workflow, { identity, secret });
  accountPassword(workflow, { account, secret });
  const groups = groupMemberships(workflow, { account });

  workflow.status({ secret }, { secretName: ({ secret }) => secret.metadata.name });
  workflow.status(
    { account },
    { dn: ({ account }) => account.dn, accountName: ({ account }) => account.name },
  );
  // The outcome has a value while one group is missing too: the others have been joined by then.
  workflow.status(
    { groups: groups.outcome() },
    {
      groups: ({ groups }, { primary }) => groups.value?.joined ?? primary.status?.groups,
      addedGroups: ({ groups }, { primary }) => groups.value?.added ?? primary.status?.addedGroups,
    },
  );
});
