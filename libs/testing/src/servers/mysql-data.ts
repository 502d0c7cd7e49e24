/** The data folder with which a local MySQL or MariaDB starts. */
import { existsSync, realpathSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { cached } from '../programs/cache.ts';
import type { Program } from '../programs/find.ts';
import { run } from '../system/command.ts';
import { temporaryFolder } from '../system/folder.ts';
import type { MySQLFlavor } from './mysql-client.ts';

export function baseFlags(flavor: MySQLFlavor, program: Program, data: string): string[] {
  return [
    '--no-defaults',
    `--datadir=${data}`,
    ...(process.getuid?.() === 0 ? ['--user=root'] : []),
    ...(flavor === 'mariadb'
      ? [`--lc-messages-dir=${mariadbFiles(program).folder}`]
      : ['--secure-file-priv=NULL']),
  ];
}

/** Initialising takes longer than starting, so it is done once and the result is copied. */
export function emptyDataFolder(flavor: MySQLFlavor, program: Program): Promise<string> {
  const { version } = program;
  return cached(
    `${flavor}-${version}-data`,
    `Preparing a data folder for ${flavor} ${version}`,
    async (data) => {
      // AppArmor can confine a system's server to a few places. The temporary folder is one; a home folder is not.
      await using lifetime = new AsyncDisposableStack();
      const draft = await temporaryFolder(lifetime, flavor);
      await initialise(flavor, program, draft);
      await cp(draft, data, { recursive: true });
    },
  );
}

async function initialise(flavor: MySQLFlavor, program: Program, data: string): Promise<unknown> {
  const { path, env } = program;
  const args = [...baseFlags(flavor, program, data), '--innodb-use-native-aio=0'];
  if (flavor === 'mysql') {
    return run(path, [...args, '--initialize-insecure', '--innodb-redo-log-capacity=8M'], { env });
  }
  // This is what mariadb-install-db does, without the client programs that it needs.
  const { folder, prefix } = mariadbFiles(program);
  const scripts = ['system_tables', 'performance_tables', 'system_tables_data'].map((name) =>
    readFile(join(folder, `${prefix}_${name}.sql`), 'utf8'),
  );
  const prelude = 'CREATE DATABASE IF NOT EXISTS mysql;\nUSE mysql;\nSET @auth_root_socket=NULL;';
  const input = [prelude, ...(await Promise.all(scripts))].join('\n');
  return run(path, [...args, '--bootstrap', '--innodb-log-file-size=8M'], { env, input });
}

function mariadbFiles({ path }: Program): { folder: string; prefix: string } {
  const share = resolve(realpathSync(path), '../../share');
  for (const folder of [join(share, 'mariadb'), join(share, 'mysql'), share]) {
    const prefix = ['mariadb', 'mysql'].find((each) => existsSync(join(folder, `${each}_system_tables.sql`)));
    if (prefix) return { folder, prefix };
  }
  throw new Error(
    `The SQL scripts of ${path} are not under ${share}. Install the whole MariaDB server package.`,
  );
}
