import assert from 'node:assert/strict';
import { startMySQL, TcpProxy, type MySQL } from '@windlass/testing';
import { MySQLSchema } from '../../../../apps/mysql-schema/src/resource.ts';
import { asFurtherServer, createAdmin } from '../../../mysql-schema/admin.ts';
import { everyone, churning, Tenants, type Keys } from '../tenants.ts';
import { toOneOf, type Prepare, type RollBack } from '../scenario.ts';
import { FurtherUsers, loginOf } from './mysql-users.ts';

/** These tenants' data goes with their resource. Everybody else's must outlive it. */
const disposable = churning.slice(0, 3);

/** Every other tenant is on the further server, which is MariaDB. */
const isInEu = (name: string): boolean => everyone.indexOf(name) % 2 === 1;

function inventoryOf(mysql: MySQL): Promise<unknown[]> {
  return mysql.query(`SELECT schema_name AS name FROM information_schema.schemata WHERE schema_name <> 'windlass'
    UNION SELECT user FROM mysql.user UNION SELECT db FROM mysql.db ORDER BY name`);
}

function asAsyncDisposable(fault: Disposable): Promise<AsyncDisposable> {
  const lifetime = new AsyncDisposableStack();
  lifetime.use(fault);
  return Promise.resolve(lifetime);
}

export const prepare: Prepare = async (namespace, dice) => {
  const servers = await Promise.all([startMySQL(), startMySQL({ flavor: 'mariadb' })]);
  const [home, eu] = servers;
  const [homeProxy, euProxy] = await Promise.all([TcpProxy.start(home.address), TcpProxy.start(eu.address)]);
  const [homeAdmin, euAdmin] = await Promise.all([createAdmin(home), createAdmin(eu)]);
  const atStart = await Promise.all(servers.map(inventoryOf));
  const serverOf = (name: string): MySQL => (isInEu(name) ? eu : home);
  const canLogIn = (keys: Keys): Promise<boolean> =>
    (keys.port === String(euProxy.port) ? eu : home).canLogIn(loginOf(keys));

  const users = new FurtherUsers({ namespace, dice, serverOf, canLogIn });
  const tenants = new Tenants({
    namespace,
    dice,
    kind: MySQLSchema,
    disposable,
    specOf: (name) => ({
      server: isInEu(name) ? 'eu' : undefined,
      users: users.listFor(name),
      deletionPolicy: disposable.includes(name) ? 'Delete' : 'Retain',
    }),
    canLogIn,
    furtherSecrets: () => users.secretNames(),
  });
  for (const name of everyone) await tenants.create(name);

  /** For each tenant, how many rows the server has confirmed, and the UID that its resource had at the time. */
  const written = new Map<string, { uid: string; database: string; rows: number }>();

  async function writeRow(name: string): Promise<void> {
    const { metadata, status } = await namespace.get(MySQLSchema, name);
    const keys = await tenants.keysOf(name);
    if (metadata.deletionTimestamp || !status?.schemaName) return;
    try {
      await using connection = await serverOf(name).connect(loginOf(keys));
      await connection.query('CREATE TABLE IF NOT EXISTS kept (id SERIAL)');
      await connection.query('INSERT INTO kept VALUES ()');
    } catch {
      // Whether logins work is checked elsewhere. Here only a confirmed row counts.
      return;
    }
    const before = written.get(name);
    const rows = before && (before.uid === metadata.uid || !disposable.includes(name)) ? before.rows : 0;
    written.set(name, { uid: metadata.uid, database: status.schemaName, rows: rows + 1 });
  }

  async function tamper(name: string): Promise<void> {
    const { username } = await tenants.keysOf(name);
    const statement = dice.pick(["ALTER USER IF EXISTS ? IDENTIFIED BY 'tampered'", 'DROP USER IF EXISTS ?']);
    await serverOf(name).query(statement, [username]);
    await tenants.touch(name);
  }

  /**
   * A restore of etcd removes no rows. But it can bring back an earlier resource of the same name, with another UID.
   */
  async function saveExpectations(): Promise<RollBack> {
    const deleting = (await namespace.list(MySQLSchema)).filter(({ metadata }) => metadata.deletionTimestamp);
    const rollBackTenants = tenants.saveExpectations();
    return async () => {
      await rollBackTenants();
      for (const name of disposable) {
        const rows = written.get(name);
        // A deletion that is in the snapshot happens again, and drops whatever the schema holds by then.
        if (deleting.some(({ metadata }) => metadata.name === name)) written.delete(name);
        else if (rows) rows.uid = (await namespace.get(MySQLSchema, name)).metadata.uid;
      }
    };
  }

  return {
    env: {
      ...homeAdmin,
      MYSQL_HOST: homeProxy.host,
      MYSQL_PORT: homeProxy.port,
      MYSQL_SERVERS: 'eu',
      ...asFurtherServer('eu', { ...euAdmin, MYSQL_HOST: euProxy.host, MYSQL_PORT: euProxy.port }),
    },
    server: homeProxy,
    faults: {
      'stall the further server': () => asAsyncDisposable(euProxy.stall()),
      "lose the further server's answer": () => asAsyncDisposable(euProxy.loseResponse()),
      'take the further server away'() {
        euProxy.resetConnections();
        return asAsyncDisposable(euProxy.refuse());
      },
    },
    acts: {
      ...tenants.acts,
      ...users.acts,
      'write a row': toOneOf(dice, everyone, writeRow),
      'tamper with the user': toOneOf(dice, churning, tamper),
      'edit the spec': toOneOf(dice, everyone, (name) => {
        const privileges = ['CREATE', 'INSERT', ...dice.some(['SELECT', 'UPDATE', 'DELETE'])];
        const encoding = dice.pick(['utf8mb4', 'latin1']);
        return namespace.patch(MySQLSchema, name, { spec: { encoding, privileges } });
      }),
    },
    createGuest: (guests) =>
      guests.create(MySQLSchema, 'guest', { spec: { deletionPolicy: 'Delete' } }).then(() => MySQLSchema),
    saveExpectations,
    async restored() {
      for (const [name, rows] of written)
        rows.uid = (await namespace.find(MySQLSchema, name))?.metadata.uid ?? '';
    },

    async assertConverged() {
      await tenants.assertConverged();
      await users.assertConverged();
      for (const [name, { uid, database, rows }] of written) {
        const resource = await namespace.find(MySQLSchema, name);
        if (disposable.includes(name) && resource?.metadata.uid !== uid) {
          written.delete(name);
          continue;
        }
        const found = await serverOf(name).query('SELECT id FROM ??.kept', [database]);
        assert(found.length >= rows, `${name} wrote ${rows} rows and has ${found.length}`);
      }
    },
    removeAll: () => tenants.removeAll(),
    async assertNothingLeft() {
      await tenants.assertAllGone();
      assert.deepEqual(await Promise.all(servers.map(inventoryOf)), atStart);
      for (const mysql of servers)
        assert.deepEqual(await mysql.query('SELECT kind, name FROM windlass.claims'), []);
    },
    secrets: () => [
      homeAdmin.MYSQL_PASSWORD,
      euAdmin.MYSQL_PASSWORD,
      ...tenants.passwords,
      ...users.passwords,
    ],
  };
};
