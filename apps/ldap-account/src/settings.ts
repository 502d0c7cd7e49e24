import { allowListSetting, tlsSettings } from '@windlass/credentials';
import { setting } from '@windlass/runtime';
import { z } from 'zod';

const serverUrl = z
  .string()
  .regex(/^ldaps?:\/\/[^\s/@?#,]+\/?$/, {
    error: 'must be URLs such as ldap://host or ldaps://host:636, between commas, with no path or user',
    abort: true,
  })
  .refine((text) => URL.canParse(text), 'has an invalid host or port')
  .transform((text) => new URL(text.replace(/\/$/, '')));

const serverUrls = z
  .string()
  .toLowerCase()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(serverUrl).min(1, 'must have a URL'));

/** Only the outline is checked. The directory is the judge of a DN, and of how it is spelt. */
const dn = z
  .string()
  .regex(
    /^[\w.-]+\s*=(\\.|[^,\\])+(,\s*[\w.-]+\s*=(\\.|[^,\\])+)*$/,
    'must be a DN such as ou=x,dc=example,dc=org',
  );

const domain = z
  .string()
  .toLowerCase()
  .transform((text) => text.replace(/^@/, ''))
  .pipe(z.hostname('must be a domain such as example.org'));

export const settings = {
  urls: setting.env('LDAP_URL', serverUrls, {
    description:
      'The directory: ldap://host or ldaps://host. Several of its servers, between commas, are tried in order.',
  }),
  ...tlsSettings('LDAP', 'verify-ca', 'off'),
  bindDn: setting.env('LDAP_BIND_DN', dn, { description: "The DN of the operator's own account." }),
  bindPassword: setting.secret('LDAP_BIND_PASSWORD', { description: "That account's password." }),
  accountBase: setting.env('LDAP_ACCOUNT_BASE_DN', dn, {
    description: 'The entry under which accounts are made. It must never change.',
  }),
  groupBase: setting.env('LDAP_GROUP_BASE_DN', dn, {
    description: 'The entry under which groups are looked up, at any depth.',
  }),
  allowedGroups: allowListSetting('LDAP_ALLOWED_GROUPS', {
    description: 'What spec.groups may name: patterns with * and {namespace}, between commas. Default: none.',
  }),
  allowedNames: allowListSetting('LDAP_ALLOWED_NAMES', {
    description: 'What spec.accountName may be, in the same form. Default: none.',
  }),
  emailDomain: setting.env('LDAP_EMAIL_DOMAIN', domain.optional(), {
    description: 'Gives each account the address <name>@<domain>. Default: no address.',
  }),
};
