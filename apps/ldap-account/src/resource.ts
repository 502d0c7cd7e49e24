import { accountFields, accountStatusFields } from '@windlass/credentials';
import { customResource, immutable, type ObjectOf } from '@windlass/runtime';
import { z } from 'zod';

/** None of these characters means anything in a DN, a filter or the local part of an address. */
const accountName = z
  .string()
  .max(64)
  .regex(/^[A-Za-z0-9][A-Za-z0-9._-]*$/, 'must be letters, digits, dots, dashes and underscores');

export const LDAPServiceAccount = customResource({
  group: 'ldap.windlass.dev',
  version: 'v1',
  kind: 'LDAPServiceAccount',
  description: 'An account in an LDAP directory, with its password in a Secret.',
  spec: z.object({
    accountName: immutable(
      accountName
        .optional()
        .describe(
          "The account's uid, which LDAP_ALLOWED_NAMES must allow. Default: derived from installation, namespace and name. Immutable.",
        ),
      { inUse: 'accountName' },
    ),
    description: z
      .string()
      .trim()
      .max(1024)
      .optional()
      .describe("The entry's description. Default: left to others."),
    groups: z
      .array(z.string().trim().max(256).regex(/\S/, 'must not be blank'))
      .max(64)
      .default([])
      .describe('The cn of each existing group to join, which LDAP_ALLOWED_GROUPS must allow.'),
    ...accountFields({
      secretName: 'ldap-sa-<name>',
      standardKeys: ['type', 'url', 'bind-dn', 'username'],
      deletionPolicy:
        'On deletion, Retain keeps the entry, without password and added memberships. Delete removes it. Orphan leaves it and its Secret working.',
    }),
  }),
  status: z.object({
    dn: z.string().describe('The DN to bind as.'),
    accountName: z.string().describe("The account's uid."),
    description: z.string().optional().describe('The description that the operator keeps in the entry.'),
    mail: z.string().optional().describe('The address that the operator keeps in the entry.'),
    groups: z.array(z.string()).describe('Those of spec.groups that the account is a member of.'),
    addedGroups: z
      .array(z.string())
      .describe('The DNs of the groups that the operator added the account to.'),
    ...accountStatusFields,
  }),
  columns: [
    { name: 'Account', jsonPath: '.status.accountName' },
    { name: 'Secret', jsonPath: '.status.secretName' },
    { name: 'DN', jsonPath: '.status.dn', wide: true },
  ],
});

export type LDAPServiceAccount = ObjectOf<typeof LDAPServiceAccount>;
