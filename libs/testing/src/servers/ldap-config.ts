import { baseDn, rootDn } from './ldap-client.ts';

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
