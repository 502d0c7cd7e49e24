import { readFileSync } from 'node:fs';
import { uniqueName, type Environment, type LDAP, type LDAPOptions } from '@windlass/testing';
import { Attribute, Change, NoSuchObjectError } from 'ldapts';

export const adminDn = 'cn=ldap-account,dc=example,dc=org';
export const adminPassword = 'admin password for tests';
export const accountBase = 'ou=services,dc=example,dc=org';
export const groupBase = 'ou=groups,dc=example,dc=org';
/** A member that the operator has nothing to do with. */
export const alice = 'cn=alice,dc=example,dc=org';

export function example(file: string): string {
  return readFileSync(new URL(`../../apps/ldap-account/examples/${file}`, import.meta.url), 'utf8');
}

/** The directory of the README, in which the operator has only the rights given there and anonymous users none. */
export function documented({ ldif = '', access = [], ...options }: LDAPOptions = {}): LDAPOptions {
  return {
    ...options,
    ldif: `${example('directory.ldif')}userPassword: ${adminPassword}\n\n${ldif}`,
    access: [
      ...access,
      example('access.conf'),
      'access to attrs=userPassword by * auth',
      'access to * by users read',
    ],
  };
}

export const policy = 'cn=policy,dc=example,dc=org';

/** The LDIF of that policy, with these attributes. */
export function policyEntry(...attributes: string[]): string {
  const classes = ['objectClass: device', 'objectClass: pwdPolicy'];
  return [`dn: ${policy}`, ...classes, 'cn: policy', 'pwdAttribute: userPassword', ...attributes].join('\n');
}

/** A directory that takes one password at a time, never an earlier one, and locks out after two failed logins. */
export function withPolicy(): LDAPOptions {
  return documented({
    modules: ['ppolicy'],
    // Any scheme but the default one, which is the only one that the operator can compute.
    config: ['password-hash {SMD5}'],
    database: ['overlay ppolicy', `ppolicy_default ${policy}`],
    ldif: policyEntry('pwdCheckQuality: 2', 'pwdInHistory: 5', 'pwdLockout: TRUE', 'pwdMaxFailure: 2'),
  });
}

/** How to start the operator against such a directory, over StartTLS. */
export function settingsFor(ldap: LDAP, env: Environment = {}): { env: Environment } {
  return {
    env: {
      WINDLASS_INSTALLATION: 'test',
      LDAP_URL: ldap.clusterUrl,
      LDAP_TLS_CA_FILE: { file: ldap.ca },
      LDAP_BIND_DN: adminDn,
      LDAP_BIND_PASSWORD_FILE: { file: adminPassword },
      LDAP_ACCOUNT_BASE_DN: accountBase,
      LDAP_GROUP_BASE_DN: groupBase,
      LDAP_ALLOWED_GROUPS: 'developers,dev-*,{namespace}.*',
      LDAP_ALLOWED_NAMES: 'svc-*,{namespace}.*',
      ...env,
    },
  };
}

interface Group {
  cn: string;
  dn: string;
}

const banned = 'cn=banned,dc=example,dc=org';

/** A directory in which the operator cannot see `what`, the target of an access rule, while it is banned. */
export function hiddenByBan(what: string): ReturnType<typeof documented> {
  return documented({ access: [`access to ${what} by group.exact="${banned}" none by * break`] });
}

/** What an administrator of the directory does by hand. Each call has a connection of its own. */
export class Administrator {
  readonly #ldap: LDAP;

  constructor(ldap: LDAP) {
    this.#ldap = ldap;
  }

  /** An entry's attributes, with `entryCSN`, which changes with every write. */
  async read(dn: string): Promise<Record<string, string[]> | undefined> {
    await using client = await this.#ldap.connect();
    try {
      const { searchEntries } = await client.search(dn, { scope: 'base', attributes: ['*', 'entryCSN'] });
      const attributes = Object.entries(searchEntries[0] ?? {});
      return Object.fromEntries(attributes.map(([name, values]) => [name, [values].flat().map(String)]));
    } catch (error) {
      if (error instanceof NoSuchObjectError) return undefined;
      throw error;
    }
  }

  async add(dn: string, attributes: Record<string, string | string[]>): Promise<void> {
    await using client = await this.#ldap.connect();
    await client.add(dn, attributes);
  }

  async modify(dn: string, operation: Change['operation'], type: string, ...values: string[]): Promise<void> {
    await using client = await this.#ldap.connect();
    await client.modify(dn, new Change({ operation, modification: new Attribute({ type, values }) }));
  }

  async delete(dn: string): Promise<void> {
    await using client = await this.#ldap.connect();
    await client.del(dn);
  }

  async addAccount(uid: string, attributes: Record<string, string | string[]> = {}): Promise<string> {
    const dn = `uid=${uid},${accountBase}`;
    await this.add(dn, { objectClass: 'inetOrgPerson', uid, cn: uid, sn: uid, ...attributes });
    return dn;
  }

  /** By default a groupOfNames with a new name, which every namespace may join, and with Alice in it. */
  async addGroup({
    cn = uniqueName('dev'),
    members = [alice],
    unique = false,
    base = groupBase,
  } = {}): Promise<Group> {
    const dn = `cn=${cn.replace(/[,=+\\]/g, '\\$&')},${base}`;
    const objectClass = unique ? 'groupOfUniqueNames' : 'groupOfNames';
    await this.add(dn, { objectClass, cn, [unique ? 'uniqueMember' : 'member']: members });
    return { cn, dn };
  }

  /** Takes from the operator what `hiddenByBan` names. */
  async banOperator(): Promise<void> {
    await this.addGroup({ cn: 'banned', base: this.#ldap.baseDn, members: [adminDn] });
  }

  async liftBan(): Promise<void> {
    await this.delete(banned);
  }

  async moveGroup(group: { dn: string }, cn = uniqueName('dev'), base = groupBase): Promise<Group> {
    await using client = await this.#ldap.connect();
    const dn = `cn=${cn},${base}`;
    await client.modifyDN(group.dn, dn);
    return { cn, dn };
  }

  async membersOf(group: { dn: string }): Promise<string[]> {
    const entry = await this.read(group.dn);
    return (entry?.member ?? entry?.uniqueMember ?? []).toSorted();
  }
}
