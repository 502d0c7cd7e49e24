import { Client } from 'ldapts';
import type { Endpoint } from '../system/network.ts';
import type { ServerAccess } from './definition.ts';

/** How to reach OpenLDAP. */
export interface LDAPAccess {
  /** Where tests reach the plain port, which offers StartTLS. */
  address: Endpoint;
  /** The `ldap://` and `ldaps://` URLs for tests, and for operators that are local processes. */
  url: string;
  secureUrl: string;
  /** The same for the operator under test. They differ on kind. */
  clusterUrl: string;
  clusterSecureUrl: string;
  /** The PEM of the authority that signed its certificate. */
  ca: string;
  /** `dc=example,dc=org`. */
  baseDn: string;
  rootDn: string;
  rootPassword: string;
}

/** A real OpenLDAP server with StartTLS and `ldaps://`, and the core, cosine and inetorgperson schemas. */
export interface LDAP extends LDAPAccess {
  /** Binds over TLS, as the root DN by default. `await using` closes the client. */
  connect(dn?: string, password?: string): Promise<Client>;
  /** Whether the server accepts this password. Any other failure throws. */
  canBind(dn: string, password: string): Promise<boolean>;
}

export const baseDn = 'dc=example,dc=org';
export const rootDn = `cn=root,${baseDn}`;
const invalidCredentials = 49;

export function ldapAt({
  addresses,
  clusterAddresses,
  ca,
  password: rootPassword,
}: ServerAccess<'ldap' | 'ldaps'>): LDAP {
  const urlOf = (scheme: 'ldap' | 'ldaps', { [scheme]: { host, port } }: typeof addresses): string =>
    `${scheme}://${host}:${port}`;
  const access: LDAPAccess = {
    address: addresses.ldap,
    url: urlOf('ldap', addresses),
    secureUrl: urlOf('ldaps', addresses),
    clusterUrl: urlOf('ldap', clusterAddresses),
    clusterSecureUrl: urlOf('ldaps', clusterAddresses),
    ca,
    baseDn,
    rootDn,
    rootPassword,
  };
  const connect = async (dn = access.rootDn, password = access.rootPassword): Promise<Client> => {
    const limits = { timeout: 60_000, connectTimeout: 60_000 };
    const client = new Client({ url: access.secureUrl, tlsOptions: { ca: access.ca }, ...limits });
    try {
      await client.bind(dn, password);
      return client;
    } catch (error) {
      await client.unbind();
      throw error;
    }
  };
  return {
    ...access,
    connect,
    async canBind(dn, password) {
      // A bind without a password is anonymous, and would succeed.
      if (!password) return false;
      try {
        await using _ = await connect(dn, password);
        return true;
      } catch (error) {
        if ((error as { code?: unknown }).code === invalidCredentials) return false;
        throw error;
      }
    },
  };
}
