/** What `verifyAccounts` has to know of ldap-account, and what an administrator does to OpenLDAP. */
import { sharedLDAP, uniqueName, type LDAP } from '@windlass/testing';
import type { AccountServer, AccountSubject, Keys } from '@windlass/testing/accounts';
import { Attribute, Change, Control } from 'ldapts';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { saltedHash } from '../../apps/ldap-account/src/server/hashes.ts';
import { app } from '../support/app.ts';
import {
  accountBase,
  Administrator,
  documented,
  groupBase,
  policy,
  policyEntry,
  settingsFor,
} from './directory.ts';

/** Only a directory with a password policy has locks and expiry. It allows no overlap, and its hashes need seals. */
const withPolicy = documented({
  modules: ['ppolicy'],
  config: ['password-hash {SMD5}'],
  database: ['overlay ppolicy', `ppolicy_default ${policy}`],
  ldif: policyEntry('pwdLockout: TRUE', 'pwdMaxAge: 86400'),
});

export async function subject({ hasPolicy = false } = {}): Promise<AccountSubject> {
  const [home, away] = await Promise.all([
    sharedLDAP(hasPolicy ? withPolicy : documented()),
    sharedLDAP(documented({ ldif: '# Another directory' })),
  ]);
  return {
    operator: await app('ldap-account'),
    kind: LDAPServiceAccount,
    secretName: (name) => `ldap-sa-${name}`,
    accountField: 'accountName',
    rights: { wide: { groups: ['developers'] }, narrow: { groups: [] } },
    refused: { groups: ['admins'] },
    hasOverlap: !hasPolicy,
    server: { ...administer(home, away), ...(hasPolicy && policyVerbs(home)) },
    otherServer: administer(away, home),
  };
}

const dnOf = ({ username }: Keys): string => `uid=${username},${accountBase}`;

/** Lets the root DN write an attribute that the server keeps. */
class RelaxRules extends Control {
  constructor() {
    super('1.3.6.1.4.1.4203.666.5.12', { critical: true });
  }
}

function policyVerbs(ldap: LDAP): Pick<AccountServer, 'setLocked' | 'expire'> {
  async function set(keys: Keys, type: string, ...values: string[]): Promise<void> {
    await using client = await ldap.connect();
    const change = new Change({ operation: 'replace', modification: new Attribute({ type, values }) });
    await client.modify(dnOf(keys), change, new RelaxRules());
  }
  return {
    setLocked: (keys, isLocked) => set(keys, 'pwdAccountLockedTime', ...(isLocked ? ['000001010000Z'] : [])),
    expire: (keys) => set(keys, 'pwdChangedTime', '20200101000000Z'),
  };
}

function administer(ldap: LDAP, other: LDAP): AccountServer {
  const admin = new Administrator(ldap);
  const isMember = async (keys: Keys): Promise<boolean> =>
    (await admin.membersOf({ dn: `cn=developers,${groupBase}` })).includes(dnOf(keys));

  async function claimsOf(owner: string): Promise<{ dn: string; values: string[] }[]> {
    await using client = await ldap.connect();
    const { searchEntries } = await client.search(accountBase, {
      filter: `(businessCategory=windlass.dev/owner=${owner})`,
    });
    return searchEntries.map(({ dn, businessCategory = [] }) => ({
      dn,
      values: [businessCategory].flat().map(String),
    }));
  }

  async function deleteValues(owner: string, prefix: string): Promise<void> {
    for (const { dn, values } of await claimsOf(owner))
      await admin.modify(
        dn,
        'delete',
        'businessCategory',
        ...values.filter((value) => value.startsWith(prefix)),
      );
  }

  return {
    ...settingsFor(ldap, { WINDLASS_INSTALLATION: 'prod', LDAP_ALLOWED_NAMES: 'svc-*,prod-*' }),
    processEnv: { LDAP_URL: ldap.url },
    otherAddress: { LDAP_URL: ldap.secureUrl },
    ca: ldap.ca,
    names: {
      unique: () => uniqueName('svc'),
      async create(username, password) {
        await admin.addAccount(username, { userPassword: saltedHash(password) });
        return { username, password };
      },
    },

    canLogIn: (keys) => ldap.canBind(dnOf(keys), keys.password),
    async describe(keys) {
      const { businessCategory, entryCSN, ...attributes } = (await admin.read(dnOf(keys))) ?? {};
      return entryCSN || (await isMember(keys)) ? [attributes, await isMember(keys)] : undefined;
    },
    claimsOf,
    addData: (keys) => admin.modify(dnOf(keys), 'add', 'title', 'kept'),
    hasData: async (keys) => !!(await admin.read(dnOf(keys)))?.title,
    hasWideRight: isMember,

    setPassword: (keys) => admin.modify(dnOf(keys), 'replace', 'userPassword', saltedHash(keys.password)),
    dropAccount: (keys) => admin.delete(dnOf(keys)),
    deleteClaims: (owner) => deleteValues(owner, 'windlass.dev/'),
    deleteNotes: (owner) => deleteValues(owner, 'windlass.dev/note='),
    async copyToOther(keys) {
      const { dn, entryCSN, '*': all, ...attributes } = (await admin.read(dnOf(keys))) ?? {};
      await new Administrator(other).add(dnOf(keys), attributes);
    },
  };
}
