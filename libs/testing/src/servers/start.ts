import { withLifetime } from '../system/lifetime.ts';
import { ldapProcess } from './ldap-process.ts';
import { ldapAt, type LDAP, type LDAPOptions } from './ldap.ts';
import { mysqlProcess } from './mysql-process.ts';
import { mysqlAt, type MySQL, type MySQLOptions } from './mysql.ts';
import { controlsOf, type ServerControls } from './server.ts';

/** Starts a MySQL or MariaDB server of one's own, which one can stop and start. */
export function startMySQL(options: MySQLOptions = {}): Promise<MySQL & ServerControls> {
  return withLifetime(async (lifetime) => {
    const { access, server } = await mysqlProcess(lifetime, options);
    await server.start();
    return { ...mysqlAt(access), ...controlsOf(server, lifetime) };
  });
}

/** Starts an OpenLDAP server of one's own, which one can stop and start. */
export function startLDAP(options: LDAPOptions = {}): Promise<LDAP & ServerControls> {
  return withLifetime(async (lifetime) => {
    const { access, server } = await ldapProcess(lifetime, options);
    await server.start();
    return { ...ldapAt(access), ...controlsOf(server, lifetime) };
  });
}
