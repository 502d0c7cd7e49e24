import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Secret, secretText } from '@windlass/runtime';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import type { Chapter } from './chapter.ts';

export const servers = ['mysqld'];

export const chapter: Chapter = async (stage) => {
  const mysql = await stage.mysql();
  const adminPassword = randomUUID();
  const admin = await readFile(join(stage.folder, 'examples/admin-mysql.sql'), 'utf8');
  await mysql.query(admin.replace('choose a password', adminPassword));
  await stage.startOperator({
    flags: ['--installation=prod'],
    env: {
      MYSQL_HOST: mysql.clusterAddress.host,
      MYSQL_PORT: mysql.clusterAddress.port,
      MYSQL_USER: 'windlass_admin',
      MYSQL_PASSWORD: adminPassword,
      MYSQL_TLS_CA_FILE: { file: mysql.ca },
    },
  });
  const namespace = await stage.applyExample('shop.yaml');

  const uri = async (): Promise<string> => secretText(await namespace.get(Secret, 'shop-secret')).uri ?? '';
  const logIn = (secretUri: string): ReturnType<typeof mysql.connect> => {
    const { username, password, pathname } = new URL(secretUri);
    return mysql.connect({ user: username, password, database: pathname.slice(1) });
  };

  await stage.step('The MySQLSchema is Ready', async () => {
    await namespace.waitForReady(MySQLSchema, 'shop');
    return namespace.kubectl(['get', 'mysqlschema', 'shop']);
  });
  const first = await uri();

  await stage.step('Log in with the Secret, write a row and read it', async () => {
    await using connection = await logIn(first);
    await connection.query('CREATE TABLE orders (item TEXT)');
    await connection.query("INSERT INTO orders VALUES ('anchor')");
    const [rows] = await connection.query('SELECT item FROM orders');
    const text = JSON.stringify(rows);
    if (!text.includes('anchor')) throw new Error(`The row did not come back: ${text}`);
    return text;
  });

  await stage.step('Rotate the password: the new one works, and so does the old one for now', async () => {
    await namespace.annotate(MySQLSchema, 'shop', { 'windlass.dev/rotate': '1' });
    await namespace.eventually(async () => (await uri()) !== first);
    await using _new = await logIn(await uri());
    await using _old = await logIn(first);
    return 'kubectl annotate mysqlschema shop windlass.dev/rotate=1';
  });

  return [
    'kubectl -n demo describe mysqlschema shop',
    'kubectl -n demo annotate mysqlschema shop --overwrite windlass.dev/rotate=2',
  ];
};
