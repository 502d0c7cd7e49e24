import { readFile } from 'node:fs/promises';
import { uniqueName, type Endpoint, type Environment, type MySQL } from '@windlass/testing';

/** The operator's environment. */
export interface Settings extends Record<string, string | number | { file: string } | undefined> {
  MYSQL_USER: string;
  MYSQL_PASSWORD: string;
}

/** Creates an admin account from one of the example scripts, and gives the settings that use it. */
export async function createAdmin(mysql: MySQL, script = `admin-${mysql.flavor}.sql`): Promise<Settings> {
  const user = uniqueName('admin').replace('-', '_');
  const password = uniqueName('Password-1');
  const statements = await readFile(
    new URL(`../../apps/mysql-schema/examples/${script}`, import.meta.url),
    'utf8',
  );
  await mysql.query(statements.replaceAll('windlass_admin', user).replace('choose a password', password));
  const [server] = await mysql.query<{ version: string }>('SELECT VERSION() AS version');
  if (/^8\.[01]\./.test(server?.version ?? '')) await mysql.query('GRANT SET_USER_ID ON *.* TO ?', [user]);
  return {
    WINDLASS_INSTALLATION: 'prod',
    MYSQL_HOST: mysql.clusterAddress.host,
    MYSQL_PORT: mysql.clusterAddress.port,
    MYSQL_USER: user,
    MYSQL_PASSWORD: password,
    MYSQL_TLS_CA_FILE: { file: mysql.ca },
  };
}

/** Settings that go through a TCP proxy, in the clear so that it can read the statements. */
export function through({ host, port }: Endpoint, settings: Settings): Settings {
  return { ...settings, MYSQL_HOST: host, MYSQL_PORT: port, MYSQL_TLS: 'off', MYSQL_TLS_CA_FILE: undefined };
}

/** The same server's settings, for one of `MYSQL_SERVERS`. */
export function asFurtherServer(name: string, settings: Settings): Environment {
  const prefix = `MYSQL_${name.toUpperCase().replaceAll('-', '_')}_`;
  return Object.fromEntries(
    Object.entries(settings).map(([variable, value]) => [variable.replace(/^MYSQL_/, prefix), value]),
  );
}

/** A schema name that the admin account may manage, and that no other test has. */
export function uniqueSchema(): string {
  return uniqueName('prod').replace('-', '_');
}
