import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { containerServers } from '../kind/load.ts';
import { run } from '../system/command.ts';
import { defineServer } from './define.ts';
import { ldapAt, type LDAP } from './ldap-client.ts';
import { initialEntries, slapdConfig, type LDAPOptions } from './ldap-config.ts';
import type { ServerControls } from './start.ts';

export const ldapServer = defineServer({
  name: 'slapd',
  file: import.meta.url,
  program: 'slapd',
  image: async () => (await (await containerServers()).buildSlapd()).name,
  ports: { ldap: 389, ldaps: 636 },

  async asProcess({ program: { path, env }, folder, hosts, ports, password, write }, options: LDAPOptions) {
    const schemas = findFolderNear(path, ['etc/ldap/schema', 'etc/openldap/schema'], 'core.schema');
    if (!schemas) throw new Error(`Cannot find core.schema near ${path}. Install OpenLDAP's schemas.`);
    const moduleFolders = ['lib/ldap', 'lib64/openldap', 'lib/openldap', 'libexec/openldap'];
    // Some builds have the database built in, and others have it as a module.
    const withDatabase = findFolderNear(path, moduleFolders, 'back_mdb.la');
    const modules = [...(withDatabase ? ['back_mdb'] : []), ...(options.modules ?? [])];
    const paths = { folder, schemas, modules: withDatabase ?? findFolderNear(path, moduleFolders, '.') };

    const config = await write('slapd.conf', slapdConfig({ ...options, modules }, paths, password));
    await run(path, ['-T', 'add', '-f', config], { env, input: initialEntries(options) });
    const urls = hosts.map((host) => `ldap://${host}:${ports.ldap} ldaps://${host}:${ports.ldaps}`);
    return ['-f', config, '-h', urls.join(' '), '-d', 'stats'];
  },

  inContainer({ folder, password }, options) {
    const paths = { folder, schemas: '/etc/ldap/schema', modules: '/usr/lib/ldap' };
    const modules = ['back_mdb', ...(options.modules ?? [])];
    const script = [
      `cd ${folder}`,
      '[ -e data.mdb ] || slapadd -f slapd.conf -l entries.ldif',
      'exec slapd -f slapd.conf -h "ldap:/// ldaps:///" -d stats',
    ];
    return {
      files: {
        'slapd.conf': slapdConfig({ ...options, modules }, paths, password),
        'entries.ldif': initialEntries(options),
      },
      command: ['sh', '-ec', script.join('\n')],
    };
  },

  client: ldapAt,
  ready: (ldap) => ldap.canBind(ldap.rootDn, ldap.rootPassword),
});

/** Returns an OpenLDAP server. All spec files that pass the same options get the same server. */
export function sharedLDAP(options?: LDAPOptions): Promise<LDAP> {
  return ldapServer.shared(options);
}

/** Starts a new OpenLDAP server. No other spec file uses it, so a test can stop and start it. */
export function startLDAP(options?: LDAPOptions): Promise<LDAP & ServerControls> {
  return ldapServer.start(options);
}

/** The first of `folders` that holds `file`, under the program's own prefix or one above it. */
function findFolderNear(program: string, folders: string[], file: string): string | undefined {
  const prefixes = ['../..', '../../..', '../../../../..'].map((up) => resolve(realpathSync(program), up));
  const candidates = prefixes.flatMap((prefix) => folders.map((folder) => join(prefix, folder)));
  return candidates.find((folder) => existsSync(join(folder, file)));
}
