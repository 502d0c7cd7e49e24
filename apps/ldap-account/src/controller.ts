import { accounts } from '@windlass/credentials';
import { controller, type Pass } from '@windlass/runtime';
import { LDAPServiceAccount } from './resource.ts';
import { ldapDriver } from './server/driver.ts';
import { ldap } from './service.ts';

export const serviceAccounts = controller(
  LDAPServiceAccount,
  (workflow) =>
    accounts(workflow, {
      driver({ primary: { metadata, status }, use, checkpoint }, context) {
        const records = {
          ...status,
          isLeaving: metadata.deletionTimestamp !== undefined,
          save: (dn: string, addedGroups: string[]) => checkpoint({ dn, addedGroups }),
        };
        return ldapDriver(use(ldap), records, context);
      },
      check({ primary: { metadata, spec }, use }) {
        for (const [index, group] of spec.groups.entries())
          use(ldap).allowedGroups.assertAllows(`spec.groups[${index}]`, group, metadata.namespace);
      },

      account: {
        noun: 'account',
        field: 'accountName',
        keys: ['username', 'bind-dn'],
        maxLength: 64,
        separator: '-',
        allowed: (pass) => pass.use(ldap).allowedNames,
      },
      rights: (_, { spec: { groups, description } }) => ({ groups, description }),

      secretName: (name) => `ldap-sa-${name}`,
      keys: (pass, { account: { name, dn, mail } }) => ({
        type: 'ldap',
        ...addresses(pass),
        'bind-dn': dn,
        username: name,
        ...(mail && { email: mail }),
      }),
      status: {
        dn: ({ account }) => account.dn,
        description: ({ report }) => report.description,
        mail: ({ report }) => report.mail,
        groups: ({ report }) => report.groups,
        addedGroups: ({ report }) => report.addedGroups,
      },

      checkCondition: 'Identity',
      conditions: {
        Account: ({ name }) => name === 'account',
        Password: ({ name }) => name === 'password',
        Groups: ({ name }) => name === 'rights',
      },
    }),
  { plan: true },
);

/** `url` is always a single URL, which every client understands. `urls` lists them all, unless a template has that key. */
function addresses({ primary, use }: Pass<LDAPServiceAccount>): Record<string, string> {
  const [url = '', ...others] = use(ldap).urls.map(({ href }) => href);
  const hasOwn = primary.spec.secretTemplate?.urls !== undefined;
  return others.length === 0 || hasOwn ? { url } : { url, urls: [url, ...others].join() };
}
