/** What `verifyAccounts` has to know of mysql-schema, and what an administrator does to MySQL or MariaDB. */
import { sharedMySQL, type MySQL, type MySQLFlavor } from '@windlass/testing';
import type { AccountServer, AccountSubject, Keys } from '@windlass/testing/accounts';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { app } from '../support/app.ts';
import { createAdmin, uniqueSchema } from './admin.ts';
import { copyClaims, grantsOn, hasUser, schemaOn, type Login } from './tenant.ts';

/** The other server is that of the other flavor. */
export async function subjectOn(flavor: MySQLFlavor): Promise<AccountSubject> {
  const [home, away] = await Promise.all([
    sharedMySQL({ flavor }),
    sharedMySQL({ flavor: flavor === 'mysql' ? 'mariadb' : 'mysql' }),
  ]);
  return {
    operator: await app('mysql-schema'),
    kind: MySQLSchema,
    secretName: (name) => `${name}-secret`,
    accountField: 'userName',
    data: { field: 'schemaName', key: 'database' },
    hasFurtherUsers: true,
    maxPasswordBytes: 256,
    rights: { wide: { privileges: ['SELECT', 'DELETE'] }, narrow: { privileges: ['SELECT'] } },
    refused: { encoding: 'klingon' },
    server: await administer(home, away),
    otherServer: await administer(away, home),
  };
}

const loginOf = ({ username, password, database = '' }: Keys): Login => ({
  user: username,
  password,
  database,
});

async function administer(mysql: MySQL, other: MySQL): Promise<AccountServer> {
  /** `?` in a statement stands for the user, and `??` for its schema. */
  const run = (statements: string, { username, database }: Keys, server = mysql): Promise<unknown[]> =>
    server.query(statements.replaceAll('??', `\`${database}\``).replaceAll('?', `'${username}'`));
  /** A statement that fails with one of these errors finds nothing. */
  const found = (rows: Promise<unknown[]>): Promise<unknown[]> =>
    rows.catch((error: unknown) => {
      if (![1049, 1146].includes((error as { errno: number }).errno)) throw error;
      return [];
    });
  const addData = "CREATE TABLE ??.orders AS SELECT 'rope' AS item";

  const openSession: AccountServer['openSession'] = async (keys) => {
    await run('CREATE TABLE IF NOT EXISTS ??.scratch (n INT)', keys);
    const session = await mysql.connect(loginOf(keys));
    const works = (): Promise<boolean> => session.query('DELETE FROM scratch').then(Boolean, () => false);
    return Object.assign(session, { works });
  };

  return {
    env: { ...(await createAdmin(mysql)), MYSQL_ALLOWED_USERS: 'prod_*' },
    processEnv: { MYSQL_HOST: mysql.address.host, MYSQL_PORT: mysql.address.port },
    otherAddress: { MYSQL_CLIENT_HOST: 'promoted.example.com' },
    ca: mysql.ca,
    names: {
      unique: uniqueSchema,
      async create(name, password) {
        await mysql.query('CREATE DATABASE ?? CHARACTER SET latin1; CREATE USER ? IDENTIFIED BY ?', [
          name,
          name,
          password,
        ]);
        await mysql.query('GRANT SELECT ON ??.* TO ?', [name, name]);
        return { username: name, password, database: name };
      },
    },

    canLogIn: (keys) => mysql.canLogIn(loginOf(keys)),
    async describe(keys) {
      const schema = await schemaOn(mysql, keys.database ?? '');
      if (!(await hasUser(mysql, keys.username))) return schema;
      return [schema, await run('SHOW CREATE USER ?', keys), (await grantsOn(mysql, keys.username)).sort()];
    },
    claimsOf: (owner) =>
      found(
        mysql.query(
          'SELECT * FROM windlass.claims AS c LEFT JOIN windlass.claim_notes USING (kind, name) WHERE c.owner = ?',
          [owner],
        ),
      ),
    addData: (keys) => run(addData, keys),
    hasData: async (keys) => (await found(run('SELECT item FROM ??.orders', keys))).length > 0,
    hasWideRight: async (keys) => /DELETE|ALL/.test(JSON.stringify(await run('SHOW GRANTS FOR ?', keys))),
    openSession,

    async setPassword({ username, password }) {
      await mysql.query('ALTER USER ? IDENTIFIED BY ?', [username, password]);
      if (mysql.flavor === 'mysql') await mysql.query('ALTER USER ? DISCARD OLD PASSWORD', [username]);
    },
    grantOther: (keys) => run('GRANT SELECT ON elsewhere.* TO ?', keys),
    setLocked: (keys, isLocked) => run(`ALTER USER ? ACCOUNT ${isLocked ? 'LOCK' : 'UNLOCK'}`, keys),
    expire(keys) {
      const age = {
        mysql: "mysql.user SET password_last_changed = '2020-01-01'",
        mariadb: "mysql.global_priv SET priv = JSON_SET(priv, '$.password_last_changed', 1577836800)",
      };
      const statements = `ALTER USER ? PASSWORD EXPIRE INTERVAL 90 DAY; UPDATE ${age[mysql.flavor]} WHERE user = ?`;
      return run(`${statements}; FLUSH PRIVILEGES`, keys);
    },
    dropAccount: (keys) => run('DROP USER ?', keys),
    dropData: (keys) => run('DROP DATABASE ??', keys),
    restoreData: (keys) => run(`CREATE DATABASE ??; ${addData}`, keys),
    deleteClaims: (owner) => mysql.query('DELETE FROM windlass.claims WHERE owner = ?', [owner]),
    deleteNotes: (owner) => mysql.query('DELETE FROM windlass.claim_notes WHERE owner = ?', [owner]),
    async copyToOther(keys, owner) {
      await run(`CREATE DATABASE ??; ${addData}`, keys, other);
      await copyClaims(owner, mysql, other);
    },
  };
}
