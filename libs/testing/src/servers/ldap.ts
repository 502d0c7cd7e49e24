import { Client } from 'ldapts';
import type { Endpoint } from '../system/network.ts';

/** How to start OpenLDAP. Directives are lines of `slapd.conf`. */
export interface LDAPOptions {
  /** Global directives, such as `idletimeout 1`. */
  config?: string[];
  /** Modules to load, such as `ppolicy`. */
  modules?: string[];
  /** Directives for the database, such as `overlay ppolicy`. */
  database?: string[];
  /** `access to` directives. Default: passwords serve only to bind, and users can read the rest. */
  access?: string[];
  /** Entries to load below `dc=example,dc=org`, which exists. */
  ldif?: string;
}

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

const baseDn = 'dc=example,dc=org';
const rootDn = `cn=root,${baseDn}`;
const invalidCredentials = 49;

export function ldapAt(access: LDAPAccess): LDAP {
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

type Listeners = Endpoint & { securePort: number };

export function ldapAccess(
  forTests: Listeners,
  forCluster: Listeners,
  ca: string,
  rootPassword: string,
): LDAPAccess {
  return {
    address: { host: forTests.host, port: forTests.port },
    url: `ldap://${forTests.host}:${forTests.port}`,
    secureUrl: `ldaps://${forTests.host}:${forTests.securePort}`,
    clusterUrl: `ldap://${forCluster.host}:${forCluster.port}`,
    clusterSecureUrl: `ldaps://${forCluster.host}:${forCluster.securePort}`,
    ca,
    baseDn,
    rootDn,
    rootPassword,
  };
}

/** Where slapd finds things. */
export interface SlapdPaths {
  /** Holds the TLS files and the data. */
  folder: string;
  schemas: string;
  modules: string | undefined;
}

const defaultAccess = [
  'access to attrs=userPassword by self write by anonymous auth by * none',
  'access to * by users read by * none',
];

export function slapdConfig(options: LDAPOptions, paths: SlapdPaths, rootPassword: string): string {
  const { config = [], modules = [], database = [], access = defaultAccess } = options;
  return [
    ...['core', 'cosine', 'inetorgperson'].map((schema) => `include "${paths.schemas}/${schema}.schema"`),
    ...(paths.modules ? [`modulepath "${paths.modules}"`] : []),
    ...modules.map((module) => `moduleload ${module}`),
    `TLSCACertificateFile "${paths.folder}/ca.pem"`,
    `TLSCertificateFile "${paths.folder}/cert.pem"`,
    `TLSCertificateKeyFile "${paths.folder}/key.pem"`,
    ...config,
    'database mdb',
    `directory "${paths.folder}"`,
    `suffix "${baseDn}"`,
    `rootdn "${rootDn}"`,
    `rootpw ${rootPassword}`,
    'maxsize 268435456',
    'dbnosync',
    'index objectClass,cn,uid,member eq',
    ...access,
    ...database,
    '',
  ].join('\n');
}

export function initialEntries({ ldif = '' }: LDAPOptions): string {
  const base = [
    `dn: ${baseDn}`,
    'objectClass: dcObject',
    'objectClass: organization',
    'dc: example',
    'o: Example',
  ];
  return `${base.join('\n')}\n\n${ldif.trim()}\n`;
}
