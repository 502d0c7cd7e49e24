import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { mysqlImage } from '../kind/image-names.ts';
import { containerServers } from '../kind/load.ts';
import { defineServer, type Server } from './define.ts';
import { mysqlAt, type MySQL, type MySQLFlavor } from './mysql-client.ts';
import { baseFlags, emptyDataFolder } from './mysql-data.ts';
import type { ServerControls } from './start.ts';

/** How to start MySQL or MariaDB. */
export interface MySQLOptions {
  /** Default `mysql`. */
  flavor?: MySQLFlavor;
  /** Further server flags, such as `--partial-revokes=ON`. */
  flags?: string[];
}

export const mysqlServers = { mysql: define('mysql'), mariadb: define('mariadb') };

/** Returns a MySQL or MariaDB server. All spec files that pass the same options get the same server. */
export function sharedMySQL({ flavor = 'mysql', flags = [] }: MySQLOptions = {}): Promise<MySQL> {
  return mysqlServers[flavor].shared({ flags });
}

/** Starts a new MySQL or MariaDB server. No other spec file uses it, so a test can stop and start it. */
export function startMySQL({ flavor = 'mysql', flags = [] }: MySQLOptions = {}): Promise<
  MySQL & ServerControls
> {
  return mysqlServers[flavor].start({ flags });
}

function define(flavor: MySQLFlavor): Server<MySQL, { flags: string[] }> {
  return defineServer({
    name: flavor,
    file: import.meta.url,
    program: flavor === 'mysql' ? 'mysqld' : 'mariadbd',
    image: () => mysqlImage(flavor),
    ports: { main: 3306 },
    prepare: (program) => emptyDataFolder(flavor, program),

    async asProcess({ program, folder, hosts, ports, password, write }, { flags }: { flags: string[] }) {
      // If the cache's entry is a link, a copy of the link would have the server write into the cache.
      const copy = { recursive: true, dereference: true };
      await cp(await emptyDataFolder(flavor, program), join(folder, 'data'), copy);
      const rootAccount = [
        "DROP USER IF EXISTS root@localhost, root@'127.0.0.1', root@'::1';",
        `CREATE USER IF NOT EXISTS root@'%' IDENTIFIED BY '${password}';`,
        "GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION;",
      ];
      return [
        ...baseFlags(flavor, program, join(folder, 'data')),
        `--bind-address=${hosts.join(',')}`,
        `--port=${ports.main}`,
        `--socket=${join(folder, 'socket')}`,
        `--tmpdir=${folder}`,
        `--init-file=${await write('init.sql', rootAccount.join('\n'))}`,
        ...commonFlags(flavor, folder),
        ...flags,
      ];
    },

    async inContainer({ image, folder, password }, { flags }) {
      const { MariaDbContainer, MySqlContainer } = await containerServers();
      const container = (flavor === 'mysql' ? new MySqlContainer(image) : new MariaDbContainer(image))
        .withRootPassword(password)
        // The modules would add a schema and a user named `test`, which a local server does not have.
        .withDatabase('')
        .withUsername('')
        .withUserPassword('');
      return {
        container,
        env: { MYSQL_INITDB_SKIP_TZINFO: 'yes' },
        command: [...commonFlags(flavor, folder), ...flags],
      };
    },

    client: ({ addresses, clusterAddresses, ca, password }) =>
      mysqlAt({
        flavor,
        address: addresses.main,
        clusterAddress: clusterAddresses.main,
        ca,
        rootPassword: password,
      }),
    ready: (mysql) => mysql.query('SELECT 1'),
  });
}

/** Flags that trade durability for speed and memory, and switch TLS on with the files in `folder`. */
function commonFlags(flavor: MySQLFlavor, folder: string): string[] {
  return [
    `--ssl-ca=${folder}/ca.pem`,
    `--ssl-cert=${folder}/cert.pem`,
    `--ssl-key=${folder}/key.pem`,
    '--skip-name-resolve',
    '--skip-log-bin',
    '--performance-schema=OFF',
    '--max-connections=500',
    '--innodb-buffer-pool-size=32M',
    '--innodb-flush-log-at-trx-commit=0',
    '--innodb-doublewrite=0',
    '--innodb-use-native-aio=0',
    ...(flavor === 'mysql'
      ? ['--mysqlx=OFF', '--innodb-redo-log-capacity=8M', '--innodb-flush-method=nosync']
      : ['--innodb-log-file-size=8M', '--debug-no-sync']),
  ];
}
